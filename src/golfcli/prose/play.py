"""How to deal, take a turn and end a hole."""

from collections.abc import Iterator

from golfcli import limits
from golfcli.cards.card import COLOURS, JOKER, RANKS, SUITS, Card, describe_ranks
from golfcli.errors import GolfError
from golfcli.rules.model import Ruleset
from golfcli.text.english import counted, listing, spelled

_STANDARD_SIZE = len(RANKS) * len(SUITS)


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
    most = rules.players.max
    steps = {n for n in rules.deck.extra_deck_at if rules.players.min < n <= (most or n)}
    starts = [rules.players.min, *sorted(steps)]
    if len(starts) == 1:
        return counted(rules.deck.decks_for(starts[0]), "deck")
    ends = [*(start - 1 for start in starts[1:]), most]
    first, *later = [
        (rules.deck.decks_for(start), player_range(start, end))
        for start, end in zip(starts, ends, strict=True)
    ]
    fewest = f"{counted(first[0], 'deck')} for {first[1]} players"
    return "; ".join([fewest, *(f"{decks} for {players}" for decks, players in later)])


def _deck_size(rules: Ruleset) -> int | None:
    deck = rules.deck
    if not deck.own_cards:
        return _STANDARD_SIZE + (deck.jokers or 0) * (JOKER in deck.ranks)
    known = [copies for copies in deck.own_cards.values() if copies]
    return sum(known) if len(known) == len(deck.own_cards) else deck.size


def _deck(rules: Ruleset) -> str:
    deck = rules.deck
    if not deck.own_cards:
        jokers = f"{deck.jokers} jokers" if deck.jokers else "its jokers"
        added = f"plus {jokers}" if JOKER in deck.ranks else "with no jokers"
        return f"A deck is the standard {_STANDARD_SIZE} cards, {added}."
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


def players_and_decks(rules: Ruleset, players: int | None) -> Iterator[str]:
    yield f"For {player_range(rules.players.min, rules.players.max)} players."
    if players is None:
        yield f"Use {deck_counts(rules)}."
    else:
        decks = rules.deck.decks_for(players)
        yield f"For {players} players, use {counted(decks, 'deck')}."
        size = _deck_size(rules)
        if size and players * rules.grid.cells >= size * decks - 1:
            yield "That leaves too few cards for the deal and a stock, so you will need more decks."
    yield _deck(rules)


def deal(rules: Ruleset) -> str:
    grid = rules.grid
    shape = "" if grid.loose else f", in {counted(grid.rows, 'row')} of {grid.columns}"
    return f"Deal each player {counted(grid.cells, 'card')} face down{shape}."


def opening(rules: Ruleset) -> str:
    """Such as "turn up any two cards"."""
    play = rules.play
    if not play.opening_cards:
        return "leave every card hidden"
    cards = f"{spelled(play.opening_cards)} card{'s' * (play.opening_cards > 1)}"
    which = {
        "any": f"any {cards}",
        "nearest": f"the nearest {cards}",
        "same-column": f"{cards} in the same column",
        "different-columns": f"{cards} in different columns",
    }[play.opening_where]
    return f"turn up {which}" if play.opening == "flip" else f"look once at {which}"


def start(rules: Ruleset) -> Iterator[str]:
    yield "The rest is the stock. Turn up its top card to start the discard pile."
    yield f"Before play, in your own layout, {opening(rules)}."
    powers = ", unless a power allows it" if rules.powers else ""
    yield f"After that, nobody may look at a hidden card{powers}."


def turn(rules: Ruleset) -> Iterator[str]:
    play = rules.play
    yield "The player on the dealer's left starts, and play passes clockwise."
    yield (
        "Take the top card of the stock or of the discard pile, and swap it for one of your "
        "cards, without looking at that one first. The old card goes face up on the discard pile."
    )
    yield f"The new card takes its place, face {'up' if play.face_up else 'down'}."
    forced = {
        "never": "",
        "always": ", but then you must turn one of your cards up",
        "unless-last": ", but then you must turn one of your cards up, unless only one is hidden",
    }[play.flip_on_discard]
    yield f"A card from the stock may be thrown away unused{forced}."
    yield "A card from the discard pile must be used."
    if play.flip_instead_of_draw:
        yield "Instead of drawing, you may spend your turn just turning one of your cards up."
    if rules.grid.loose:
        yield "Hands grow and shrink in play, so yours may end with any number of cards, even none."
    else:
        yield "Never rearrange your cards."
    yield from play.extra.values()
    yield "If the stock runs out, shuffle all the discards but the top one into a new stock."


def card_name(card: Card) -> str:
    return f"{card.suit} {card.rank}" if card.suit in COLOURS else str(card)


def powers_intro(rules: Ruleset) -> str:
    if rules.play.powers_work == "when-drawn":
        return "Discarding one of these cards just after drawing it uses its power:"
    return "These cards act when they are discarded:"


def powers(rules: Ruleset) -> Iterator[tuple[str, str]]:
    for power in rules.powers:
        yield listing(map(card_name, power.cards), "or"), power.does


def ending(rules: Ruleset) -> Iterator[str]:
    play = rules.play
    if play.face_up:
        yield (
            "A player whose cards are all face up goes out, so each swap into a hidden spot "
            "brings the end closer."
        )
    else:
        act = f'call "{play.call}"' if play.call and play.ends == "call" else play.ends
        when = {
            None: "",
            "instead-of-turn": ". That takes your whole turn",
            "after-turn": " at the end of your turn",
        }[play.knock_when]
        yield f"When you think that your hand is lowest, {act}{when}."
    if play.extra_turn:
        yield "Each other player then has one more turn, and the hole ends."
    else:
        yield "The hole then ends at once."
    if play.ends == "call":
        yield "The hole may also end with no caller."
    if rules.hole.empty_hand_wins:
        yield "Getting rid of all your cards wins at once, whatever the others hold."
    yield "Turn all the cards up, and count them."
