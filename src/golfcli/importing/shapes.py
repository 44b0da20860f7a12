"""The shapes that scorecards come in, each laid out afresh by hole and player."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from golfcli.errors import GolfError
from golfcli.game.players import name_key
from golfcli.reading.vocabulary import NAME_HEADINGS, counts_up, read_heading
from golfcli.text.english import listing, quoted
from golfcli.text.normalise import folded

_COUNTER = r"(?: (?:#|no|nr|number|num|id|name))?"
_GAME = re.compile(rf"(?:game|match|night|session|week){_COUNTER}")
_DATE = re.compile(r"(?:game )?(?:date|day|datum|fecha)(?: played)?|played on")
_HOLE = re.compile(rf"(?:hole|round|rnd|hand|deal|runde|loch|ronda|manche)s?{_COUNTER}|#|no|nr")
_NUMBERED = re.compile(
    r"(?:(?:hole|round|rnd|hand|deal|runde|loch|ronda|manche|[hr]) )?(?:# )?(\d+)(?: "
    r"(?:score|points|not counted))?"
)
_TOTAL = re.compile(
    r"(?:(?:grand|final|game) )?(?:totals?|sum|tot|summe|gesamt)(?: "
    r"(?:score|points)s?)?|final(?: score)?|score"
)
_ASIDE = re.compile(
    r"par|place|rank|position|won|wins|lives|average|avg|mean|best|worst|leader|loser|location|venue"
    r"|went out|who .*|knocked|called|sub ?total|running total|cards?(?: .*)?"
)
_HALVES = {"out": "out", "front": "out", "front 9": "out", "in": "in", "back": "in", "back 9": "in"}
_SCORE_SUFFIX = re.compile(
    r"(?i)(?:['\u2019]s)?[ _]\(?(?:score|points|pts)s?\)?$|^(?:score|points)[ _:]+"
)
_TOTAL_SUFFIX = re.compile(r"(?i)(?:['\u2019]s)?[ _]\(?(?:running )?total\)?$|^total[ _:]+")
_Laid = tuple[list[str], list[tuple[str, dict[str, str]]]]  # a tally's players and rows
_LayOut = Callable[[list[list[str]]], _Laid]


class Tally(NamedTuple):
    """One game's cells, as they were written."""

    title: str  # its game and date cells
    date: str
    players: list[str]
    rows: list[tuple[str, dict[str, str]]]  # each label, and its cells by player


def row_kind(label: str) -> tuple[str, int]:
    """What a row is: a hole (with its number), total, reset, out, in, aside, blank or unknown."""
    heading = read_heading(label)
    words = heading.words
    if (found := _NUMBERED.fullmatch(words)) and not label.startswith("-"):
        return "hole", int(found[1])
    if _TOTAL.fullmatch(words):
        return "total", 0
    if words in ("reset", *_HALVES):
        return _HALVES.get(words, words), 0
    if heading.role == "other" or _ASIDE.fullmatch(words):
        return "aside", 0
    return "unknown" if label else "blank", 0


def is_number(cell: str) -> bool:
    return re.fullmatch(r"[-+]?\d+(?:[.,]\d+)?\\?\*?", folded(cell)) is not None


