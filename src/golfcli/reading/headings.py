"""The closed table of headings, which the manual prints. Any other heading has no meaning."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from golfcli.text.english import NUMBER_WORDS
from golfcli.text.normalise import folded
from golfcli.text.numbers import plain_number

Role = Literal[
    "name",
    "hand",
    "card",  # one of several columns that make a hand
    "score",
    "total",
    "hole",
    "game",
    "date",
    "aside",  # which nobody is called
    "figure",  # which is usually worked out from the scores, but could be a name
    "extra",  # which may belong in a score
    "blank",
    "unknown",
]
RowKind = Literal["hole", "total", "reset", "out", "in", "aside", "blank", "unknown"]

WORDS: dict[Role, str] = {
    "name": "player players name names golfer who label spieler",
    "hand": "hand cards layout grid rows karten",
    "score": "score scores points pts result punkte",
    "total": "total totals tot sum summe gesamt",
    "hole": "hole holes round rnd rd deal turn runde loch",
    "game": "game match night week session spiel",
    "date": "date datum",
    "aside": "notes note comment comments time timestamp year dealer winner winners place rank "
    "position par handicap average avg diff difference margin lowest highest subtotal index "
    "id unnamed seat table variant error location venue",
    "figure": "low high min best worst mean won wins lives lead leader gap running cumulative",
    "extra": "penalty penalties bonus extra joker jokers",
}
_ROLES = {word: role for role, words in WORDS.items() for word in words.split()}
# Words that change nothing, as in "Final hand", "Hole no" and "Which hole?".
FILLERS = ("final", "grand", "the", "which", "no", "nr", "number", "#", "played")
# The start of Card 3, Slot B, Row 1, 2nd card, r1c2 or Top left.
_A_CARD = re.compile(
    r"(?:card|c|slot|spot|karte|row|col|column) (?:\d|\w$)|\d+ (?:card|row|col)|r \d+ c \d"
    r"|(?:top|middle|centre|center|bottom|left|right)\b"
)
_BESIDE_A_HOLE = ("h", "r", "hand", "game", "score", *WORDS["hole"].split())
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_DIGITS = {word: str(number) for number, word in enumerate(_ORDINALS.split(), 1)}
_DIGITS |= {word: str(number) for number, word in enumerate(NUMBER_WORDS) if number}
# Headings whose meaning is not that of their words.
_PHRASES: dict[str, Role] = {
    **dict.fromkeys(_ORDINALS.split(), "card"),
    **dict.fromkeys(["#", "no", "nr", "hand #", "hand no", "hand number"], "hole"),
    **dict.fromkeys(["final", "final score", "total score", "total points", "game total"], "total"),
    **dict.fromkeys(["row", "running total", "sub total"], "aside"),
    "game date": "date",
}
_ROW_KINDS: dict[str, RowKind] = {
    **dict.fromkeys(["out", "front", "front 9"], "out"),
    **dict.fromkeys(["in", "back", "back 9"], "in"),
    "reset": "reset",
    "score": "total",
    "": "blank",
}


class Heading(NamedTuple):
    text: str  # as written
    words: tuple[str, ...]  # in lower case, with numbers as digits
    role: Role
    hole_number: int | None = None  # the one hole that it names, as 3, 3rd, H3 and Round 3 do

    def title(self, column: int) -> str:
        """What a message calls its column."""
        return self.text or f"column {column + 1}"

    def has_word_for(self, *roles: Role) -> bool:
        return any(_ROLES.get(word) in roles for word in self.words)


@lru_cache(maxsize=1024)
def read_heading(text: str) -> Heading:
    # Part the words of playerName, and drop the ending of 1st and the mark on an exported card.
    spaced = re.sub(
        r"(?<=[a-z])(?=[A-Z])|(?<=\d)(?:st|nd|rd|th)\b|\(not counted\)", " ", plain_number(text)
    )
    typed = re.findall(r"[^\W\d_]+|\d{1,9}|#", folded(spaced))
    words = tuple(_DIGITS.get(word, word) for word in typed)
    if role := _PHRASES.get(" ".join(typed)):
        return Heading(text, words, role)
    telling = [word for word in words if word not in FILLERS]
    if not text.startswith("-") and (number := _hole_number(telling)) is not None:
        return Heading(text, words, "hole", number)
    return Heading(text, words, _role(telling) if text.strip() else "blank")


def _hole_number(words: list[str]) -> int | None:
    rest = " ".join(word for word in words if word not in _BESIDE_A_HOLE)
    return int(rest) if rest.isdecimal() else None


def _role(words: list[str]) -> Role:
    phrase = " ".join(words)
    if re.search(r"\bname$", phrase):
        return "name"
    if _A_CARD.match(phrase):
        return "card"
    return _ROLES.get(re.sub(r"^unnamed \d+$", "unnamed", phrase), "unknown")


def kind_of(label: str) -> RowKind:
    """What a scorecard's row or column with this label holds."""
    heading = read_heading(label)
    if heading.hole_number is not None:
        return "hole"
    if heading.role in ("aside", "figure", "hole", "game", "date"):
        return "aside"
    return _ROW_KINDS.get(
        " ".join(heading.words), "total" if heading.role == "total" else "unknown"
    )


def counts_up(cells: list[str], start: int) -> bool:
    return len(cells) > 1 and all(plain_number(c) == str(n) for n, c in enumerate(cells, start))


def name_column(headings: list[Heading]) -> list[int]:
    """The column that is headed as the players' names, if any. Player comes before Team name."""
    columns = [column for column, heading in enumerate(headings) if heading.role == "name"]
    return sorted(columns, key=lambda n: _ROLES.get(headings[n].words[0]) != "name")[:1]
