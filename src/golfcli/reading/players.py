"""The one answer to "who played?", for a hole and for a whole scorecard."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.game.players import called
from golfcli.questions import Choice, Question, ask
from golfcli.reading.headings import WORDS, read_heading
from golfcli.reading.table.cells import is_score, score_in
from golfcli.text.english import listing, quoted, suggest

_MOST_CANDIDATES = 4 * limits.PLAYERS
_TELLING_ROWS = 3  # since in fewer, one player's scores may well be the sum of two others'
_SCORE_WORDS = "|".join(WORDS["score"].split())
# What surrounds the name in "Ann's score", "Ann (pts)" or "Score: Ann".
_AROUND_A_NAME = re.compile(
    rf"(?i)(?:['\u2019]s)?[ _]\(?(?:{_SCORE_WORDS})\)?$|^(?:{_SCORE_WORDS})[ _:]+"
)
_OF_ALL: dict[str, Callable[[list[float]], float]] = {"sum": sum, "least": min, "greatest": max}
_Numbers = dict[int, float]  # by row


class Series(NamedTuple):
    """A column or a row that may be a player's."""

    heading: str
    cells: dict[int, str]  # by row, without the empty ones
    is_a_name: bool = False  # its heading stands where names do, as under Player
    is_a_player: bool | None = None  # if that was settled when its sheet was last read


def name_in(heading: str) -> str:
    """The player in a heading such as "Ann Score"."""
    return _AROUND_A_NAME.sub("", heading) if read_heading(heading).role == "unknown" else heading


def who_played(
    everyone: Sequence[Series], named: Sequence[str] = (), *, first_may_count: bool = False
) -> list[int]:
    """The places of the players' series. `named` are all who played, if the user has said.

    With `first_may_count`, nothing else numbers the holes.
    """
    if named:
        return _named([series.heading for series in everyone], named)
    numbers = {
        place: {row: score_in(cell) for row, cell in series.cells.items() if is_score(cell)}
        for place, series in enumerate(everyone)
        if _may_be_a_player(series)
    }
    _check_how_many(numbers, everyone)
    sums = [n for n in numbers if read_heading(everyone[n].heading).has_word_for("total", "figure")]
    scores = [numbers[place] for place in numbers if place not in sums]
    for place in sums:  # "Ann total" and "Round total" are left out where they add up
        is_worded = len(read_heading(everyone[place].heading).words) > 1
        if is_worded and {"sum", "running sum"} & set(_worked_out(numbers[place], scores)):
            del numbers[place]
    unlikely = _doubts(everyone, numbers, first_may_count)
    doubts = {place: reason for place, reason in unlikely if not everyone[place].is_a_player}
    return _as_answered(everyone, list(numbers), doubts) if doubts else list(numbers)


def _named(headings: list[str], named: Sequence[str]) -> list[int]:
    chosen: set[str] = set()
    for name in named:
        if not (found := called(name, headings)):
            hint = suggest(name, headings, f"it has {listing(headings)}")
            raise GolfError(f"the sheet has no scores for {quoted(name)}", hint)
        chosen.update(found)
    return [place for place, heading in enumerate(headings) if heading in chosen]


def _may_be_a_player(series: Series) -> bool:
    if series.is_a_player is not None:
        return series.is_a_player
    if not series.is_a_name and re.fullmatch(r"[^\W\d]\D*", "".join(series.cells.values())):
        return False  # words, such as who dealt
    heading = read_heading(series.heading)
    is_known = heading.role in ("score", "total", "hole", "game", "date", "aside")
    return not is_known or heading.hole_number is not None


def _check_how_many(numbers: dict[int, _Numbers], everyone: Sequence[Series]) -> None:
    rows = Counter(row for own in numbers.values() for row in own)
    if (most := max(rows.values(), default=0)) > _MOST_CANDIDATES:
        first = listing(quoted(everyone[place].heading) for place in list(numbers)[:3])
        raise GolfError(
            f"Golf takes 2 to {limits.PLAYERS} players, not {most:,}",
            f"{first} were read as players; head a column of names Player, and one of holes Hole",
        )


def _doubts(
    everyone: Sequence[Series], numbers: dict[int, _Numbers], first_may_count: bool
) -> Iterator[tuple[int, str]]:
    """Each series that is unlike a player's, and how."""
    headings = {place: read_heading(everyone[place].heading) for place in numbers}
    names = {heading.words for heading in headings.values()} - {()}
    added = Counter(words[-1:] for words in names if words[:-1] in names)
    sharing: dict[int, list[int]] = defaultdict(list)  # the series that each row has
    for place, own in numbers.items():
        for row in own:
            sharing[row].append(place)
    for place, own in numbers.items():
        heading = headings[place]
        is_the_corner = first_may_count and place == 0
        if _is_a_counter(list(own.values()), 2 if is_the_corner else _TELLING_ROWS):
            yield place, "counts up as holes do"
        elif own and heading.has_word_for("score", "total", "hole", "aside", "figure", "extra"):
            yield place, "has a heading's word in it"
        elif heading.words[:-1] in names and added[heading.words[-1:]] > 1:
            yield place, "is another name with a word added"
        elif len(own) >= _TELLING_ROWS:
            beside = sharing[min(own)]
            before = [numbers[other] for other in beside[: beside.index(place)]]
            after = [numbers[other] for other in beside[beside.index(place) + 1 :]]
            figures = [*_worked_out(own, before), *_worked_out(own, before + after)]
            yield from [(place, f"is the {figure} of others") for figure in figures[:1]]


def _is_a_counter(numbers: list[float], fewest: int) -> bool:
    """Whether the numbers go 1, 2, 3, starting again for each game."""
    steps = zip([0, *numbers], numbers, strict=False)
    return all(now in (before + 1, 1) for before, now in steps) and fewest in numbers


def _worked_out(own: _Numbers, others: Sequence[_Numbers]) -> Iterator[str]:
    """Each figure that a series is of these others, in all of its rows."""
    rows = {row: [other[row] for other in others if row in other] or [0] for row in own}
    for figure, work_out in _OF_ALL.items():
        if len(others) > 1 and all(own[row] == work_out(rows[row]) for row in own):
            yield figure
    for other in others:
        steps = zip(own, [0, *own.values()], strict=False)
        if all(own[row] - other.get(row, 0) in (before, 0) for row, before in steps):
            yield "running sum"  # which starts again with each game
    for one, other in combinations(others, 2):
        if all(abs(own[row]) == abs(one.get(row, 0) - other.get(row, 0)) for row in own):
            yield "difference"


def _as_answered(
    everyone: Sequence[Series], candidates: list[int], doubts: dict[int, str]
) -> list[int]:
    lineups = {}
    # Of a sum, each part is a difference too, so any one of them may be what is worked out.
    for unlikely in [list(doubts), *([place] for place in list(doubts)[:-4:-1]), []]:
        places = [place for place in candidates if place not in unlikely]
        if len(places) > 1 or not unlikely:
            lineups[",".join(everyone[place].heading for place in places)] = places
    choices = [
        Choice(answer, f"the players {listing(everyone[place].heading for place in places)}")
        for answer, places in lineups.items()
    ]
    reasons = [f"{quoted(everyone[place].heading)} {reason}" for place, reason in doubts.items()]
    message = f"it is not clear who played: {'; '.join(reasons)}"
    answer = ask(Question(message, choices, "players", "delete what is no player's"))
    return lineups.get(answer, candidates)
