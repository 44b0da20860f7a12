"""The punctuation of a layout: labels, quotes, lists and the marks between groups of cards."""

import json
import re
from typing import NamedTuple

from golfcli import limits
from golfcli.cards.card import GAP, RANK_WORDS
from golfcli.cards.layout import EMPTY, Order
from golfcli.errors import GolfError
from golfcli.text.english import NUMBER_WORDS
from golfcli.text.normalise import check_printable

_LINE_BREAKS = "\n\r\x0b\x0c\x85\u2028\u2029"
_ANY_MARK = re.compile(f"""[/|,;\t[("'\u2018\u201c{_LINE_BREAKS}]""")
_ROW_MARK = re.compile(f"[/{_LINE_BREAKS}]")
_QUOTED = re.compile(
    """"([^"]*)"|'([^']*)'|\u201c([^\u201c\u201d]*)\u201d|\u2018([^\u2018\u2019]*)\u2019"""
)
_COLON = re.compile("[:\uff1a]")
_WORD = re.compile(r"""[^\s/|,;"'\[\]()]+""")
_IN_BRACKETS = re.compile(r"\[([^\[\]()]*)\]|\(([^\[\]()]*)\)")
_ONLY_MARKS = re.compile(r"[\s,;/|]*")
_CARD_IN_FULL = re.compile(r"\b(\w+) +of +(club|diamond|heart|spade)s?\b", re.IGNORECASE)
_RANK_NAMES = {word: rank for rank, word in RANK_WORDS.items()}
_RANK_NAMES |= {word: str(number) for number, word in enumerate(NUMBER_WORDS) if number > 1}
FIELD_MARKS = ";\t,"  # where several are used, the first parts the groups


class Groups(NamedTuple):
    """A layout as words, grouped as they were written."""

    words: list[list[str]]
    meant_as: Order | None  # None for a flat list, or for groups that could be either
    listed: bool = False  # from a list; one of lists holds rows, unless the user says otherwise
    unsure: bool = False  # a flat list from headings that say nothing of its order

    @property
    def flat(self) -> list[str]:
        return self.words[0] if len(self.words) == 1 else [w for ws in self.words for w in ws]

    def __str__(self) -> str:
        mark = {"rows": " / ", "columns": " | ", None: ";"}[self.meant_as]
        return mark.join(map(" ".join, self.words))


def unquote(text: str) -> str:
    text = text.strip()
    found = _QUOTED.fullmatch(text)
    return found[found.lastindex or 0].strip() if found else text


def has_label(text: str) -> bool:
    return _COLON.search(text) is not None


def split_label(text: str) -> tuple[str | None, str]:
    """Split "Ann: 7 7 K Q 2 5" at its first colon."""
    if not has_label(text):
        return None, text
    label, rest = _COLON.split(unquote(text), maxsplit=1)
    return check_printable(label.strip()) or None, rest


def _shortened(text: str) -> str:
    """The text with each card such as "9 of Clubs" written as one word: 9C."""

    def short_form(found: re.Match[str]) -> str:
        rank, suit = found.groups()
        return _RANK_NAMES.get(rank.lower(), rank) + suit[0].upper()

    return _CARD_IN_FULL.sub(short_form, text)


def words_in(text: str) -> list[str]:
    """The words of a layout, without the punctuation between them."""
    return _WORD.findall(_shortened(text))


def split_groups(text: str) -> Groups:
    if " of " in text.lower():
        text = _shortened(text)
    if not _ANY_MARK.search(text):
        return Groups([text.split()], None)
    text = unquote(text)
    if not text.startswith(("[", "(")):
        return _split_at_marks(text)
    try:
        return list_groups(json.loads(text.replace("'", '"')))
    except (ValueError, RecursionError):
        return _bracketed(text)


def _split_at_marks(text: str) -> Groups:
    if _ROW_MARK.search(text):
        if "|" in text:
            raise GolfError(
                "this layout is split into both rows and columns",
                "put / between rows or | between columns, not both",
            )
        return Groups(_split(_ROW_MARK.split(text.replace("\r\n", "\n"))), "rows")
    if "|" in text:
        return Groups(_split(text.split("|")), "columns")
    mark = next((mark for mark in FIELD_MARKS if mark in text), ",")
    return Groups(_split(text.split(mark)), None)


def _split(parts: list[str]) -> list[list[str]]:
    """The words of each part, without the empty parts that pad a spreadsheet row."""
    groups = []
    for part in parts:
        fields = re.split(f"[{FIELD_MARKS}]", unquote(part))
        groups.append([word for field in fields for word in unquote(field).split()])
    filled = [n for n, group in enumerate(groups) if group]
    return groups[filled[0] : filled[-1] + 1] if filled else [[]]


def _not_a_list() -> GolfError:
    return GolfError(
        "this is not a list of cards", 'write it as ["7H", "7S", ...], or as a list of such rows'
    )


def list_groups(items: object) -> Groups:
    """A list of cards, or a list of rows, from JSON or from a program."""

    def row(cards: object) -> str:
        if not isinstance(cards, list | tuple):
            raise _not_a_list()
        words = [GAP.rank if card is None else card for card in cards]  # null is an empty spot
        if not all(map(_is_word, words)):
            raise _not_a_list()
        return _shortened(",".join(map(str, words)))

    if not isinstance(items, list | tuple):
        raise _not_a_list()
    if not items:
        return Groups([[EMPTY]], None)
    if not isinstance(items[0], list | tuple):
        groups = _split_at_marks(row(items))
        return groups._replace(listed=groups.meant_as is None)
    if not all(items):
        raise _not_a_list()
    return _split_at_marks("/".join(map(row, items)))._replace(listed=True)


def _is_word(item: object) -> bool:
    return isinstance(item, str) or (type(item) is int and abs(item) <= limits.NUMBER)


def _bracketed(text: str) -> Groups:
    """Read a layout with brackets round each card, each row or the whole, and no quotes."""
    if not _ONLY_MARKS.fullmatch(_IN_BRACKETS.sub("", text)):
        if text[0] + text[-1] not in ("[]", "()"):
            raise _not_a_list()
        text = text[1:-1]
    inner = [found[found.lastindex or 0] for found in _IN_BRACKETS.finditer(text)]
    sizes = {len(words_in(part)) for part in inner}
    # Brackets round only some of the numbers would more likely hold a total than a card.
    if len(sizes) != 1 or not _ONLY_MARKS.fullmatch(_IN_BRACKETS.sub("", text)):
        raise _not_a_list()
    if sizes == {1} or len(inner) == 1:
        bare = _IN_BRACKETS.sub(lambda found: f" {unquote(found[found.lastindex or 0])} ", text)
        return _split_at_marks(bare)
    words = [words_in(part) for part in inner]
    if "|" in text:
        return Groups(words, "columns")
    return Groups(words, "rows", listed="/" not in text)
