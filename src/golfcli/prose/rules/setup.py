"""Getting ready: the players, the decks, the deal and the opening cards."""

from collections.abc import Iterator

from golfcli import limits
from golfcli.cards.card import JOKER, RANKS, SUITS, describe_ranks, plural
from golfcli.errors import GolfError
from golfcli.prose.rules.sentence import Sentence, own_words, step
from golfcli.rules.model import Play, Ruleset
from golfcli.text.english import counted, plural_of, spelled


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


def deck_counts(rules: Ruleset, players: int | None = None) -> str:
    """Say how many decks to use, such as "1 deck for 2 to 4 players; 2 for 5 or more"."""
    fewest, most = rules.players
    decks_for = rules.deck.decks_for
    more_at = {n for n in rules.deck.extra_deck_at if decks_for(n) > decks_for(n - 1)}
    starts = [fewest, *sorted(n for n in more_at if fewest < n <= (most or n))]
    if players or len(starts) == 1:
        return counted(decks_for(players or fewest), "deck")
    ends = [*(start - 1 for start in starts[1:]), most]
    parts = [f"{counted(decks_for(fewest), 'deck')} for {player_range(fewest, ends[0])} players"]
    for start, end in zip(starts[1:], ends[1:], strict=True):
        parts.append(f"{decks_for(start)} for {player_range(start, end)}")
    return "; ".join(parts)


def _deck_size(rules: Ruleset) -> int | None:
    copies = list(rules.deck.contents().values())
    return sum(filter(None, copies)) if all(copies) else rules.deck.size


def jokers_added(rules: Ruleset) -> str:
    """Say how many jokers each deck has, such as "2 jokers"."""
    return counted(rules.deck.jokers_each, "joker") if JOKER in rules.deck.ranks else "no jokers"


def deck_contents(rules: Ruleset, players: int | None = None) -> str:
    deck = rules.deck
    if not deck.own_cards:
        return _standard_deck(rules, players)
    by_copies: dict[int | None, list[str]] = {}
    for name, copies in deck.own_cards.items():
        by_copies.setdefault(copies, []).append(name)
    parts = []
    for copies, names in by_copies.items():
        if copies is None:
            parts.append(f"{describe_ranks(names)}, in numbers that are not published")
        elif len(names) > 1:
            parts.append(f"{copies} each of {describe_ranks(names)}")
        else:
            parts.append(f"{copies} of {names[0]}")
    size = _deck_size(rules)
    of_size = f" of {size} cards" if size else ""
    return f"The game has its own deck{of_size}: {'; '.join(parts)}."


def _standard_deck(rules: Ruleset, players: int | None) -> str:
    standard = f"A deck is the standard {len(RANKS) * len(SUITS)} cards"
    if JOKER not in rules.deck.ranks:
        return f"{standard}, with no jokers."
    decks = rules.deck.decks_for(players or rules.players.min)
    if decks == 1:
        return f"{standard}, plus {jokers_added(rules)}."
    in_all = f"{decks * rules.deck.jokers_each} jokers in {decks} decks"
    return f"{standard}, plus {jokers_added(rules)}: {in_all}."


def overview() -> Sentence:
    return Sentence(
        "Each deal is called a hole. Swap your cards for lower ones: the lowest score wins.",
        names="overview",
        brief="Each deal is a hole. Swap your cards for lower ones: the lowest wins.",
    )


def players_and_decks(rules: Ruleset, players: int | None = None) -> Iterator[Sentence]:
    yield Sentence(
        f"The game is for {player_range(*rules.players)} players.",
        keys="players",
        names="players table-size",
        brief="",
    )
    yield Sentence(
        deck_contents(rules, players),
        keys="deck.cards deck.jokers values.joker",
        names="deck-contents",
        words=", ".join(f"how many {plural(rank)}" for rank in (*rules.deck.ranks, JOKER)),
        brief="",
    )
    decks = deck_counts(rules, players)
    is_just_its_own = bool(rules.deck.own_cards) and decks == counted(1, "deck")
    jokers = f", with {jokers_added(rules)} to a deck" if JOKER in rules.deck.ranks else ""
    yield Sentence(
        f"For {players} players, use {decks}." if players else f"Use {decks}.",
        keys="deck",
        names="decks table-size",
        brief="Use the game's own deck." if is_just_its_own else f"Use {decks}{jokers}.",
        on_page=bool(players) or not is_just_its_own,
    )
    size = _deck_size(rules)
    if players and size and players * rules.grid.cells >= size * rules.deck.decks_for(players) - 1:
        yield Sentence(
            "That leaves too few cards for the deal and a stock, so you will need more decks."
        )


