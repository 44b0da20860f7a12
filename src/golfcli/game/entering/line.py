"""A line at the prompt, which gives some of a hole's hands."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from golfcli.cards.layout import Order
from golfcli.errors import GolfError, within
from golfcli.game.entering.hole import (
    check_can_end,
    confirm_cards,
    first_reading,
    names_among_cards,
    sits_out,
    with_whole_names,
)
from golfcli.game.entering.marks import OUT, split_mark, with_marks_joined, without_marks
from golfcli.game.entering.names import is_plainly_a_name, split_marked_entry
from golfcli.game.entries import Labelled, is_total, read_entry, seat
from golfcli.game.model import Game
from golfcli.game.players import find_player, starting_with
from golfcli.game.standings import standings
from golfcli.questions import Choice, Question, ask
from golfcli.rules.model import Ruleset
from golfcli.text.english import quoted

_WORDS_OF_A_QUESTION = 2  # or more, which are neither cards nor names


class Said(NamedTuple):
    hands: Mapping[str, str]  # by player, in seat order
    ender: str | None


def read_line(
    game: Game, line: str, words: Sequence[str], due: Sequence[Sequence[str]], order: Order | None
) -> Said:
    """Read a line as one hand; or else read its `words` as the arguments of golf game add.

    `due` has the lists of players whom hands with no names may be for. The very first player is
    the one who was asked.
    """
    rules = game.rules
    asked = due[0][0] if due[0] else None
    if split_mark(line, rules) == ("", True):
        raise GolfError(f"this does not say who went {OUT}", f"put a name or a hand before {OUT}")
    attempt = partial(_said, game=game, due=due, order=order)
    try:
        one = _one_hand(game, line, asked, order)
    except Question:
        raise
    except GolfError as error:
        as_one_hand = error
    else:
        several = _numbers_as_hands(words, attempt, rules)
        return _one_or_several(one, several, rules, order) if several else one
    try:
        # Where a hand has a set size, its count shows whether "ka" was Kate or two cards.
        return first_reading(
            words, attempt, rules, game.players, seated=True, everyone=rules.grid.fixed
        )
    except Question:
        raise
    except GolfError:
        if _reads_as_a_question(words, game):
            hint = "type a hand; or, to ask about the rules, put rules first"
            raise GolfError(as_one_hand.message, hint) from None
        if any(_names_a_player(word, game) for word in words):
            raise
    raise as_one_hand


def _numbers_as_hands(
    words: Sequence[str], attempt: Callable[[Sequence[Labelled]], Said], rules: Ruleset
) -> Said | None:
    """The line as a total for each of several players, if it can be that."""
    hands = with_marks_joined([word.rstrip(",") for word in words], rules)
    if len(hands) > 1 and all(is_total(split_mark(hand, rules)[0]) for hand in hands):
        with suppress(GolfError):
            return attempt([(None, hand) for hand in hands])
    return None


def _one_or_several(one: Said, several: Said, rules: Ruleset, order: Order | None) -> Said:
    [(player, cards)] = one.hands.items()
    each = ", ".join(f"{name} {hand}" for name, hand in several.hands.items())
    choices = [
        Choice("one", f"{player}'s cards, which score {read_entry(cards, rules, order).hand}"),
        Choice("several", f"a hand each: {each}"),
    ]
    message = f"{quoted(cards)} could be one hand, or several"
    answer = ask(Question(message, choices, hint="put its player's name before each hand"))
    return one if answer == "one" else several


def _one_hand(game: Game, line: str, asked: str | None, order: Order | None) -> Said:
    name, hand = split_marked_entry(line, game.rules, game.players)
    player = find_player(name, game.players, starts=True) if name else asked
    if player is None:
        raise GolfError("every hand is in, and this one has no name", "put a name before it")
    if player != asked and names_among_cards(hand, game.players):
        raise GolfError("this could be several hands", "put a colon after each name")
    return _said([(player, hand)], game, due=[()], order=order)


def _said(
    entries: Sequence[Labelled], game: Game, due: Sequence[Sequence[str]], order: Order | None
) -> Said:
    in_play = standings(game).in_play
    entries = with_whole_names(entries, game, in_play)
    named = {name for name, _ in entries}
    # Hands with no names must leave no seat open, or a layout a card short would pass for them.
    tables = [[p for p in in_play if p in named or p in players] for players in [(), *due]]
    table = next((table for table in tables if len(table) == len(entries)), tables[1])
    texts, ender = without_marks(seat(entries, table), game.rules)
    hands = {player: str(text) for player, text in texts.items()}
    for player, hand in hands.items():
        if not sits_out(hand):
            with within(player):
                read_entry(hand, game.rules, order)
        elif player == ender:
            check_can_end(player, playing=())
    confirm_cards(entries, game)
    return Said(hands, ender)


def _names_a_player(word: str, game: Game) -> bool:
    name = word.partition("=")[0]
    is_a_name = is_plainly_a_name(name, game.rules) and starting_with(name, game.players)
    return ":" in word or bool(is_a_name)


def _reads_as_a_question(words: Sequence[str], game: Game) -> bool:
    """Whether the line has everyday words, as "what is a king worth" is."""
    everyday = [
        word
        for word in words
        if is_plainly_a_name(word, game.rules) and not _names_a_player(word, game)
    ]
    return len(everyday) >= _WORDS_OF_A_QUESTION and words[0] in everyday