class SheetTable:
    """`left` gathers whatever is not read."""

    def __init__(self, header: list[str], body: list[list[str]], left: list[str]) -> None:
        self.header, self.body, self.left = header, body, left
        self.headings = [read_heading(text) for text in header]
        self.dates = self.matching(_DATE)[:1]
        self.keys = self.matching(_GAME)[:1] + self.dates
        self.hole = next(iter(self.matching(_HOLE)), None)
        self.name = next(
            (n for w in NAME_HEADINGS[:-1] for n in self.matching(re.compile(w))), None
        )

    def matching(self, pattern: re.Pattern[str]) -> list[int]:
        return [n for n, heading in enumerate(self.headings) if pattern.fullmatch(heading.words)]

    def leave_columns(self, read: Iterable[int | None]) -> None:
        kept = {*read, *self.keys}
        for n, text in enumerate(self.header):
            cells = [row[n] for row in self.body if row[n]]
            if n in kept or not (text or cells):
                continue
            if not text and any(map(is_number, cells)) and n > 0:
                raise GolfError(
                    f"column {n + 1} has numbers under no heading", "head it, or delete it"
                )
            self.left.append(f"the column {quoted(text or cells[0])}")

    def games(self) -> dict[tuple[str, ...], list[list[str]]]:
        """The rows of each game. A row with no game of its own belongs with the one above."""
        games: dict[tuple[str, ...], list[list[str]]] = {}
        key = ("",) * len(self.keys)
        for row in self.body:
            cells = [row[n] for n in self.keys]
            filled = list(filter(None, row))
            is_footnote = len(filled) == 1 and row[0] and row_kind(row[0])[0] == "unknown"
            if is_footnote and self.name is None and (not any(cells) or " " in row[0]):
                self.left.append(quoted(row[0]))
                continue
            if not any(row_kind(cell)[0] == "total" for cell in cells):
                key = tuple(cell or old for cell, old in zip(cells, key, strict=True))
            games.setdefault(key, []).append(row)
        return games

    def tallies(self) -> list[Tally]:
        holes = [n for n, text in enumerate(self.header) if row_kind(text)[0] == "hole"]
        scores = [n for n, heading in enumerate(self.headings) if heading.role == "total"]
        if len(holes) > 1 or (holes and self.name is not None):
            lay_out = self.across(holes)
        elif self.name is not None and scores:
            lay_out = self.score_a_row(self.name, scores)
        else:
            lay_out = self.down()
        return [
            Tally(" ".join(key), key[-1] if self.dates else "", *lay_out(rows))
            for key, rows in self.games().items()
        ]

    def across(self, holes: list[int]) -> _LayOut:
        """A row for each player."""
        spare = [n for n in range(holes[0]) if n not in self.keys]
        name = self.name if self.name is not None else next(reversed(spare), None)
        if name is None:
            raise GolfError("no column holds the players' names", "add one, headed Player")
        summed = ("total", "reset", "out", "in")
        read = [
            n for n, text in enumerate(self.header) if n in holes or row_kind(text)[0] in summed
        ]
        self.leave_columns([name, *read])

        def lay_out(rows: list[list[str]]) -> _Laid:
            asides = [row for row in rows if row_kind(row[name])[0] in ("aside", "total")]
            self.left += [f"the row {quoted(row[name])}" for row in asides]
            rows = [row for row in rows if row not in asides]
            players = [row[name] for row in rows]
            return players, [(self.header[n], {row[name]: row[n] for row in rows}) for n in read]

        return lay_out

    def score_a_row(self, name: int, scores: list[int]) -> _LayOut:
        own = [n for n in scores if not re.search("total|sum", self.headings[n].words)] or scores
        if len(own) > 1:
            names = listing((self.header[n] for n in own), "or")
            raise GolfError(f"{names} could be the score", "keep one of those columns")
        if self.hole is None and own != [n for n in own if "total" not in self.headings[n].words]:
            raise GolfError("this sheet has totals, but no holes", "give each hole's scores")
        self.leave_columns([name, self.hole, *own])

        def lay_out(rows: list[list[str]]) -> _Laid:
            players: dict[str, str] = {}
            holes: dict[str, dict[str, str]] = {}
            seen: Counter[str] = Counter()
            for row in rows:
                if row_kind(row[name])[0] == "total":
                    self.left.append(f"the row {quoted(row[name])}")
                    continue
                player = players.setdefault(name_key(row[name]), row[name])
                seen[player] += 1
                label = str(seen[player]) if self.hole is None else row[self.hole]
                if player in holes.setdefault(label, {}):
                    raise GolfError(f"{player} has two scores for hole {label}", "keep one of them")
                holes[label][player] = row[own[0]]
            return list(players.values()), list(holes.items())

        return lay_out

    def down(self) -> _LayOut:
        """A column for each player."""
        label = self.hole
        first = [row[0] for row in self.body if row[0]]
        numbered = [cell for cell in first if row_kind(cell)[0] == "hole"]
        worded = any(
            row_kind(cell)[0] == "total" or not is_number(cell)
            for cell in numbered + first[-1:]
            if row_kind(cell)[0] != "unknown"
        )
        if label is None and 0 not in self.keys and (not self.header[0] or worded):
            label = 0
        elif label is None and 0 not in self.keys and len(numbered) > 2 and counts_up(numbered):
            raise GolfError(
                f"the column {quoted(self.header[0])} could be a player, or the holes' numbers",
                "head the column that numbers the holes Hole",
            )
        columns = self.player_columns({label, *self.keys})
        self.leave_columns([label, *columns])

        def label_of(row: list[str]) -> str:
            totals = (row[n] for n in self.keys if row_kind(row[n])[0] == "total")
            return next(totals, "" if label is None else row[label])

        def lay_out(rows: list[list[str]]) -> _Laid:
            cells = [(label_of(row), {columns[n]: row[n] for n in columns}) for row in rows]
            return list(columns.values()), cells

        return lay_out

    def player_columns(self, taken: set[int | None]) -> dict[int, str]:
        columns = {}
        for n, text in enumerate(self.header):
            cells = [row[n] for row in self.body if row[n]]
            is_text = cells and not any(re.search(r"\d", cell) for cell in cells)
            if (
                text
                and n not in taken
                and not is_text
                and row_kind(text)[0] not in ("aside", "total")
            ):
                columns[n] = _SCORE_SUFFIX.sub("", text)
        # Where a player has a column of scores, another of totals only repeats it.
        bare = {n: _TOTAL_SUFFIX.sub("", name) for n, name in columns.items()}
        return {
            n: name
            for n, name in columns.items()
            if name == bare[n] or bare[n] not in columns.values()
        }