def dealing(rules: Ruleset) -> Iterator[Sentence]:
    when = "the deal" if rules.game.holes == 1 else "each hole, and deal afresh"
    shuffling = Sentence(f"Shuffle all the cards before {when}.", brief="")
    yield from step(rules, "shuffling", shuffling)
    grid = rules.grid
    shape = "" if grid.loose else f", in {counted(grid.rows, 'row')} of {grid.columns}"
    deal = Sentence(
        f"Deal each player {counted(grid.cells, 'card')} face down{shape}.",
        keys="layout.rows layout.columns layout.loose-hand",
    )
    yield from step(rules, "deal", deal)


def stock(rules: Ruleset) -> Iterator[Sentence]:
    sentence = Sentence(
        "The cards left after the deal are the stock. "
        "Turn up its top card to start the discard pile.",
        brief="The rest are the stock. Turn its top card up as the discard pile.",
    )
    return step(rules, "stock", sentence)


def looks_again(rules: Ruleset) -> bool:
    """Whether a player may see some face-down card of theirs after the opening."""
    return bool(own_words(rules, "looking") or rules.play.hold_cards or rules.play.look_again)


def _opening_cards(play: Play) -> str:
    count = spelled(play.opening_cards)
    cards = f"{count} {plural_of('card', play.opening_cards)}"
    return {
        "any": f"any {count} of your cards",
        "nearest": f"the {cards} nearest you" if play.opening_cards > 1 else "one card nearest you",
        "same-column": f"{cards} in the same column",
        "different-columns": f"{cards} in different columns",
        "near-row": "the row nearest you",
        "middle-and-outer": "one card in the middle column and one in an outer column",
    }[play.opening_where]


def _opening_text(rules: Ruleset) -> str:
    play = rules.play
    when = "Before play" if play.opening_when == "before-play" else "As your own first turn begins"
    if play.hold_cards == rules.grid.cells:
        return f"{when}, pick up all your cards, and hold them in your hand."
    if not play.opening_cards:
        return "No card is turned up or looked at before play."
    which = _opening_cards(play)
    if play.opening == "flip":
        return f"{when}, turn up {which}."
    if play.hold_cards:
        return f"{when}, pick up {which}, to hold in your hand."
    look = "look" if looks_again(rules) else "look once"
    return f"{when}, {look} at {which}, in private."


def opening(rules: Ruleset) -> Iterator[Sentence]:
    keys = "play.opening play.opening-cards play.opening-where play.opening-when play.hold-cards"
    return step(
        rules,
        "opening",
        Sentence(_opening_text(rules), keys=keys, names=f"opening-{rules.play.opening}"),
    )


def _looking_text(rules: Ruleset) -> str:
    play = rules.play
    unless = ", unless a power allows it" if rules.powers else ""
    if play.hold_cards == rules.grid.cells:
        return ""
    if play.look_again:
        return (
            "You may look again, as often as you like, at the spots that you saw at the start. "
            f"Nobody may look at any other hidden card{unless}."
        )
    hidden = "a hidden card on the table" if play.hold_cards else "a hidden card"
    return f"During play, nobody may look at {hidden}{unless}."


def looking(rules: Ruleset) -> Iterator[Sentence]:
    sentence = Sentence(
        _looking_text(rules),
        keys="play.hold-cards play.look-again",
        brief=None if rules.play.look_again else "",
    )
    return step(rules, "looking", sentence)
