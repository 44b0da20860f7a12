"""The rows and remarks of a scorecard, whatever it is shown in."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from golfcli.game.facts import AWAY, ENDED, LEFT, SAT_OUT, WINNER_OF, unsaid_facts
from golfcli.game.model import OUT_HOLES, Game
from golfcli.game.period import shown_date
from golfcli.game.standings import Standings, places, standings
from golfcli.prose.results.outcome import game_remarks, when_left
from golfcli.prose.rules.summary import card_rules
from golfcli.rules.model import Ruleset
from golfcli.text.english import ordinal, plural_of

_BLANK_HOLES = 15  # for a game with no set number of holes
_PLACE = "Place"


class ScorecardRow(NamedTuple):
    label: int | str
    cells: Sequence[int | str | None]
    kind: Literal["hole", "subtotal", "total", "aside", "standing", "fact"]
    winners: Sequence[str] = ()
    missed: Sequence[bool] = ()  # for each cell

    @property
    def unmarked_texts(self) -> list[str]:
        return ["" if cell is None else str(cell) for cell in self.cells]

    @property
    def texts(self) -> list[str]:
        """The cells, with a * after the price of a missed hole."""
        texts = self.unmarked_texts
        for seat, is_missed in enumerate(self.missed):
            if is_missed:
                texts[seat] += "*"
        return texts


class Scorecard(NamedTuple):
    game: Game
    rows: list[ScorecardRow]
    remarks: list[str]
    blank: bool = False

    @property
    def rules(self) -> Ruleset:
        return self.game.rules

    @property
    def players(self) -> Sequence[str]:
        return self.game.players

    @property
    def heading(self) -> list[str]:
        """The paragraphs under the title: the date, or room for one, and then the rules."""
        date = "______________" if self.blank else shown_date(self.game)
        paragraphs = card_rules(self.rules)
        return [f"Date: {date}", *paragraphs] if date else paragraphs

    @property
    def importable_rows(self) -> list[ScorecardRow]:
        """The rows, with whatever the numbers do not show of the game above the Total row."""
        total = next(place for place, row in enumerate(self.rows) if row.kind == "total")
        facts = [] if self.blank else _fact_rows(self.game)
        return [*self.rows[:total], *facts, *self.rows[total:]]


def _fact_rows(game: Game) -> Iterator[ScorecardRow]:
    facts, players = unsaid_facts(game), game.players
    for label, holes in ((SAT_OUT, facts.sat_out), (AWAY, facts.away), (WINNER_OF, facts.won)):
        if holes:
            yield ScorecardRow(
                label, [_hole_list(holes.get(player, [])) for player in players], "fact"
            )
    if facts.left is not None:
        stayed = None if facts.left else "no"
        cells = [when_left(game, player) if player in facts.left else stayed for player in players]
        yield ScorecardRow(LEFT, cells, "fact")
    if facts.ended:
        yield ScorecardRow(ENDED, [f"after hole {len(game.holes)}" for _ in players], "fact")


def _hole_list(numbers: Sequence[int]) -> str | None:
    if not numbers:
        return None
    return f"{plural_of('hole', len(numbers))} {' '.join(map(str, numbers))}"


def _subtotal_after(hole: int, played: int, game: Game) -> str | None:
    if game.rules.game.holes != 2 * OUT_HOLES:
        return None
    if hole == OUT_HOLES:
        return "Out"
    return "In" if hole == played > OUT_HOLES else None


def scorecard(game: Game, *, running: bool = False) -> Scorecard:
    """With `running`, each hole shows the totals so far."""
    now, players = standings(game), game.players
    rows = []
    totals: Counter[str] = Counter()
    half: Counter[str] = Counter()
    for number, hole in enumerate(now.rows, 1):
        for counter in (totals, half):
            counter.update(hole.scores)
            counter.update(hole.resets)
        shown = {player: totals[player] for player in hole.scores} if running else hole.scores
        missed = list(map(hole.is_missed_by, players))
        rows.append(
            ScorecardRow(number, list(map(shown.get, players)), "hole", hole.result.winners, missed)
        )
        if any(hole.resets.values()) and not running:
            rows.append(
                ScorecardRow("Reset", [hole.resets.get(p) or None for p in players], "aside")
            )
        if (label := _subtotal_after(number, len(now.rows), game)) and not running:
            rows.append(ScorecardRow(label, [half[player] for player in players], "subtotal"))
            half.clear()
    rows.append(ScorecardRow("Total", list(now.totals.values()), "total"))
    rows += _standing_rows(game, now)
    for number, hole in enumerate(now.uncounted, len(now.rows) + 1):
        rows.append(
            ScorecardRow(f"{number} (not counted)", list(map(hole.scores.get, players)), "aside")
        )
    remarks = game_remarks(game, now)
    if any(any(row.missed) for row in rows):
        remarks.append("A * marks a missed hole.")
    return Scorecard(game, rows, remarks)


def latest_rows(game: Game) -> list[ScorecardRow]:
    """The last hole's row and those below it, without the subtotals and the places."""
    rows = scorecard(game).rows
    last = max(place for place, row in enumerate(rows) if row.kind == "hole")
    hole, *below = rows[last:]
    below = [row for row in below if row.kind != "subtotal" and row.label != _PLACE]
    return [hole._replace(label=f"Hole {hole.label}"), *below]


def _standing_rows(game: Game, now: Standings) -> Iterator[ScorecardRow]:
    rules, states = game.rules.game, now.state.values()
    if rules.won_by == "holes":
        yield ScorecardRow("Won", [standing.wins for standing in states], "standing")
    if rules.lives:
        yield ScorecardRow(
            "Lives", [rules.lives - standing.lives_lost for standing in states], "standing"
        )
    if now.rows:
        ranked = places(game, now)
        cells = ["left" if player in game.left else ordinal(ranked[player]) for player in ranked]
        yield ScorecardRow(_PLACE, cells, "standing", now.winners)


def blank_card(game: Game) -> Scorecard:
    holes = game.rules.game.holes or _BLANK_HOLES
    empty = [None] * len(game.players)
    rows = []
    for number in range(1, holes + 1):
        rows.append(ScorecardRow(number, empty, "hole"))
        if label := _subtotal_after(number, holes, game):
            rows.append(ScorecardRow(label, empty, "subtotal"))
    return Scorecard(game, [*rows, ScorecardRow("Total", empty, "total")], remarks=[], blank=True)
