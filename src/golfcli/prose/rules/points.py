"""Which cards cancel, and what matches earn."""

from collections.abc import Iterator

from golfcli import limits
from golfcli.cards.card import JOKER, SUITS, plural
from golfcli.prose.rules.names import all_cards, rank_words
from golfcli.prose.rules.sentence import Sentence, reworded, step
from golfcli.prose.rules.slips import column_pair_falls_short, idle_pair, pairs_need_a_column
from golfcli.rules.model import BonusRule, MatchRule, Ruleset
from golfcli.rules.shapes import ANYWHERE, COLUMN, SHAPES
from golfcli.scoring.matches import longer_lines, places_of
from golfcli.scoring.score import column_bonus
from golfcli.text.english import listing, sentence, spelled

_LONGEST_LADDER = 6  # steps of a bonus that are spelled out
# What is said of a shape that makes no match.
_NO_SUCH_MATCH = {
    "column": "Columns do not cancel.",
    "row": "Rows do not cancel: equal cards side by side are no match.",
    "diagonal": "Diagonals do not cancel.",
    "block": "A square block of four equal cards earns nothing as a block.",
}


def is_partial(match: MatchRule, rules: Ruleset) -> bool:
    """Whether a match lies within a longer line."""
    places = match.shape.places(rules.grid.rows, rules.grid.columns) if match.shape.places else []
    return any(len(spots) > match.size for spots in places)


def match_phrase(match: MatchRule, rules: Ruleset) -> str:
    """Describe a match, such as "three of a kind in a column"."""
    phrase = "a pair" if match.size == 2 else f"{spelled(match.size)} of a kind"
    if is_partial(match, rules):
        phrase += " or more anywhere" if rules.shares_cards else " anywhere"
    phrase += f" {match.shape.where}"
    if match.only:
        return f"{phrase} ({listing(map(plural, match.only))} only)"
    if match.excepted:
        return f"{phrase} (except {listing(map(plural, match.excepted))})"
    return phrase


def cancelling(rules: Ruleset) -> Iterator[Sentence]:
    """A sentence for each match."""
    if not rules.matches:
        other = rules.pairs_cancel_in
        elsewhere = f" Pairs cancel only in the variant {other}." if other else ""
        yield Sentence(
            f"Nothing cancels: a hand is the plain sum of its cards.{elsewhere}",
            keys="match",
            names="match nothing-cancels",
            words=rank_words(rules.deck.ranks),
            brief="Nothing cancels, not even a pair.",
        )
    for match in rules.matches:
        earns = f", and earns {match.earns}" if match.earns else ""
        ranks = rank_words(filter(match.takes, rules.deck.ranks))
        ranks += "" if match.size < 4 else f", {match.size} of a kind, {match.size} match"
        names = f"match cancels size-{match.size} in-a-{match.shape}"
        generated = Sentence(
            sentence(f"{match_phrase(match, rules)} cancels{earns}"),
            keys=f"match.{match.name} match.{match.shape} scoring.share-cards",
            names=f"{names} match-earns" if match.earns else names,
            words=ranks,
            unless="keeps-value",
        )
        yield from reworded(generated, match.says)


def missing_shapes(rules: Ruleset) -> Iterator[Sentence]:
    """For each shape that a player might hope for, a sentence that says no."""
    present = {match.shape.name for match in rules.matches}
    if rules.grid.loose or "anywhere" in present:
        return
    if "adjacent" in present:
        present |= {"row", "column"}
    # Where a column takes three, nothing else on the page rules out three in a row.
    needs_saying = bool(rules.matches) and not pairs_need_a_column(rules)
    for name, text in _NO_SUCH_MATCH.items():
        if name == "block" and column_pair_falls_short(rules):
            text = "A square block of four equal cards earns nothing, and each of them counts."
        if name not in present:
            keys = f"match.{name} match.adjacent match.pair"
            yield Sentence(
                text,
                keys=keys,
                names=f"in-a-{name} no-{name}",
                brief="",
                on_page=needs_saying and name == "row",
            )


def value_keepers(rules: Ruleset) -> str:
    """Name the cards that still count when matched, such as "jokers". Empty if there are none."""
    negatives = ["negative ones"] if rules.scoring.negatives_keep_value else []
    return listing([*map(plural, rules.scoring.keep_value), *negatives])


