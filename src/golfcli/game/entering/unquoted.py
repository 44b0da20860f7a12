"""Entries as a tired host types them: no quotes, no colons, and only the start of a name."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from operator import itemgetter
from typing import NamedTuple

from golfcli import limits
from golfcli.cards.card import find_card
from golfcli.cards.layout import EMPTY
from golfcli.errors import GolfError
from golfcli.game.entries import Labelled, split_entries
from golfcli.game.players import find_player, name_key, starting_with
from golfcli.notation.runs import cards_in_run
from golfcli.notation.split import has_label, split_label
from golfcli.rules.model import Ruleset
from golfcli.text.english import listing, quoted, suggest
from golfcli.text.normalise import folded, is_integer

_WORD = re.compile(r"([^\s,;:=]+)\s*([:=])?")


class _Word(NamedTuple):
    text: str
    start: int
    end: int
    marked: bool  # as a name, by a colon or an equals sign after it


def by_starts(entries: Sequence[Labelled], players: Sequence[str]) -> list[Labelled]:
    return [(name and find_player(name, players, starts=True), hand) for name, hand in entries]


def loose_readings(
    arguments: Sequence[str], players: Sequence[str], rules: Ruleset, *, everyone: bool
) -> Iterator[list[Labelled]]:
    """Other ways to read arguments that did not make a hole as they stood, the plainest first.

    Where `everyone` must have an entry, "ka" can only be Kate, and not a king and an ace.
    """
    with suppress(GolfError):
        marked = [text if has_label(text) else text.replace("=", ":", 1) for text in arguments]
        yield by_starts(split_entries(marked, rules), players)
    if all(text.count(":") == 1 and split_label(text)[1].strip() for text in arguments):
        return  # each is a whole entry already
    text = " ".join(arguments)
    words = [_Word(m[1], m.start(), m.end(), bool(m[2])) for m in _WORD.finditer(text)]
    if named := _names_among(words, players, rules, everyone):
        if named[0][1] > 0:
            problem = f"{quoted(text[: words[named[0][1]].start].strip())} belongs to nobody"
            raise GolfError(problem, suggest(words[0].text, players, "put a name before each hand"))
        ends = [words[first].start for _, first, _ in named[1:]] + [len(text)]
        yield [
            (player, text[words[last].end : end].strip(" ,;"))
            for (player, _, last), end in zip(named, ends, strict=True)
        ]
    elif "," in text:
        yield [(None, part.strip()) for part in text.rstrip(", ").split(",")]


def _is_part_of_a_hand(word: str, rules: Ruleset) -> bool:
    names = [EMPTY, *(folded(hand.name) for hand in rules.hole.exact_hands)]
    return bool(find_card(word, rules.deck.spellings)) or is_integer(word) or folded(word) in names


def _full_name_at(words: Sequence[_Word], players: Sequence[str]) -> tuple[str, int] | None:
    """The longest whole name that these words start with, and how many words it takes."""
    found = [
        (player, len(parts))
        for player in players
        if (parts := name_key(player).split()) == [name_key(w.text) for w in words[: len(parts)]]
    ]
    if len(found) > 1 and any(is_integer(player.split()[-1]) for player, _ in found):
        names = listing((player for player, _ in found), "or")
        raise GolfError(f"this could be {names}", 'quote each entry whole, as in "Ann: 9"')
    return max(found, key=itemgetter(1), default=None)


def _names_among(
    words: Sequence[_Word], players: Sequence[str], rules: Ruleset, everyone: bool
) -> list[tuple[str, int, int]]:
    """Each player named, with the first and the last word of the name."""
    named, doubtful, strays = [], [], []
    place = 0
    while place < len(words):
        word = words[place]
        player, length = _full_name_at(words[place : place + limits.PLAYERS], players) or ("", 1)
        candidates = starting_with(word.text, players)
        could_be_run = not (player or (everyone and candidates)) and cards_in_run(word.text, rules)
        is_hand = _is_part_of_a_hand(word.text, rules) or could_be_run
        if is_hand and length == 1 and not word.marked:
            doubtful += [(word.text, candidate) for candidate in candidates]
        elif player or candidates or word.marked:
            named.append(
                (player or find_player(word.text, players, starts=True), place, place + length - 1)
            )
        elif word.text.isalpha():
            strays.append(word.text)
        place += length
    for text, player in doubtful:
        if player not in [name for name, _, _ in named] and (named or text == words[0].text):
            raise GolfError(
                f"{quoted(text)} could be {player} or a card",
                f'type more of the name, or put a colon after each name: "{player}: 9"',
            )
    for text in strays:
        if get_close_matches(text.casefold(), [player.casefold() for player in players], n=1):
            find_player(text, players)
    return named
