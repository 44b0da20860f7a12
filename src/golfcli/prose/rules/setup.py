"""The players and the decks."""

from collections.abc import Iterator

from golfcli import limits
from golfcli.cards.card import JOKER, RANKS, SUITS, describe_ranks
from golfcli.errors import GolfError
from golfcli.rules.model import Ruleset
from golfcli.text.english import counted


def player_range(fewest: int, most: int | None) -> str:
    if most is None:
        return f"{fewest} or more"
    return str(most) if fewest == most else f"{fewest} to {most}"


def check_table_size(players: int, rules: Ruleset) -> None:
    most = rules.players.max or limits.PLAYERS
    if not rules.players.min <= players <= most:
        raise GolfError(
            f"{rules.title} is for {player_range(rules.players.min, most)} players, not {players}",
            "give a number in that range, or choose another variant",
        )


def deck_counts(rules: Ruleset) -> str:
    """Such as "1 deck for 2 to 4 players; 2 for 5 or more"."""
    fewest, most = rules.players
    decks_for = rules.deck.decks_for
    steps = {n for n in rules.deck.extra_deck_at if decks_for(n) > decks_for(n - 1)}
    starts = [fewest, *sorted(n for n in steps if fewest < n <= (most or n))]
    if len(starts) == 1:
        return counted(decks_for(fewest), "deck")
    ends = [*(start - 1 for start in starts[1:]), most]
    first, *later = [
        (decks_for(start), player_range(start, end))
        for start, end in zip(starts, ends, strict=True)
    ]
    smallest = f"{counted(first[0], 'deck')} for {first[1]} players"
    return "; ".join([smallest, *(f"{decks} for {players}" for decks, players in later)])


def _deck_size(rules: Ruleset) -> int | None:
    copies = list(rules.deck.contents().values())
    return sum(filter(None, copies)) if all(copies) else rules.deck.size


def jokers_added(rules: Ruleset) -> str:
    """In each deck."""
    return counted(rules.deck.jokers_each, "joker") if JOKER in rules.deck.ranks else "no jokers"


def deck_contents(rules: Ruleset, players: int | None = None) -> str:
    deck = rules.deck
    if not deck.own_cards:
        return _standard_deck(rules, players)
    by_copies: dict[int | None, list[str]] = {}
    for name, copies in deck.own_cards.items():
        by_copies.setdefault(copies, []).append(name)
    parts = [
        f"{describe_ranks(names)}, in numbers that are not published"
        if copies is None
        else f"{copies} {'each ' * (len(names) > 1)}of {describe_ranks(names)}"
        for copies, names in by_copies.items()
    ]
    size = _deck_size(rules)
    of_size = f" of {size} cards" if size else ""
    return f"The game has its own deck{of_size}: {'; '.join(parts)}."


def players_and_decks(rules: Ruleset, players: int | None = None) -> Iterator[str]:
    yield f"For {player_range(*rules.players)} players."
    if players is None:
        yield f"Use {deck_counts(rules)}."
    else:
        decks = rules.deck.decks_for(players)
        yield f"For {players} players, use {counted(decks, 'deck')}."
        size = _deck_size(rules)
        if size and players * rules.grid.cells >= size * decks - 1:
            yield "That leaves too few cards for the deal and a stock, so you will need more decks."
    yield deck_contents(rules, players)


def _standard_deck(rules: Ruleset, players: int | None) -> str:
    standard = f"A deck is the standard {len(RANKS) * len(SUITS)} cards"
    if JOKER not in rules.deck.ranks:
        return f"{standard}, with no jokers."
    decks = rules.deck.decks_for(players or rules.players.min)
    in_all = f": {decks * rules.deck.jokers_each} jokers in {decks} decks" * (decks > 1)
    return f"{standard}, plus {jokers_added(rules)}{in_all}."