def cancelled_score(rules: Ruleset) -> Iterator[Sentence]:
    negative = [card.rank for card, value in rules.values.items() if value < 0]
    names, words = "negative-match" if negative else "", ""
    if keepers := value_keepers(rules):
        text = f"Cancelled cards score 0, but {keepers} keep their value."
        names += " keeps-value"
        kept = [card.rank for card, n in rules.values.items() if rules.scoring.keeps(card.rank, n)]
        words = ", ".join(f"pair {plural(rank)}" for rank in dict.fromkeys(kept))
    elif negative:
        text = "Cancelled cards score 0, even negative ones."
    else:
        text = "Cancelled cards score 0."
    keys = "scoring.negatives-keep-value scoring.keep-value"
    full = Sentence(
        f"{text} The rest are added up.", keys=keys, names=names, words=words, brief=text
    )
    return step(rules, "cancelled", full)


def matching_by_rank(rules: Ruleset) -> Iterator[Sentence]:
    text = "" if rules.deck.own_cards else "Cards match by rank, whatever their suits."
    return step(rules, "suits", Sentence(text, brief=""))


def wild_cards(rules: Ruleset) -> Iterator[Sentence]:
    wild = [card for card in rules.scoring.wild if card.rank in rules.deck.ranks]
    if not wild:
        absent = Sentence(
            "No card is wild.",
            keys="scoring.wild",
            names="wild-jokers" if JOKER in rules.deck.ranks else "",
            on_page=False,
        )
        yield from step(rules, "wild", absent)
        return
    are = "is" if len(wild) == 1 and wild[0].suit in SUITS else "are"
    names = listing(map(all_cards, wild))
    text = sentence(
        f"{names} {are} wild: a wild card matches any rank, and otherwise keeps its value"
    )
    if rules.chooses_matches:
        text += " It goes where it gives the lowest total, and may make a set larger."
    elif rules.matches_of(ANYWHERE):
        text += (
            " Sets without a wild card come first. A wild card then takes the highest card left."
        )
    yield from step(
        rules,
        "wild",
        Sentence(
            text,
            keys="scoring.wild",
            names="one-eyed",
            about=rank_words(card.rank for card in wild),
        ),
    )


def _leftovers(rules: Ruleset) -> Iterator[Sentence]:
    text = ""
    if rules.matches_of(ANYWHERE):
        text = "Where a rank has a card too many for its matches, the one worth least still counts."
    return step(rules, "leftovers", Sentence(text, keys="match"))


def _sharing_text(rules: Ruleset) -> str:
    overlap = any(match.shape.overlaps for match in rules.matches)
    partial = any(is_partial(match, rules) for match in rules.matches)
    shapes = {match.shape for match in rules.matches}
    if len(rules.matches) == 1 and not (overlap or partial):
        return ""
    if not rules.shares_cards:
        order = "the first kind of match on the rules page, then from the top left"
        if rules.scoring.best_matches:
            order = "whichever gives the lowest total"
        elif rules.wilds:
            order += "; a wild card goes where it gives the lowest total"
        return f"A card serves in one match only: {order}."
    if len(shapes) > 1 or overlap or ANYWHERE in shapes:
        each = ", and each earns its points" if any(m.earns for m in rules.matches) else ""
        return f"A card may serve in several matches{each}."
    return ""


def sharing(rules: Ruleset) -> Iterator[Sentence]:
    generated = Sentence(_sharing_text(rules), keys="scoring.share-cards")
    return step(rules, "sharing", generated)


def _ladder(points_for: dict[int, int]) -> str:
    """Describe the points for each number of matches, such as "-10 for two and -15 for three"."""
    return listing(f"{points} for {spelled(count)}" for count, points in points_for.items())


def _column_bonus(rules: Ruleset) -> Iterator[Sentence]:
    text, rows = "", rules.grid.rows
    counts = range(2, rules.grid.columns + 1)
    if rules.scoring.column_bonus and counts:
        steps = [f"{spelled(n * rows)} of a kind earns {column_bonus(n, rules)}" for n in counts]
        text = f"Matched columns of one rank, touching or not, earn a bonus: {listing(steps)}."
    words = [f"{n} columns, {n} pairs, {n * rows} of a kind, {n * rows} match" for n in counts]
    generated = Sentence(text, keys="scoring.column-bonus", words=", ".join(words))
    return step(rules, "column_bonus", generated)


def _bonus_subject(bonus: BonusRule) -> str:
    shape = SHAPES.get(bonus.shape_name or "")
    what = f"matched {shape.plural}" if shape else "matches"
    return f"{what} of {listing(map(plural, bonus.only), 'or') or 'one rank'}"


def _most_matches(bonus: BonusRule, rules: Ruleset) -> int:
    """How many matches of one rank could count towards a bonus."""
    grid = rules.grid
    cells = limits.LOOSE_CARDS if grid.loose else grid.cells
    counting = [match for match in rules.matches if bonus.shape_name in (None, match.shape_name)]
    most = 0
    for match in counting:
        places = places_of(match, grid.rows, grid.columns)
        if rules.shares_cards:  # so that a line holds one match of a rank, however many cards
            places = longer_lines(match, grid.rows, grid.columns) or places
        most += len(places) or cells // match.size
    return most


