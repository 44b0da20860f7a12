"""From text to a layout that the rules allow."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from golfcli import limits
from golfcli.cards.card import (
    FACE_DOWN,
    FACE_DOWN_WORDS,
    GAP,
    JOKER,
    NO_RANKS,
    Card,
    find_card,
    read_card,
    wildness,
)
from golfcli.cards.layout import EMPTY, Layout, Order, from_rows, typed_places
from golfcli.errors import (
    CardCountError,
    GolfError,
    NoJokersError,
    TooManyCopiesError,
    UnpublishedError,
)
from golfcli.notation.runs import cards_in_run, split_runs
from golfcli.notation.split import Groups, has_label, split_groups, split_label, words_in
from golfcli.rules.model import Ruleset
from golfcli.text.english import counted, listing, quoted
from golfcli.text.normalise import check_length, folded


def join_arguments(arguments: Sequence[str]) -> str:
    """One layout from command-line arguments, unless their quoting might have meant groups."""
    parts = [argument.strip() for argument in arguments]
    if not all(parts):
        raise GolfError("an argument is empty", "type the cards, as in 7H 7S K Q 2 5")
    label_ends = next((n for n, part in enumerate(parts) if has_label(part)), 0)
    in_label = parts[:label_ends]
    cards = [split_label(parts[label_ends])[1].strip(), *parts[label_ends + 1 :]]
    groups = [part for part in cards if len(words_in(part)) > 1]
    are_parted = all(left[-1:] in "/|" or right[0] in "/|" for left, right in pairwise(cards))
    label_hides_cards = any(len(words_in(part)) > 1 for part in in_label)
    if label_hides_cards or (len(groups) > 1 and not are_parted):
        raise GolfError(
            "several arguments each hold several cards",
            'give one layout, with / between its rows: "7H K 2 / 7S Q 5"',
        )
    return " ".join(parts)


def split_named(text: str, rules: Ruleset) -> tuple[str | None, str]:
    """A label and its cards, refusing a label that is really another hand."""
    label, cards = split_label(text)
    if label and _holds_a_hand(label, rules):
        raise GolfError(
            f"there are cards before the colon, in {quoted(label)}",
            "put each hand on a line of its own, with its name first",
        )
    return label, cards


def _holds_a_hand(label: str, rules: Ruleset) -> bool:
    """Whether a label has three cards in a row, or starts with two where a hand may be so short."""
    words = words_in(label)
    is_date = re.match(r"\d+/\d+/\d+(?: \D*)?$", label)
    if len(words) < 2 or is_date:
        return False
    counts = [_cards_in(word, rules) for word in words]
    in_a_row = [sum(run) for _, run in groupby(counts, key=bool)]
    if max(in_a_row) >= 3:
        return True
    return not rules.grid.fixed and in_a_row[0] >= 2 and not words[0].isalpha()


def _cards_in(word: str, rules: Ruleset) -> int:
    """How many cards a word of a label surely is. Letters or digits alone may be a name."""
    if find_card(word, rules.deck.spellings):
        return 1
    if word.isalpha() or word.isdigit():
        return 0
    run = cards_in_run(word, rules)
    return len(run) if len(run) > 3 else 0


def parse_layout(
    text: str | Groups,
    rules: Ruleset,
    order: Order = "columns",
    decks: int | None = None,
    *,
    face_down: bool = False,
) -> Layout:
    """Read a layout. `order` is for a flat list, and `decks` limits the copies of a card."""
    groups = text if isinstance(text, Groups) else split_groups(check_length(text))
    plain = rules.plain_spellings
    if face_down:
        plain = {**plain, **dict.fromkeys(FACE_DOWN_WORDS, FACE_DOWN)}
    if not all(word in plain for word in groups.flat):
        groups = split_runs(groups, rules)
    words = groups.flat
    if not words:
        none = "" if rules.grid.fixed else f", or {EMPTY} for an empty hand"
        raise GolfError("there are no cards here", f"type the cards{none}")
    if len(words) == 1 and folded(words[0]) == EMPTY:
        if rules.grid.fixed:
            raise GolfError(
                f"a hand in {rules.title} is never empty", f"type all {rules.grid.cells} cards"
            )
        return Layout((), rules.grid.rows)
    if groups.listed and holds_several_hands(groups, rules):
        raise GolfError(
            "this list holds several hands", "give one hand a line, or an object for each hand"
        )
    cards = tuple([plain.get(word) or _parse_spot(word, rules) for word in words])
    _check_count(len(cards), rules)
    check_copies(cards, rules, decks)
    if rules.grid.loose:
        return Layout(cards, 1)
    told = _order_told(groups, rules)
    if (told or order) == "rows":
        cards = from_rows(cards, rules.grid.rows)
    layout = Layout(cards, rules.grid.rows, None if told else order)
    return _without_removed(layout) if rules.grid.removable and GAP in cards else layout


def _parse_spot(word: str, rules: Ruleset) -> Card:
    if rules.grid.removable and folded(word) == GAP.rank:
        return GAP
    return parse_card(word, rules)


def _without_removed(layout: Layout) -> Layout:
    """The layout without the columns that are all dashes, which have been removed."""
    kept: list[Card] = []
    for spots in layout.column_spots:
        column = [layout.cards[spot] for spot in spots]
        if GAP not in column:
            kept += column
        elif set(column) != {GAP}:
            raise GolfError("a column is only partly empty", "fill it, or empty all of it")
    return Layout(tuple(kept), layout.height)


def plain_layouts(words: list[str], rules: Ruleset, order: Order) -> list[Layout]:
    """Cut a long list of plainly spelled cards into layouts of a fixed grid."""
    cells, height = rules.grid.cells, rules.grid.rows
    cards = list(map(rules.plain_spellings.__getitem__, words))
    places = typed_places(cells, height, order)
    hands = zip(*(cards[place::cells] for place in places), strict=True)
    return [Layout(hand, height, order) for hand in hands]


def holds_several_hands(groups: Groups, rules: Ruleset) -> bool:
    return sum(len(group) >= max(rules.grid.cells, 2) for group in groups.words) > 1


def parse_card(word: str, rules: Ruleset) -> Card:
    """Read a card that the rules can put a value on."""
    if folded(word) == GAP.rank and rules.grid.empty_spots:
        return GAP
    card = read_card(word, rules.deck.spellings)
    if card in rules.values:
        return card
    if card.rank not in rules.deck.ranks:
        raise NoJokersError(f"{rules.title} has no jokers", "check the cards")
    exact = [Card(card.rank, suit) for suit in card.possible_suits]
    if known := [str(other) for other in exact if other in rules.values]:
        coloured = Card(card.rank, "red"), Card(card.rank, "black")
        known += [str(other) for other in coloured if other in rules.values and card.covers(other)]
        problem = f"the value of {card} depends on its suit or colour"
        if len(wildness(card, rules.scoring.wild)) > 1:
            problem = f"whether {card} is wild depends on its suit"
        raise GolfError(problem, f"write {listing(known, 'or')}")
    raise UnpublishedError(str(card))


def _check_count(count: int, rules: Ruleset) -> None:
    grid = rules.grid
    if grid.loose:
        if count > limits.LOOSE_CARDS:
            raise GolfError(
                f"a hand holds at most {limits.LOOSE_CARDS} cards, but this has {count}",
                "give one player's hand at a time",
            )
    elif grid.removable:
        if count > grid.cells or count % grid.rows:
            sizes = listing(range(grid.rows, grid.cells + 1, grid.rows), "or")
            raise CardCountError(
                f"{rules.title} needs {sizes} cards, but this layout has {count}",
                f"type whole columns of {grid.rows}; on one line, put / between the rows",
                count,
            )
    elif count != grid.cells:
        raise CardCountError(
            f"{rules.title} needs {counted(grid.cells, 'card')}, but this layout has {count}",
            f"type all {grid.cells}, column by column, or row by row with / between the rows",
            count,
        )


def _order_told(groups: Groups, rules: Ruleset) -> Order | None:
    """The order that the text itself settles, if it does."""
    sizes = [len(group) for group in groups.words]
    if len(sizes) == 1 or (groups.meant_as is None and set(sizes) == {1}):
        return None
    grid = rules.grid
    width = f"up to {grid.columns}" if grid.removable else grid.columns
    shape = f"{counted(grid.rows, 'row')} of {width}"
    if 0 in sizes:
        raise GolfError("there is an empty place between the cards", "close the gap, or fill it")
    if len(set(sizes)) > 1:
        raise GolfError(
            f"the groups are ragged: they hold {listing(sizes)} cards",
            f"type {shape}, with / between the rows",
        )
    as_rows, as_columns = len(sizes) == grid.rows, sizes[0] == grid.rows
    if as_rows and as_columns:
        return groups.meant_as
    if not (as_rows or as_columns):
        raise GolfError(
            f"{len(sizes)} groups of {sizes[0]} fit neither the rows nor the columns",
            f"type {shape}, with / between the rows",
        )
    return "rows" if as_rows else "columns"


def copies_are_limited(rules: Ruleset, decks: int | None) -> bool:
    return decks is not None or any(rules.deck.own_cards.values())


def check_copies(cards: Sequence[Card], rules: Ruleset, decks: int | None) -> None:
    if not copies_are_limited(rules, decks):
        return
    deck = rules.deck
    in_use = decks or deck.decks_for(rules.players.max or limits.PLAYERS)
    held: Counter[Card] = Counter()
    for card in cards:
        if card.rank not in NO_RANKS:
            # A 7H counts against the deck's 7H, its red 7s and all its 7s.
            for suit in dict.fromkeys([card.suit, card.colour, ""]):
                held[Card(card.rank, suit)] += 1
    for card, count in held.items():
        if deck.own_cards:
            each = deck.own_cards[card.rank]
        elif card.rank == JOKER:
            each = deck.jokers_each
        else:
            each = len(card.possible_suits)
        if each and count > each * in_use:
            holds = "the deck has" if in_use == 1 else f"{in_use} decks have"
            raise TooManyCopiesError(
                f"{card} appears {count} times, but {holds} only {each * in_use}",
                "check the cards",
            )
