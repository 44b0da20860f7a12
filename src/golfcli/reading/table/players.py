"""The one answer to "who is a player?", for a hole and for a whole scorecard.

A series is left out only if its heading says that it is no player. Unless its numbers bear that
out, the user is warned. Numbers alone leave nobody out.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.game.players import called
from golfcli.notes import Note, doubt
from golfcli.reading.table.cells import MISSED_MARK, is_score
from golfcli.reading.table.worked_out import Figure, is_a_counter, ways_to_work_out
from golfcli.reading.vocabulary import (
    DERIVED,
    HOLES,
    NEVER_PLAYERS,
    SCORES,
    TOTALS,
    kind_of,
    read_heading,
)
from golfcli.text.english import listing, quoted, suggest
from golfcli.text.numbers import as_float

_MOST_CANDIDATES = 4 * limits.PLAYERS
_SCORE_WORDS = "|".join(sorted(SCORES))
# What surrounds the name in "Ann's score", "Ann (pts)" or "Score: Ann".
_AROUND_A_NAME = re.compile(
    rf"(?i)(?:['\u2019]s)?[ _]\(?(?:{_SCORE_WORDS})\)?$|^(?:{_SCORE_WORDS})[ _:]+"
)


class Series(NamedTuple):
    """A column or a row that may be a player's."""

    heading: str
    cells: dict[int, str]  # by hole, without the empty ones
    is_a_name: bool = False  # its heading stands where names do, as under Player
    may_be_the_holes: bool = False  # it comes first, and nothing else numbers them


class Lineup(NamedTuple):
    players: list[int]  # the places of their series
    left_out: list[int]
    notes: list[Note]


def name_in(heading: str) -> str:
    return _AROUND_A_NAME.sub("", heading)


def who_played(
    everyone: Sequence[Series], *, named: Sequence[str] = (), seated: Sequence[str] = ()
) -> Lineup:
    """`named` are all who played, if the user has said. The `seated` are players for sure."""
    places = range(len(everyone))
    if named:
        players = _named(everyone, named)
        return Lineup(players, [place for place in places if place not in players], [])
    judge = _Judge(everyone)
    unsure = [place for place in places if not called(everyone[place].heading, seated)]
    left_out = [place for place in unsure if judge.is_no_player(place)]
    players = sorted(set(places) - set(left_out))
    unproved = [quoted(everyone[place].heading) for place in left_out if judge.is_unproved(place)]
    odd = [
        f"{quoted(everyone[place].heading)} is read as a player, but {oddity}"
        for place in sorted(set(unsure) - set(left_out))
        if (oddity := next(judge.oddities(place, set(players)), None))
    ]
    texts = ["; ".join(odd)] if odd else []
    if unproved:
        texts.append(f"left out for its heading, though it holds numbers: {listing(unproved)}")
    return Lineup(players, left_out, [doubt(text, settled_by="players") for text in texts])


def _named(everyone: Sequence[Series], named: Sequence[str]) -> list[int]:
    headings = [series.heading for series in everyone]
    chosen: set[str] = set()
    for name in named:
        if not (found := called(name, headings)):
            hint = suggest(name, headings, f"it has {listing(headings)}")
            raise GolfError(f"the sheet has no scores for {quoted(name)}", hint)
        chosen.update(found)
    return [place for place, heading in enumerate(headings) if heading in chosen]


class _Judge:
    def __init__(self, everyone: Sequence[Series]) -> None:
        self._everyone = everyone
        self._words = [read_heading(series.heading).words for series in everyone]
        self._names = set(self._words)
        holes: dict[int, dict[int, float]] = defaultdict(dict)
        self._holes: list[list[dict[int, float]]] = []  # for each series, those that it is in
        for place, series in enumerate(everyone):
            numbered = [hole for hole, cell in series.cells.items() if is_score(cell)]
            for hole in numbered:
                holes[hole][place] = as_float(series.cells[hole].removesuffix(MISSED_MARK))
            self._holes.append([holes[hole] for hole in numbered])
        if (most := max(map(len, holes.values()), default=0)) > _MOST_CANDIDATES:
            raise GolfError(
                f"Golf takes 2 to {limits.PLAYERS} players, not {most:,}", "check the sheet's shape"
            )
        # Other figures would spoil a sum, so only plain names are taken to be what it adds up.
        self._plain = {
            place
            for place, words in enumerate(self._words)
            if not self._is_headed_as_a_figure(place)
            and not any(figure_words.intersection(words) for figure_words in DERIVED.values())
        }

    def _numbers(self, place: int) -> list[float]:
        return [hole[place] for hole in self._holes[place]]

    def _figures(self, place: int, sources: set[int]) -> list[Figure]:
        holes = self._holes[place]
        return list(ways_to_work_out(place, holes, sources)) if holes else []

    def _borne_out(self, place: int) -> list[Figure]:
        """The figures that both its heading and its numbers say that it is."""
        claimed = [
            name for name, words in DERIVED.items() if words.intersection(self._words[place])
        ]
        return [f for f in self._figures(place, self._plain) if f in claimed] if claimed else []

    def _is_headed_as_a_figure(self, place: int) -> bool:
        series, words = self._everyone[place], self._words[place]
        without_total = tuple(word for word in words if word not in TOTALS)
        if without_total != words and without_total in self._names:  # "Ann total", beside "Ann"
            return True
        return kind_of(series.heading) in (("total",) if series.is_a_name else ("total", "aside"))

    def is_no_player(self, place: int) -> bool:
        series = self._everyone[place]
        is_text = series.cells and not re.search(r"\d", "".join(series.cells.values()))  # "Host"
        if is_text and not series.is_a_name:
            return True
        return self._is_headed_as_a_figure(place) or bool(self._borne_out(place))

    def is_unproved(self, place: int) -> bool:
        """Whether a series that is left out could be a player's, for all that its numbers show."""
        numbers = self._numbers(place)
        if not numbers or NEVER_PLAYERS.intersection(self._words[place]):
            return False
        figures = set(self._borne_out(place))
        if len(numbers) == 1:  # in one hole, a player called Low may well tie for the least
            figures -= {"least", "greatest"}
        from_one = [number + 1 for number in numbers] if numbers[0] == 0 else numbers
        return not figures and not (len(numbers) > 2 and is_a_counter(from_one))

    def oddities(self, place: int, players: set[int]) -> Iterator[str]:
        """What is unlike a player about a series that is read as one."""
        series, words, numbers = self._everyone[place], self._words[place], self._numbers(place)
        is_the_corner = series.may_be_the_holes and len(players) > 2  # Kierros,Ann,Bob over 1,13,4
        if is_a_counter(numbers) and max(numbers, default=0) >= (1 if is_the_corner else 3):
            yield "counts up as holes do"
        if (HOLES | SCORES | TOTALS).intersection(words):
            yield "is called by a word for a hole, a score or a total"
        for length in range(1, len(words)):
            if words[:length] in self._names and not words[-1].isdecimal():  # "Ann phase"
                yield "starts with another player's name"
        for figure in self._figures(place, players) + self._figures(place, self._plain):
            is_telling = len(numbers) > 1 or (figure == "sum" and len(players) > 3)
            if is_telling and figure != "average":
                yield f"is the {figure} of others"
