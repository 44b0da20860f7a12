"""The shapes that scorecards come in. A sheet has one axis of holes, and players on the other."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from golfcli import limits
from golfcli.errors import GolfError, OnlyTotalsError
from golfcli.game.players import called, name_key
from golfcli.importing.tally import SheetRow, Tally, adds_up, left_out
from golfcli.notes import Note, doubt
from golfcli.reading.table.cells import is_score
from golfcli.reading.table.columns import HeadedTable
from golfcli.reading.table.players import Series, name_in, who_played
from golfcli.reading.table.worked_out import is_a_counter
from golfcli.reading.vocabulary import counts_up, kind_of, read_heading
from golfcli.text.dates import find_day, is_part_of_a_date
from golfcli.text.english import quoted
from golfcli.text.numbers import as_float, is_number

_Rows = list[Sequence[str]]
_LayOut = Callable[[_Rows], tuple[list[str], list[SheetRow]]]  # one game's players and rows


class Shapes:
    """Lays a sheet's games out. `players` are those that the user has named, if any."""

    def __init__(self, table: HeadedTable, players: Sequence[str], *, whole_games: bool) -> None:
        self.notes: list[Note] = []
        self.whole_games = whole_games  # each figure is a whole game's
        self.has_holes = False  # whether anything numbers them, once the shape is known
        self.has_a_score_a_row = False
        self.headings_of: dict[str, str] = {}  # by a key for each column, since headings may repeat
        self.table, self.headings = table, table.headings
        self.players = players
        free = [n for n in table.columns if not called(self.headings[n].text, players)]
        self.game = next((n for n in table.having("game") if n in free), None)
        self.date = next((n for n in table.having("date") if n in free), None)
        self.keys = [column for column in (self.game, self.date) if column is not None]
        self.hole = next((n for n in free if self.headings[n].counts_holes), None)
        not_ids = [n for n in free if self.headings[n].phrase != "id"]
        self.name = table.name_column(not_ids, players)  # by its heading
        self.names = table.column_of_words(table.columns) if self.name is None else self.name

    def tallies(self) -> list[Tally]:
        lay_out = self.shape()
        tallies = [Tally(*key, *lay_out(rows)) for key, rows in self.games().items()]
        return self.without_season_total(self.with_only_players(tallies))

    def with_only_players(self, tallies: list[Tally]) -> list[Tally]:
        """The games, without the series that are not players. That is judged once for them all."""
        cells: dict[str, dict[int, str]] = {name: {} for game in tallies for name in game.players}
        rows = (row for game in tallies for row in game.rows)
        for hole, row in enumerate(row for row in rows if row.kind in ("hole", "blank", "unknown")):
            for name in filter(row.has, row.cells):
                cells[name][hole] = row.cells[name]
        names, noun = list(cells), "column" if self.headings_of else "row"
        everyone = [
            Series(
                self.headings_of.get(name, name),
                cells[name],
                is_a_name=self.has_a_score_a_row,
                may_be_the_holes=place == 0 and not (self.has_holes or self.has_a_score_a_row),
            )
            for place, name in enumerate(names)
        ]
        lineup = who_played(everyone, named=self.players)
        for place in lineup.left_out:
            self.notes.append(left_out(f"the {noun} {quoted(everyone[place].heading)}"))
        self.notes += lineup.notes
        players = {names[place]: everyone[place].heading for place in lineup.players}
        return [game.with_players(players) for game in tallies]

    def without_season_total(self, tallies: list[Tally]) -> list[Tally]:
        """The games, without a last row that adds up the holes of them all."""
        *earlier, last = tallies
        holes = [row for game in tallies for row in game.rows if row.kind in ("hole", "blank")]
        if earlier and last.rows[-1].kind == "total" and adds_up(last.rows[-1], holes):
            self.notes.append(left_out(f"the row {quoted(last.rows[-1].label)}"))
            return [*earlier, last._replace(rows=last.rows[:-1])]
        return tallies

    def shape(self) -> _LayOut:
        names = self.names
        holes = self.series_of_holes(names)
        if len(holes) > 1 or (holes and self.name is not None):  # Player,1,2
            self.has_holes = True
            return self.player_a_row(names, holes)
        self.has_holes = self.hole is not None
        scores = self.table.having("score", "total")
        is_the_only_figure = len(scores) == 1 and self.hole is not None and not self.figures(names)
        if names is not None and scores and (self.name is not None or is_the_only_figure):
            return self.score_a_row(names, scores)
        return self.hole_a_row()

    def figures(self, names: int | None) -> list[int]:
        """The unknown columns that have numbers in them."""
        unknown = [n for n in self.table.having("unknown") if n != names]
        for column in self.table.having("blank"):
            cells = self.table.cells(column)
            if len(set(cells)) < len(cells):  # as an index never is
                unknown.append(column)
        return [n for n in unknown if any(map(is_score, self.table.cells(n)))]

    def series_of_holes(self, names: int | None) -> dict[int, str]:
        """The columns that are one hole each, with their labels."""
        holes = {n: h.text for n, h in enumerate(self.headings) if h.hole_number is not None}
        if holes or names is None or self.hole is not None:
            return holes
        # Beside a column of names, any headings that count up are the holes.
        by_stem: dict[tuple[str, ...], dict[int, str]] = {}
        for column, heading in enumerate(self.headings):
            if len(heading.words) > 1 and heading.words[-1].isdecimal():
                by_stem.setdefault(heading.words[:-1], {})[column] = heading.words[-1]
        series = [found for found in by_stem.values() if counts_up(list(found.values()))]
        return series[0] if len(series) == 1 else {}

    def leave_out_all_but(self, read: Iterable[int | None]) -> None:
        kept = {*read, *self.keys}
        for column in self.table.columns:
            if column in kept:
                continue
            text, cells = self.headings[column].text, self.table.cells(column)
            if not text and column > 0 and any(map(is_score, cells)):
                raise GolfError(
                    f"column {column + 1} has numbers under no heading", "head it, or delete it"
                )
            self.notes.append(left_out(f"the column {quoted(text or cells[0])}"))

    def games(self) -> dict[tuple[str, str], _Rows]:
        """The rows of each game, by its label and date. A blank repeats the one above."""
        games: dict[tuple[str, str], _Rows] = {}
        label = date = ""
        dates = [] if self.date is None else self.table.cells(self.date)
        is_dated = any(map(find_day, dates))
        for row in self.table.rows:
            keys = ["" if n is None else row[n] for n in (self.game, self.date)]
            if " " in row[0] and not any(row[1:]) and kind_of(row[0]) == "unknown":  # a footnote
                self.notes.append(left_out(quoted(row[0])))
                continue
            if asides := [key for key in keys if kind_of(key) == "aside"]:  # such as "Average"
                self.notes.append(left_out(f"the row {quoted(asides[0])}"))
                continue
            if is_dated and _is_a_word_for_a_date(keys[1]):
                text = f"the row {quoted(keys[1])} has no date, and is left out"
                self.notes.append(doubt(f"{text}; if it is a game, give it one"))
                continue
            if "total" not in map(kind_of, keys):
                label, date = keys[0] or label, keys[1] or date
            games.setdefault((label, date), []).append(row)
        if not games:
            raise GolfError("there are no scores", "fill in at least one hole")
        return games

    def player_a_row(self, names: int | None, holes: dict[int, str]) -> _LayOut:
        if names is None:
            names = next(n for n in self.table.columns if n not in self.keys)  # Hole,1,2,3
        if names in holes:
            raise GolfError("no column holds the players' names", "add one, headed Player")
        labels = {}
        for column, heading in enumerate(self.headings):
            if column in holes or kind_of(heading.text) in ("total", "reset", "out", "in"):
                labels[column] = holes.get(column, heading.text)
        self.leave_out_all_but([names, *labels])

        def lay_out(rows: _Rows) -> tuple[list[str], list[SheetRow]]:
            by_hole = [
                SheetRow(label, {row[names]: row[n] for row in rows}) for n, label in labels.items()
            ]
            return [row[names] for row in rows], by_hole

        return lay_out

    def score_a_row(self, names: int, scores: list[int]) -> _LayOut:
        own = [column for column in scores if self.headings[column].role == "score"] or scores
        if len(own) > 1:
            raise GolfError(
                f"{self.table.titles(own, 'or')} could be the score", "keep one of those columns"
            )
        [score] = own
        if self.hole is None and self.headings[score].role == "total" and not self.whole_games:
            raise OnlyTotalsError("this sheet has totals, but no holes", "give each hole's scores")
        self.leave_out_all_but([names, self.hole, score])
        self.has_a_score_a_row = True
        if self.hole is None and (figures := self.figures(names)):
            # Such as the holes in another language, or a column for each night before a Total.
            self.notes.append(
                doubt(
                    f"the scores are read from {self.table.titles([score])}, in the order of the "
                    f"rows, and not from {self.table.titles(figures, 'or')}; if those are holes "
                    "or games, head them Hole, or Hole 1, Hole 2 and so on"
                )
            )

        def lay_out(rows: _Rows) -> tuple[list[str], list[SheetRow]]:
            players: dict[str, str] = {}
            holes: dict[str, dict[str, str]] = {}
            seen: Counter[str] = Counter()
            label = ""
            for row in rows:
                if read_heading(row[names]).role == "total":  # "Ann Total", in a pivot table
                    self.notes.append(left_out(f"the row {quoted(row[names])}"))
                    continue
                player = players.setdefault(name_key(row[names]), row[names])
                seen[player] += 1
                label = str(seen[player]) if self.hole is None else row[self.hole] or label
                if player in holes.setdefault(label, {}):
                    raise GolfError(f"{player} has two scores for hole {label}", "keep one of them")
                holes[label][player] = row[score]
            return list(players.values()), [SheetRow(*hole) for hole in holes.items()]

        return lay_out

    def hole_a_row(self) -> _LayOut:
        labels = self.hole if self.hole is not None else self.first_column_as_holes()
        self.has_holes = labels is not None
        free = [n for n in self.table.columns if n not in (labels, *self.keys)]
        columns = {n: f"column {n}" for n in free if name_in(self.headings[n].text)}
        self.headings_of = {key: name_in(self.headings[n].text) for n, key in columns.items()}
        self.leave_out_all_but([labels, *columns])
        is_settled = self.has_holes or self.whole_games or self.players
        if self.names is not None and len(self.table.rows) > 1 and not is_settled:
            reading = (
                f"each row is read as a hole, and {self.table.titles([self.names])} is left out"
            )
            other = "a score a row needs the headings Player, Hole and Score"
            self.notes.append(doubt(f"{reading} ({other})", settled_by="players"))

        def label_of(row: Sequence[str]) -> str:
            label = "" if labels is None else row[labels]
            return label or next((cell for cell in row if kind_of(cell) == "total"), "")

        def lay_out(rows: _Rows) -> tuple[list[str], list[SheetRow]]:
            if len(rows) > 2 * limits.HOLES + 20:  # even with a total under every hole
                raise too_many_holes()
            by_hole = [
                SheetRow(label_of(row), {columns[n]: row[n] for n in columns}) for row in rows
            ]
            return list(columns.values()), by_hole

        return lay_out

    def first_column_as_holes(self) -> int | None:
        """The first column, if it labels the holes although its heading does not say so."""
        column = next((n for n in self.table.columns if n not in self.keys), None)
        if column is None or called(self.headings[column].text, self.players):
            return None
        cells = self.table.cells(column)
        is_worded = any(not is_score(cell) and kind_of(cell) in ("hole", "total") for cell in cells)
        if not self.headings[column].text or is_worded:
            return column
        numbers = [as_float(cell) for cell in cells if is_number(cell)]
        leaves_two_players = len(self.table.columns) - len(self.keys) > 2
        if not (len(numbers) > 2 and leaves_two_players and is_a_counter(numbers)):
            return None
        if not self.players:
            counting = f"the column {quoted(self.headings[column].text)} counts up"
            self.notes.append(doubt(f"{counting}, and is read as the holes", settled_by="players"))
        return column


def _is_a_word_for_a_date(cell: str) -> bool:
    """Whether a cell under Date has no number, is no weekday or month, and does not say Total."""
    is_a_word = bool(cell) and not re.search(r"\d", cell)
    return is_a_word and kind_of(cell) != "total" and not is_part_of_a_date(cell)


def too_many_holes() -> GolfError:
    return GolfError(f"a game holds at most {limits.HOLES:,} holes", "add a Game column")
