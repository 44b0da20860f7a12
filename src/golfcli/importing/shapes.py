"""The shapes that scorecards come in. A sheet has one axis of holes, and players on the other."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from golfcli import limits
from golfcli.errors import GolfError, OnlyTotalsError
from golfcli.game.players import called, name_key
from golfcli.importing.tally import Remarks, Row, Tally
from golfcli.reading.table.cells import is_score
from golfcli.reading.table.columns import Table
from golfcli.reading.vocabulary import SCORES, counts_up, kind_of, read_heading
from golfcli.text.english import quoted

_Rows = list[Sequence[str]]
_LayOut = Callable[[_Rows], tuple[list[str], list[Row]]]  # one game's players and rows
_SCORE_WORDS = "|".join(sorted(SCORES))
# What surrounds the name in "Ann's score", "Ann (pts)" or "Score: Ann".
_AROUND_A_NAME = re.compile(
    rf"(?i)(?:['\u2019]s)?[ _]\(?(?:{_SCORE_WORDS})\)?$|^(?:{_SCORE_WORDS})[ _:]+"
)


class Shapes:
    """Lays a sheet's games out. `players` are those that the user has named, if any."""

    def __init__(
        self, table: Table, players: Sequence[str], remarks: Remarks, *, whole_games: bool = False
    ) -> None:
        self.whole_games = whole_games  # each figure is a whole game's
        self.has_holes = False  # whether anything numbers them, once the shape is known
        self.table, self.headings = table, table.headings
        self.players, self.remarks = players, remarks
        free = [n for n in table.columns if not called(self.headings[n].text, players)]
        self.game = next((n for n in table.having("game") if n in free), None)
        self.date = next((n for n in table.having("date") if n in free), None)
        self.keys = [column for column in (self.game, self.date) if column is not None]
        self.hole = next((n for n in free if self.headings[n].counts_holes), None)
        not_ids = [n for n in free if self.headings[n].phrase != "id"]
        self.name = table.name_column(not_ids, players)

    def tallies(self) -> list[Tally]:
        lay_out = self.shape()
        return [Tally(label, date, *lay_out(rows)) for (label, date), rows in self.games().items()]

    def shape(self) -> _LayOut:
        names = self.name if self.name is not None else self.column_of_names()
        holes = self.series_of_holes(names)
        if len(holes) > 1 or (holes and self.name is not None):
            self.has_holes = True
            return self.player_a_row(names, holes)
        self.has_holes = self.hole is not None
        scores = self.table.having("score", "total")
        is_the_only_figure = len(scores) == 1 and self.hole is not None and not self.figures(names)
        if names is not None and scores and (self.name is not None or is_the_only_figure):
            return self.score_a_row(names, scores)
        return self.hole_a_row()

    def column_of_names(self) -> int | None:
        """The last unheaded or unknown column of words that are not holes, as names would be."""
        for column in reversed(self.table.columns):
            heading = self.headings[column]
            could_head_names = not heading.is_known or (column == 0 and heading.counts_holes)
            if could_head_names and self.table.holds_words(column):
                kinds = {kind_of(cell) for cell in self.table.cells(column)}
                if "unknown" in kinds and "hole" not in kinds:
                    return column
        return None

    def figures(self, names: int | None) -> list[int]:
        """The unknown columns that have numbers in them."""
        unknown = [n for n in self.table.having("unknown") if n != names]
        return [n for n in unknown if any(map(is_score, self.table.cells(n)))]

    def series_of_holes(self, names: int | None) -> dict[int, str]:
        """The columns that are one hole each, with their labels."""
        holes = {n: h.text for n, h in enumerate(self.headings) if h.hole_number is not None}
        if holes or names is None or (self.hole is not None and self.hole != names):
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
            self.remarks.left_out.append(f"the column {quoted(text or cells[0])}")

    def games(self) -> dict[tuple[str, str], _Rows]:
        """The rows of each game, by its label and date. A blank repeats the one above."""
        games: dict[tuple[str, str], _Rows] = {}
        label = date = ""
        for row in self.table.rows:
            keys = ["" if n is None else row[n] for n in (self.game, self.date)]
            is_footnote = not any(row[1:]) and kind_of(row[0]) == "unknown"
            if is_footnote and self.name is None and (not any(keys) or " " in row[0]):
                self.remarks.left_out.append(quoted(row[0]))
                continue
            if not any(kind_of(key) == "total" for key in keys if key):
                label, date = keys[0] or label, keys[1] or date
            games.setdefault((label, date), []).append(row)
        return games

    def player_a_row(self, names: int | None, holes: dict[int, str]) -> _LayOut:
        if names is None:
            spare = [n for n in range(min(holes)) if n not in self.keys]
            if not spare:
                raise GolfError("no column holds the players' names", "add one, headed Player")
            names = spare[-1]
        labels = {}
        for column, heading in enumerate(self.headings):
            if column in holes or kind_of(heading.text) in ("total", "reset", "out", "in"):
                labels[column] = holes.get(column, heading.text)
        self.leave_out_all_but([names, *labels])

        def lay_out(rows: _Rows) -> tuple[list[str], list[Row]]:
            kept = []
            for row in rows:
                if kind_of(row[names]) in ("aside", "total") and not called(
                    row[names], self.players
                ):
                    self.remarks.left_out.append(f"the row {quoted(row[names])}")
                else:
                    kept.append(row)
            by_hole = [
                Row(label, {row[names]: row[n] for row in kept}) for n, label in labels.items()
            ]
            return [row[names] for row in kept], by_hole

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
        if self.hole is None:
            self.doubt_the_order(names)

        def lay_out(rows: _Rows) -> tuple[list[str], list[Row]]:
            players: dict[str, str] = {}
            holes: dict[str, dict[str, str]] = {}
            seen: Counter[str] = Counter()
            label = ""
            for row in rows:
                if read_heading(row[names]).role == "total" or kind_of(row[names]) == "total":
                    self.remarks.left_out.append(f"the row {quoted(row[names])}")
                    continue
                player = players.setdefault(name_key(row[names]), row[names])
                seen[player] += 1
                label = str(seen[player]) if self.hole is None else row[self.hole] or label
                if player in holes.setdefault(label, {}):
                    raise GolfError(f"{player} has two scores for hole {label}", "keep one of them")
                holes[label][player] = row[score]
            return list(players.values()), [Row(*hole) for hole in holes.items()]

        return lay_out

    def doubt_the_order(self, names: int) -> None:
        """Warn of a column that could number the holes otherwise than the rows' order does."""
        for column in self.table.having("unknown", "blank"):
            cells = self.table.cells(column)
            if not counts_up(sorted(set(cells), key=lambda cell: (len(cell), cell))):
                continue
            by_player: dict[tuple[str, ...], list[str]] = {}
            for row in self.table.rows:
                by_player.setdefault(tuple(row[n] for n in (names, *self.keys)), []).append(
                    row[column]
                )
            if any(
                len(set(own)) == len(own) > 1 and not counts_up(own) for own in by_player.values()
            ):
                self.remarks.doubts.append(
                    "the holes are read in the order of the rows; "
                    f"if {self.table.titles([column])} numbers them, head it Hole"
                )

    def hole_a_row(self) -> _LayOut:
        labels = self.hole if self.hole is not None else self.first_column_as_holes()
        self.has_holes = labels is not None
        columns = self.player_columns({labels, *self.keys})
        self.leave_out_all_but([labels, *columns])
        others = [column for column in self.table.columns if column not in columns]
        words = self.name if self.name is not None else self.column_of_names()
        if labels is None and words is not None and not self.players:
            self.remarks.doubts.append(
                f"each row is read as a hole; if {self.table.titles([words])} holds the players, "
                "head the columns Player, Hole and Score, or name the players with --players"
            )

        def label_of(row: Sequence[str]) -> str:
            label = "" if labels is None else row[labels]
            totals = (
                row[column] for column in others if row[column] and kind_of(row[column]) == "total"
            )
            return label or next(totals, "")

        def lay_out(rows: _Rows) -> tuple[list[str], list[Row]]:
            if len(rows) > 2 * limits.HOLES + 20:  # even with a total under every hole
                raise too_many_holes()
            by_hole = [Row(label_of(row), {columns[n]: row[n] for n in columns}) for row in rows]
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
        numbers = [cell for cell in cells if is_score(cell)]
        runs = [[row[column] for row in rows if is_score(row[column])] for rows in self._by_key()]
        counts = all(run == ["1"] or (counts_up(run) and run[0] == "1") for run in runs)
        if not (numbers and counts) or len(self.table.columns) - len(self.keys) < 3:
            return None
        heading = quoted(self.headings[column].text)
        if len(numbers) > 2 or self.players:
            self.remarks.doubts.append(
                f"the column {heading} counts up, and is read as the holes; if it is a player, "
                "name them all with --players"
            )
            return column
        self.remarks.doubts.append(
            f"the column {heading} is read as a player; if it numbers the holes, head it Hole, or "
            "name the players with --players"
        )
        return None

    def _by_key(self) -> Iterable[_Rows]:
        games: dict[tuple[str, ...], _Rows] = {}
        for row in self.table.rows:
            games.setdefault(tuple(row[n] for n in self.keys), []).append(row)
        return games.values()

    def player_columns(self, taken: set[int | None]) -> dict[int, str]:
        """The columns that may be players, with their names."""
        columns = {}
        for column, heading in enumerate(self.headings):
            cells = self.table.cells(column)
            is_text = cells and not any(re.search(r"\d", cell) for cell in cells)
            is_figure = kind_of(heading.text) in ("aside", "total")
            name = _AROUND_A_NAME.sub("", heading.text)
            if called(name, self.players) or not (
                column in taken or is_text or is_figure or not name
            ):
                columns[column] = name
        return columns


def too_many_holes() -> GolfError:
    return GolfError(f"a game holds at most {limits.HOLES:,} holes", "add a Game column")
