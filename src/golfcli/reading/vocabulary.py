"""The one vocabulary: what a heading, a key, a row's label or a word of a title might mean.

A word that is listed here may tip a choice. One that is not must never decide a score.
"""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from golfcli.text.english import NUMBER_WORDS
from golfcli.text.normalise import folded
from golfcli.text.numbers import plain_number


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# The best first, where a table has several.
NAMES = ("player", "players", "golfer", "spieler", "name", "label", "who", "id")
HANDS = _set("hand cards layout grid tableau entry rows karten cartes cartas")
CARDS = _set("card spot slot position pos cell karte carte carta kaart kort")
SCORES = _set("score scores point points pts result value punkte puntos punti punten")
TOTALS = _set("total totals tot sum summe gesamt")
HOLES = _set("hole holes round rounds rnd rd hand hands deal deals turn runde loch")
GAMES = _set("game games match night session week")
DATES = _set("date day datum fecha")
COUNTERS = _set("# no nr nro num number id count size of left played on won drawn discarded")
ASIDES = _set(
    """time timestamp year note notes comment comments remark remarks row error index unnamed
    seat place winner dealer knocker caller expected variant par rank position won wins lives
    average avg mean best worst leader loser location venue knocked called subtotal handicap"""
)
OTHER_CARDS = _set("discard discards discarded drawn seen starting initial")  # not in the hand
MORE_CARDS = _set("card cards extra penalty")  # which may be in it
# The words that head a page, and that nobody is called.
PAGE_WORDS = GAMES | _set(
    """hole round deal table date time place venue title note rule variant player score result hand
    layout card total winner dealer ender golf cup league club tournament scorecard today location
    event host season author source generated exported played entries tonight monday tuesday
    wednesday thursday friday saturday sunday"""
)
# The words for a figure that is worked out from others.
DERIVED = {
    "sum": TOTALS | SCORES | _set("all combined"),
    "running sum": TOTALS | _set("running cumulative cum subtotal rt"),
    "difference": _set("diff difference margin gap lead spread"),
    "least": _set("low lowest minimum least best"),
    "greatest": _set("high highest maximum most worst"),
    "average": _set("average avg mean"),
}
# Headings that need no arithmetic to bear them out.
NEVER_PLAYERS = _set("par place rank position index unnamed # no row")
HALVES = {"out": "out", "front": "out", "front 9": "out", "in": "in", "back": "in", "back 9": "in"}

# Words for where a card lies, each with its order along its own direction.
FIRST, MIDDLE, LAST = 0, 1, 2
DOWN = dict.fromkeys(_set("top upper far back oben"), FIRST)
DOWN |= dict.fromkeys(_set("bottom bot lower near front unten"), LAST)
ACROSS = {"left": FIRST, "links": FIRST, "right": LAST, "rechts": LAST}
MIDDLES = _set("middle mid centre center mitte")
ROWS, COLUMNS = _set("row r"), _set("column col c")

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_DIGITS = {word: str(number) for number, word in enumerate(_ORDINALS.split(), 1)}
_DIGITS |= {word: str(number) for number, word in enumerate(NUMBER_WORDS) if number}
_CORNERS = {
    down[0] + across[0]: (down, across)
    for down in ("top", "middle", "bottom")
    for across in ("left", "middle", "centre", "right")
}

Role = Literal[
    "blank",
    "number",
    "name",
    "hand",  # a whole one
    "card",  # one of a series
    "place",  # a row, a column or a spot
    "score",
    "total",
    "hole",  # the holes' numbers, or one hole
    "game",
    "date",
    "aside",  # known to be neither cards nor a player
    "unknown",
]


RowKind = Literal["hole", "total", "reset", "out", "in", "aside", "blank", "unknown"]


class Heading(NamedTuple):
    text: str  # as written
    words: tuple[str, ...]  # in lower case, with numbers as digits
    role: Role

    @property
    def phrase(self) -> str:
        return " ".join(self.words)

    @property
    def is_known(self) -> bool:
        return self.role not in ("unknown", "blank", "number")

    @property
    def speaks_of_cards(self) -> bool:
        return self.role in ("hand", "card", "place")

    @property
    def hole_number(self) -> int | None:
        """The hole that it names, as 3, 3rd, H3, Round 3 and "3 (not counted)" do."""
        around = HOLES | SCORES | {"h", "r", "#", "not", "counted"}
        rest = [word for word in self.words if word not in around]
        if len(rest) == 1 and rest[0].isdecimal() and not self.text.startswith("-"):
            return int(rest[0])
        return None

    @property
    def counts_holes(self) -> bool:
        """Whether it may head the holes' numbers, as Round, Hand and # do."""
        return bool(self.words) and set(self.words) <= HOLES | COUNTERS - {"id", "left", "won"}

    @property
    def is_only_a_total(self) -> bool:
        """Whether it says "total" and nothing more, as Sum, Final and Total Score do."""
        words = set(self.words)
        sayings = TOTALS | {"final", "score"}
        return bool(words & sayings) and words <= sayings | SCORES | {"grand", "game"}


