"""Entries as a tired host types them: no quotes, no colons, and only the start of a name."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from golfcli import limits
from golfcli.cards.card import find_card
from golfcli.cards.layout import EMPTY
from golfcli.errors import GolfError
from golfcli.game.entering.marks import is_out_mark
from golfcli.game.entering.names import is_plainly_a_name
from golfcli.game.entries import Labelled, hand_named
from golfcli.game.players import called, find_player, name_key, starting_with
from golfcli.notation.runs import cards_in_run
from golfcli.notation.split import split_label
from golfcli.rules.model import Ruleset
from golfcli.text.english import listing, nearest, quoted, suggest
from golfcli.text.normalise import folded, is_integer

_WORD = re.compile(r"([^\s,;:=]+)\s*([:=])?")


class _Word(NamedTuple):
    text: str
    start: int
    end: int
    marked: bool  # as a name, by a colon or an equals sign after it


class _Name(NamedTuple):
    """Where a player is named among the words."""

    first: int
    last: int
    player: str


def _words(text: str) -> list[_Word]:
    return [_Word(m[1], m.start(), m.end(), marked=bool(m[2])) for m in _WORD.finditer(text)]


def names_in(arguments: Sequence[str], rules: Ruleset) -> list[str]:
    """The words that must be names, where nobody is seated to say who is playing."""
    words = _words(" ".join(arguments))
    names = [
        word.text
        for place, word in enumerate(words)
        if word.marked
        or (is_plainly_a_name(word.text, rules) and not _can_only_be_a_mark(words, place, rules))
    ]
    if all(is_out_mark(name, rules) for name in names):  # as in "13, 4 out, 3"
        return []
    return names


def _can_only_be_a_mark(words: Sequence[_Word], place: int, rules: Ruleset) -> bool:
    """Whether this is an "out" that no hand follows. In "out 4", it may be Outi's name."""
    if words[place].marked or not is_out_mark(words[place].text, rules):
        return False
    following = words[place + 1 : place + 2]
    return all(word.marked or is_plainly_a_name(word.text, rules) for word in following)


def unquoted_readings(
    arguments: Sequence[str], players: Sequence[str], rules: Ruleset, *, everyone: bool
) -> Iterator[list[Labelled]]:
    """How the arguments divide into entries, if their own spaces are no guide.

    Where `everyone` must have an entry, "ka" can only be Kate, and not a king and an ace.
    """
    if all(text.count(":") == 1 and split_label(text)[1].strip() for text in arguments):
        return  # each is a whole entry already
    text = " ".join(arguments)
    words = _words(text)
    names = _names_among(words, players, rules, everyone)
    if not names:
        if "," in text:
            yield [(None, part.strip()) for part in text.rstrip(", ").split(",")]
        return
    if names[0].first > 0:
        problem = f"{quoted(text[: words[names[0].first].start].strip())} belongs to nobody"
        raise GolfError(problem, suggest(words[0].text, players, "put a name before each hand"))
    ends = [*(words[name.first].start for name in names[1:]), len(text)]
    yield [
        (name.player, text[words[name.last].end : end].strip(" ,;"))
        for name, end in zip(names, ends, strict=True)
    ]


def _is_part_of_a_hand(word: str, rules: Ruleset) -> bool:
    if is_integer(word) or folded(word) == EMPTY:
        return True
    return bool(find_card(word, rules.deck.spellings) or hand_named(word, rules))


def _full_name_at(words: Sequence[_Word], players: Sequence[str]) -> str | None:
    """The player with the longest whole name that these words start with."""
    found = []
    for player in players:
        typed = " ".join(word.text for word in words[: len(player.split())])
        if player in called(typed, players):
            found.append(player)
    lengths = {len(player.split()) for player in found}
    if len(lengths) < len(found) or (
        len(found) > 1 and any(is_integer(p.split()[-1]) for p in found)
    ):
        raise GolfError(
            f"this could be {listing(found, 'or')}", 'quote each entry whole, as in "Ann: 9"'
        )
    return max(found, key=lambda player: len(player.split()), default=None)


def _names_among(
    words: Sequence[_Word], players: Sequence[str], rules: Ruleset, everyone: bool
) -> list[_Name]:
    names: list[_Name] = []
    also_cards: list[_Name] = []  # words that could be either
    place = 0
    while place < len(words):
        word = words[place]
        player = _full_name_at(words[place : place + limits.PLAYERS], players)
        length = len(player.split()) if player else 1
        candidates = starting_with(word.text, players)
        could_be_run = not (player or (everyone and candidates)) and cards_in_run(word.text, rules)
        is_hand = _is_part_of_a_hand(word.text, rules) or could_be_run
        if _can_only_be_a_mark(words, place, rules):
            length = 1
        elif is_hand and length == 1 and not word.marked:
            also_cards += [_Name(place, place, candidate) for candidate in candidates]
        elif player or candidates or word.marked:
            player = player or find_player(word.text, players, starts=True)
            names.append(_Name(place, place + length - 1, player))
        elif word.text.isalpha() and nearest(word.text, players):
            find_player(word.text, players)  # which says who was probably meant
        place += length
    return sorted(names + _settled(also_cards, names, words))


def _settled(also_cards: list[_Name], names: list[_Name], words: Sequence[_Word]) -> list[_Name]:
    """The names among the words that could also be cards.

    Such a word is a card if its player is named elsewhere. It is a name if it is that player's
    whole name and comes only once, as Jack may. Anything else is refused.
    """
    named = {name.player for name in names}
    open_cases = [name for name in also_cards if name.player not in named]
    settled = []
    for name in open_cases:
        text = words[name.first].text
        comes_once = [other.player for other in open_cases].count(name.player) == 1
        if names and comes_once and len(text) > 2 and name_key(text) == name_key(name.player):
            settled.append(name)
        elif names or name.first == 0:
            raise GolfError(
                f"{quoted(text)} could be {name.player} or a card",
                f'type more of the name, or put a colon after each name: "{name.player}: 9"',
            )
    return settled
