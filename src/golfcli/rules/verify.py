"""Checks that the parts of a ruleset agree with each other."""

from collections.abc import Iterator

from golfcli.cards.card import JOKER
from golfcli.errors import GolfError
from golfcli.rules.adjustments.steps import ender_matters
from golfcli.rules.adjustments.who import ACTIONS
from golfcli.rules.model import Deck, Ruleset
from golfcli.rules.shapes import COLUMN
from golfcli.text.english import listing


def verify(rules: Ruleset) -> None:
    for key, problem, fix in _disagreements(rules):
        raise GolfError(f"{key}: {problem}", fix)


def idle_jokers(rules: Ruleset) -> Iterator[str]:
    """A note, if the scoring speaks of jokers and the deck has none. Such rules still load."""
    if JOKER in rules.deck.ranks:
        return
    keys = [f"match.{match.name}.only" for match in rules.matches if JOKER in match.only]
    keys += [f"bonus.{bonus.name}.only" for bonus in rules.bonuses if JOKER in bonus.only]
    if any(card.rank == JOKER for card in rules.scoring.wild):
        keys.insert(0, "scoring.wild")
    if keys:
        yield (
            f"{rules.name}: joker is named in {listing(keys)}, but none is in play; "
            "joker needs a value under [values]"
        )


def _disagreements(rules: Ruleset) -> Iterator[tuple[str, str, str]]:
    """The key, the problem and the fix for each fault."""
    if rules.players.max and rules.players.max < rules.players.min:
        yield "players.max", "it is less than players.min", "change one of them"

    if not _size_agrees(rules.deck):
        yield "deck.size", "it does not agree with deck.cards", "correct it, or set size = false"

    yield from _in_scoring(rules)
    yield from _in_play(rules)
    yield from _in_hole(rules)


def _size_agrees(deck: Deck) -> bool:
    if deck.size is None:
        return True
    copies = list(deck.own_cards.values())
    if not copies:
        return False
    fewest = sum(count or 1 for count in copies)  # a count that is not published is at least 1
    return deck.size == fewest if all(copies) else deck.size >= fewest


def _in_scoring(rules: Ruleset) -> Iterator[tuple[str, str, str]]:
    if rules.grid.empty_spots and not rules.grid.fixed:
        yield "layout.empty-spots", "removed columns leave no spots", "set it to false"
    for bonus in rules.bonuses:
        if not any(bonus.shape_name in (None, match.shape_name) for match in rules.matches):
            yield (
                f"bonus.{bonus.name}",
                "no match can earn it",
                "add one, or set the bonus to false",
            )
    whole_columns_match = any(match.size == rules.grid.rows for match in rules.matches_of(COLUMN))
    if rules.scoring.column_bonus and not whole_columns_match:
        yield (
            "scoring.column-bonus",
            "no whole column can match",
            "add a column match, or set column-bonus = []",
        )


def _in_play(rules: Ruleset) -> Iterator[tuple[str, str, str]]:
    grid, play = rules.grid, rules.play
    has_middle = grid.columns > 2 and grid.columns % 2 == 1 and not grid.loose
    if play.opening_where == "middle-and-outer" and not (has_middle and play.opening_cards == 2):
        yield "play.opening-where", "it needs a middle column, and two cards", "change it"
    can_hold = play.opening == "look" and play.hold_cards in (play.opening_cards, grid.cells)
    if play.hold_cards and not can_hold:
        yield "play.hold-cards", "hold either the cards looked at, or all", "change the number"
    if play.extra_turn and not play.has_ender:
        yield "play.extra-turn", "no one player ends the hole", "set it to false"
    room = {"same-column": grid.rows, "different-columns": grid.columns}
    if play.opening_cards > room.get(play.opening_where, grid.cells):
        yield (
            "play.opening-cards",
            f'the layout has no room for {play.opening_cards} with "{play.opening_where}"',
            "lower it, or change play.opening-where",
        )
    if play.knock_when and play.ends not in ("knock", "call"):
        yield "play.knock-when", "nobody knocks or calls", "set knock-when = false"
    if not play.face_up and (play.flip_instead_of_draw or play.flip_on_discard != "never"):
        key = "flip-instead-of-draw" if play.flip_instead_of_draw else "flip-on-discard"
        yield f"play.{key}", "cards stay face down", 'turn it off, or set ends = "all-up"'

    lists = {f"power.{power.name}": len(power.cards) for power in rules.powers}
    lists |= {f"hole.exact-hand.{hand.name}": len(hand.ranks) for hand in rules.hole.exact_hands}
    for key in (key for key, count in lists.items() if not count):
        yield f"{key}.cards", "no cards are listed", 'list them, as in ["7", "8"]'


def _in_hole(rules: Ruleset) -> Iterator[tuple[str, str, str]]:
    grid = rules.grid
    for rule in rules.hole.adjust:
        if all(getattr(rule, action) is None for action in ACTIONS):
            yield f"hole.adjust.{rule.name}", "it does nothing", f"give {listing(ACTIONS, 'or')}"
    if ender_matters(rules.hole) and not rules.play.has_ender:
        yield "hole", "no one player ends the hole", "remove the rules for an ender"
    if rules.game.won_by == "holes" and rules.game.knocks_out:
        yield "game.won-by", "the last player left wins this game", 'set it to "total"'
    if rules.hole.empty_hand_wins and grid.fixed:
        yield "hole.empty-hand-wins", "a fixed grid is never empty", "set it to false"
    for hand in rules.hole.exact_hands:
        if grid.fixed and len(hand.ranks) != grid.cells:
            yield (
                f"hole.exact-hand.{hand.name}.cards",
                f"a hand has {grid.cells} cards, not {len(hand.ranks)}",
                "list every card of the hand",
            )