@lru_cache(maxsize=1024)
def read_heading(text: str) -> Heading:
    # Part the words of playerName, and drop the ending of 1st.
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\d)(?:st|nd|rd|th)\b", " ", plain_number(text))
    typed = re.findall(r"[^\W\d_]+|\d{1,9}|#", folded(spaced))
    words = tuple(_DIGITS.get(word, word) for word in typed)
    if len(words) == 1:
        words = _CORNERS.get(words[0], words)
    if len(words) == 1 and words[0].isdecimal():
        is_ordinal = folded(text) in _ORDINALS.split() or re.fullmatch(r"\d+\D\D", folded(text))
        return Heading(text, words, "card" if is_ordinal else "number")
    if not words:
        return Heading(text, words, "unknown" if text.strip() else "blank")
    return Heading(text, words, _role(words))


def _role(words: tuple[str, ...]) -> Role:
    numbers = [word for word in words if word.isdecimal()]
    others = set(words) - set(numbers)
    if _names_a_place(words):
        return "place"
    if _names_a_card(words):
        return "card"
    if words[-1] in ("name", "names") or (len(words) == 1 and words[0] in NAMES):
        return "name"
    if others & (TOTALS | SCORES) and not words[-1].isdecimal():
        return "total" if others & TOTALS else "score"
    if numbers and words[0] in HOLES | {"game", "h"} and others - {words[0]} <= HANDS:
        return "hole"
    if others & DATES and others <= DATES | GAMES | COUNTERS and not numbers:
        return "date"
    if others & GAMES and others <= GAMES | COUNTERS and not numbers:
        return "game"
    is_a_count = others <= HOLES | COUNTERS | {"card", "cards", "row"} and not numbers
    if is_a_count and words not in (("hand",), ("cards",), ("hand", "cards")):
        return "hole" if others & HOLES else "aside"
    if others <= ASIDES | COUNTERS or others & OTHER_CARDS:
        return "aside" if not numbers or others == {"unnamed"} else "unknown"
    return "hand" if others & HANDS and not numbers else "unknown"


def _names_a_place(words: tuple[str, ...]) -> bool:
    """Whether the words name a row, a column or a spot, and nothing else."""
    if words == ("cards", "left"):
        return False
    directions = DOWN.keys() | ACROSS.keys() | MIDDLES
    told = [word for word in words if word not in CARDS | HANDS | {"the"}]
    if any(len(w) > 1 and not w.isdecimal() and w not in directions | ROWS | COLUMNS for w in told):
        return False
    if directions & set(told):
        return True
    # R1 alone may be a round, and C1 a card.
    spelled_out = any(len(word) > 1 and word in ROWS | COLUMNS for word in told)
    return (spelled_out and len(told) > 1) or (
        told[::2] in (["r", "c"], ["c", "r"]) and len(told) == 4
    )


def _names_a_card(words: tuple[str, ...]) -> bool:
    """Whether the words name one card of a series: Card 3, Slot B, C3 or 3rd card."""
    *start, last = [word for word in words if word != "#"] or ["#"]
    if last == "card":
        return all(word.isdecimal() for word in start)
    if last.isdecimal():
        return start == ["c"] or (bool(start) and start[-1] in CARDS)
    return len(last) == 1 and len(start) == 1 and start[0] in CARDS


def counts_up(cells: list[str]) -> bool:
    """Whether these are 0, 1, 2... or 1, 2, 3..., as a program numbers things."""
    if len(cells) < 2 or (first := plain_number(cells[0])) not in ("0", "1"):
        return False
    return all(plain_number(cell) == str(n) for n, cell in enumerate(cells, int(first)))


def kind_of(label: str) -> RowKind:
    """What a row or a column with this label holds."""
    heading = read_heading(label)
    if heading.hole_number is not None:
        return "hole"
    if heading.is_only_a_total:
        return "total"
    if heading.phrase == "reset":
        return "reset"
    if heading.phrase in HALVES:
        return "out" if HALVES[heading.phrase] == "out" else "in"
    is_a_running_total = heading.phrase in ("sub total", "running total")
    is_an_aside = heading.role in ("aside", "hole", "game", "date")
    if is_an_aside or is_a_running_total:
        return "aside"
    return "unknown" if label else "blank"