def _bonus_text(alike: list[BonusRule], rules: Ruleset) -> str:
    """Describe bonuses that count the same matches, with the total for each number of those."""
    first = alike[0]
    subject = _bonus_subject(first)
    if first.in_place:
        outcome = "in place of their values and any other bonus"
        if first.matches == 1:
            return sentence(f"{subject} count {first.earns} each, {outcome}")
        return sentence(f"{spelled(first.matches)} {subject} count {first.earns} in all, {outcome}")
    if all(bonus.matches == 1 for bonus in alike):
        return sentence(f"{subject} earn a bonus of {sum(bonus.earns for bonus in alike)} each")
    fewest = min(bonus.matches for bonus in alike)
    most = max(_most_matches(first, rules), fewest)
    last_named = max(fewest + _LONGEST_LADDER - 1, *(bonus.matches for bonus in alike))
    counts = range(fewest, min(most, last_named, fewest + 3 * _LONGEST_LADDER) + 1)
    totals = {n: sum(n // bonus.matches * bonus.earns for bonus in alike) for n in counts}
    more = ", and so on" if most > counts[-1] else ""
    text = sentence(f"{subject} earn a bonus, in all, of {_ladder(totals)}{more}")
    counting = [match for match in rules.matches if first.shape_name in (None, match.shape_name)]
    # Players count cards, not matches.
    if fewest > 1 and len(counting) == 1 and not counting[0].shape.overlaps:
        cards = spelled(fewest * counting[0].size)
        text += " " + sentence(f"{spelled(fewest)} such matches are {cards} cards")
    return text


def bonuses(rules: Ruleset) -> Iterator[Sentence]:
    stated = list(_column_bonus(rules))
    groups: dict[object, list[BonusRule]] = {}
    for bonus in rules.bonuses:
        stands_alone = bonus.in_place or bonus.says
        kind = bonus.name if stands_alone else (bonus.shape_name, bonus.only)
        groups.setdefault(kind, []).append(bonus)
    for alike in groups.values():
        keys = " ".join(f"bonus.{bonus.name}" for bonus in alike)
        stated += reworded(
            Sentence(
                _bonus_text(alike, rules), keys=keys, names="bonus", about=rank_words(alike[0].only)
            ),
            alike[0].says,
        )
    yield from stated
    if len(stated) > 1:
        yield Sentence(
            "Where a hand earns several bonuses, they add up.", keys="bonus", names="bonuses-add-up"
        )
    if not (rules.bonuses or rules.scoring.column_bonus or any(m.earns for m in rules.matches)):
        text = "No match earns a bonus."
        if rules.matches_of(COLUMN):
            text = (
                "No match earns a bonus: two matched columns of one rank just cancel like "
                "any others."
            )
        keys = "bonus scoring.column-bonus match.block"
        yield Sentence(
            text,
            keys=keys,
            names="no-bonus" if column_pair_falls_short(rules) else "no-bonus two-pairs",
            on_page=False,
        )


def removal(rules: Ruleset) -> Iterator[Sentence]:
    if not rules.matches:
        return
    grid = rules.grid
    kept = ", unless its cards keep their value" if value_keepers(rules) else ""
    brief = None
    if grid.removable:
        text = (
            f"A cancelled column is removed to the discard pile{kept}, so a grid may have "
            "fewer columns, even none."
        )
        brief = f"A cancelled column is removed{kept}."
    elif grid.empty_spots:
        text = (
            f"A matched line is taken off at once{kept}. "
            "An empty spot scores 0 and matches nothing."
        )
    else:
        text = "Matched cards are not removed: they stay in your grid until the hole ends."
    is_removed = grid.removable or grid.empty_spots
    keys = "layout.empty-spots layout.removable-columns"
    yield from step(
        rules,
        "removal",
        Sentence(
            text,
            keys=keys,
            names=f"removed size-{grid.rows}" if is_removed else "",
            brief=brief,
            on_page=is_removed,
        ),
    )
    earns = rules.bonuses or rules.scoring.column_bonus or any(m.earns for m in rules.matches)
    if earns and is_removed:
        line = "column" if grid.removable else "line"
        yield Sentence(f"A removed {line} must be typed in with the rest for its points to count.")


def matches(rules: Ruleset) -> Iterator[Sentence]:
    """Which cards cancel, and what they then score."""
    parts = [cancelling, idle_pair, missing_shapes]
    if rules.matches:
        parts += [cancelled_score, matching_by_rank, _leftovers, sharing]
    for part in parts:
        yield from part(rules)
