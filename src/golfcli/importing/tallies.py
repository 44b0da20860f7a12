"""From a sheet's cells to a tally for each game, with only its players in it."""

from collections import defaultdict
from collections.abc import Sequence

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.importing.shapes import Cell, GameKey, Shape
from golfcli.importing.sheets import Answers
from golfcli.importing.tally import (
    HOLE_KINDS,
    SheetRow,
    Tally,
    adds_up,
    is_filled,
    left_out,
    too_many_holes,
)
from golfcli.notes import Note
from golfcli.reading.headings import kind_of, read_heading
from golfcli.reading.players import Series, who_played
from golfcli.reading.table.cells import is_score
from golfcli.text.english import quoted

_MOST_ROWS = 2 * limits.HOLES + 20  # in one game, even with a total under every hole
_Player = tuple[int, str]


def read_tallies(
    shape: Shape, named: Sequence[str], known: Answers
) -> tuple[list[Tally], Answers, list[Note]]:
    """The games, and the answers with who did and did not play."""
    cells, unread = shape.read()
    players, others = _players(cells, shape, named, known)
    # A column with no number in it yet may be a player's next week.
    numbered = {
        cell.player[1] for cell in cells if cell.player not in players and is_score(cell.text)
    }
    answers = known._replace(players=sorted(name for _, name in players), others=sorted(numbered))
    noun = "row" if shape.has_a_row_a_name else "column"
    notes = [left_out(f"the column {quoted(heading)}") for heading in unread]
    notes += [left_out(f"the {noun} {quoted(heading)}") for heading in others]
    games: dict[GameKey, dict[tuple[int, str], dict[str, str]]] = defaultdict(dict)
    seats: dict[GameKey, dict[str, None]] = defaultdict(dict)
    for cell in cells:
        if cell.player in players:
            name, row = cell.player[1], games[cell.game].setdefault(cell.hole, {})
            if name in row:
                raise GolfError(
                    f"{name} has two scores for one hole",
                    "keep one row of headings, give each player a name of their own, "
                    "and give each game its own Game or Date",
                )
            row[name] = cell.text
            seats[cell.game].setdefault(name)
    tallies = []
    for key, holes in games.items():
        if len(holes) > _MOST_ROWS:
            raise too_many_holes()
        rows = [SheetRow(label, row) for (_, label), row in holes.items()]
        tally = Tally(*key, list(seats[key]), rows)
        if tally.holes:  # which a week to come has not
            tallies.append(tally)
    if not tallies:
        raise GolfError("there are no scores", "give at least one hole, under one row of headings")
    return _with_total_labelled(tallies), answers, notes


def _players(
    cells: list[Cell], shape: Shape, named: Sequence[str], known: Answers
) -> tuple[set[_Player], list[str]]:
    """Who played, which is judged once for all the games; and the headings of the rest."""
    series: dict[_Player, dict[int, str]] = {}
    rows: dict[object, int] = {}
    for game, hole, player, text in cells:
        own = series.setdefault(player, {})
        if is_filled(text) and kind_of(hole[1]) in HOLE_KINDS:
            own[rows.setdefault((game, hole), len(rows))] = text
    if series.pop((0, ""), None):
        raise GolfError("a row has scores, but no name", "name its player, or call it Total")
    if stray := [name for (_, name), own in series.items() if is_score(name) and not own]:
        raise GolfError(f"{stray[0]} stands where a name should", "give one table on each sheet")
    verdicts = dict.fromkeys(known.others or (), False) | dict.fromkeys(known.players or (), True)
    everyone = [
        Series(name, own, shape.has_a_row_a_name, verdicts.get(name))
        for (_, name), own in series.items()
    ]
    places = who_played(everyone, named, first_may_count=not shape.hole + shape.names + shape.date)
    others = [each.heading for place, each in enumerate(everyone) if place not in places]
    return {player for place, player in enumerate(series) if place in places}, others


def _with_total_labelled(tallies: list[Tally]) -> list[Tally]:
    """The games, in which a last row that adds up those above it is called Total.

    Where it adds up the whole sheet, it is no one game's, and goes.
    """
    *earlier, last = tallies
    holes = [row for tally in tallies for row in tally.holes if row is not last.rows[-1]]
    is_a_sum = last.rows[-1].kind == "total" or (last.rows[-1].kind == "blank" and last.rows[1:])
    if earlier and is_a_sum and adds_up(last.rows[-1], holes):
        tallies = [*earlier, last._replace(rows=last.rows[:-1])]
    labelled = []
    for tally in tallies:
        *above, end = tally.holes
        # The formula for a total may have been copied into the column of holes too.
        is_unnumbered = read_heading(end.label).hole_number not in (len(above), len(above) + 1)
        if is_unnumbered and len(above) > 1 and adds_up(end, above):
            rows = [row._replace(label="Total") if row is end else row for row in tally.rows]
            tally = tally._replace(rows=rows)
        labelled.append(tally)
    return labelled
