"""What a column's heading says that it holds."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from golfcli.text.english import NUMBER_WORDS
from golfcli.text.normalise import folded

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_NUMBERS = {word: str(n) for n, word in enumerate(_ORDINALS.split(), 1)}
_NUMBERS |= {word: str(n) for n, word in enumerate(NUMBER_WORDS) if n}
_CORNERS = {
    down[0] + across[0]: f"{down} {across}"
    for down in ("top", "middle", "bottom")
    for across in ("left", "middle", "centre", "right")
}

# The best first, where a table has several.
NAME_HEADINGS = ("player", "players", "player name", "name", "label", "who", "id")
_HOLE = "hole|round|rnd|hand|deal|game|h"
_TOTAL = "totals?|scores?|points?|pts|sum|result|value|punkte|puntos|punti|punten"
_CARD = "card|spot|slot|position|pos|cell|karte|carte|carta|kaart|kort"
_COUNT = "count|size|number|num|no|nr|id|#|left|played|won|drawn|discarded"
_ROLES = {
    "name": "|".join(NAME_HEADINGS),
    "total": rf"(?:.* )?(?:{_TOTAL})(?: \D*)?",
    "hole": rf"(?:{_HOLE}) \d+(?: (?:{_TOTAL}|cards|hand|layout))?",
    "other": rf"(?:{_HOLE}|cards?|row) (?:{_COUNT})|(?:{_COUNT})(?: of)?(?: (?:{_HOLE}|cards?)s?)?"
    r"|holes?|rounds?|rnd|deal|game|date|time|timestamp|notes?|comments?|remarks?|row|line|error"
    r"|index|seat|place|winner|dealer|ender|knocker|caller|expected|variant|unnamed \d+",
    "hand": r"(?:\D* )?(?:hand|cards|layout|grid|tableau|entry|karten|cartes|cartas)(?: \D*)?",
}
_TOP, _MIDDLE, _BOTTOM = -1, 500, 1000  # sorted among the numbers that a heading may hold
_DOWN = dict.fromkeys(["top", "upper", "far", "back"], _TOP)
_DOWN |= dict.fromkeys(["bottom", "bot", "lower", "near", "front"], _BOTTOM)
_ACROSS = {"left": _TOP, "right": _BOTTOM}
_MIDDLES = ("middle", "mid", "centre", "center")


class Heading(NamedTuple):
    text: str  # as written
    words: str  # in lower case, a space apart, with numbers as digits
    # name, hand (a whole one), card (one of a series), place (a row, a column or a spot), total,
    # hole (a numbered one), number, other (known not to be cards), blank or unknown
    role: str
    row: int | None = None
    column: int | None = None
    free: tuple[int, ...] = ()  # numbers and middles that do not say which way they run

    @property
    def stem(self) -> str:
        return re.sub(r" (?:\d+|[a-z])$", "", self.words)

    @property
    def speaks_of_cards(self) -> bool:
        return self.role in ("hand", "card", "place")


def _words(text: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\d)(?:st|nd|rd|th)\b", " ", text)
    return [_NUMBERS.get(w, w) for w in re.findall(r"[^\W\d_]+|\d{1,9}|#", folded(spaced))]


def read_heading(text: str) -> Heading:
    words = " ".join(_words(text))
    heading = Heading(text, words, "unknown" if text.strip() else "blank")
    if words.isdigit():
        is_ordinal = folded(text) in _ORDINALS.split() or re.fullmatch(r"\d+\D\D", folded(text))
        return heading._replace(role="card" if is_ordinal else "number", free=(int(words),))
    if words != "cards left" and (place := _place(heading)):
        return place
    if found := re.fullmatch(rf"(?:\D* )?(?:{_CARD}) (?:# )?(\d+)|(\d+) card|c (\d+)|card", words):
        return heading._replace(
            role="card", free=(int(found[found.lastindex or 0]) if found.lastindex else -1,)
        )
    if lettered := re.fullmatch(rf"(?:{_CARD}) ([a-z])", words):
        return heading._replace(role="card", free=(ord(lettered[1]),))
    for role, pattern in _ROLES.items():
        if re.fullmatch(pattern, words):
            return heading._replace(role=role)
    number = re.search(r" (\d+)$", words)
    return heading._replace(free=(int(number[1]),) if number else ())


def _place(heading: Heading) -> Heading | None:
    """The row, the column or the spot that a heading names, if it names nothing else."""
    text = _CORNERS.get(heading.words, heading.words)
    text = re.sub(rf"\b(?:{_CARD}|cards|the|hand|grid)\b ?", "", text).strip()
    if re.fullmatch(r"[rc] \d+", text):  # a round, or a card
        return None
    text = re.sub(rf"\b({'|'.join(_MIDDLES)})\b", str(_MIDDLE), text)
    if re.match(r"\d+ (?:row|col)", text):
        text = re.sub(r"(\d+) (row|column|col)\b", r"\2 \1", text)
    row = column = None
    free = []
    for axis, number, word in re.findall(r"\b(row|r|column|col|c) (\d+)|(\S+)", text):
        if axis.startswith("r") or word in _DOWN:
            row = int(number) if axis else _DOWN[word]
        elif axis or word in _ACROSS:
            column = int(number) if axis else _ACROSS[word]
        elif word.isdigit():
            free.append(int(word))
        elif word not in ("row", "column", "col"):
            return None
    if row is None and column is None and _MIDDLE not in free:
        return None
    return heading._replace(role="place", row=row, column=column, free=tuple(free))


def is_known(text: str) -> bool:
    return read_heading(text).role not in ("unknown", "blank", "number")


def counts_up(cells: Sequence[str]) -> bool:
    """Whether these are 0, 1, 2... or 1, 2, 3..., as a program numbers its columns."""
    return len(cells) > 1 and any(
        list(cells) == [str(n) for n in range(start, start + len(cells))] for start in (0, 1)
    )
