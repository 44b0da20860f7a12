"""What the hole and game commands print on the terminal."""

from collections.abc import Sequence

from rich.cells import chop_cells
from rich.text import Text

from golfcli.game.model import Game
from golfcli.game.past import Kept
from golfcli.game.season import Season
from golfcli.game.standings import standings
from golfcli.output.reports import Change, HoleOnCard, ImportedGames, ScoredHole, SeasonChange
from golfcli.output.scorecard import latest_rows, scorecard
from golfcli.output.season import games_table, stats_table
from golfcli.output.terminal.hole import (
    LONGEST_NAME,
    adjustment_lines,
    brief_lines,
    hole_lines,
    missed_lines,
)
from golfcli.output.terminal.scorecard import card_lines
from golfcli.output.terminal.screen import HEADING, Lines, Screen
from golfcli.output.terminal.tables import number_table, text_table
from golfcli.prose.results.outcome import the_lead, who_goes_next, who_is_out
from golfcli.prose.results.season import how_ranked, in_a_line
from golfcli.text.english import counted
from golfcli.text.normalise import printable


def scored_hole_lines(screen: Screen, hole: ScoredHole) -> Lines:
    return screen.title(hole.rules.full_title) + hole_lines(screen, hole.result, hole.rules)


def hole_on_card_lines(screen: Screen, hole: HoleOnCard) -> Lines:
    lines = screen.title(f"Hole {hole.number}")
    lines += hole_lines(screen, hole.row.result, hole.rules, prize=f"hole {hole.number}")
    return lines + missed_lines(screen, hole.row)


def _detail_lines(screen: Screen, details: Sequence[str]) -> Lines:
    """Wrapped sentences. A command stays on one line, so that it can be copied."""
    lines: Lines = []
    for text in map(printable, details):
        lines += [screen.text(text)] if text.startswith("golf game ") else screen.paragraph(text)
    return lines


def season_change_lines(screen: Screen, change: SeasonChange) -> Lines:
    return screen.title(printable(change.headline)) + _detail_lines(screen, change.details)


def change_lines(screen: Screen, change: Change) -> Lines:
    """What was done, then the hole that it was done to, and then the card."""
    lines = screen.title(printable(change.headline))
    lines += _detail_lines(screen, change.details)
    if change.is_brief:
        return lines + _last_hole_lines(screen, change.game)
    if change.row:
        lines += brief_lines(screen, change.row, change.game.rules)
    return [*lines, Text(), *card_lines(screen, scorecard(change.game), brief=True)]


def _last_hole_lines(screen: Screen, game: Game) -> Lines:
    """The last hole, the totals and who leads, in few enough lines for a phone."""
    now = standings(game)
    last, number = now.rows[-1], len(now.rows)
    seats = [seat for seat, player in enumerate(game.players) if player in last.scores]
    table = [["", *(chop_cells(game.players[seat], LONGEST_NAME)[0] for seat in seats)]]
    for row in latest_rows(game):
        table.append([str(row.label), *(row.unmarked_texts[seat] for seat in seats)])
    remarks = [the_lead(game, now)]
    if out := [player for player in last.scores if now.state[player].out_after == number]:
        remarks.append(who_is_out(out))
    return [
        *adjustment_lines(screen, last.result, game.rules),
        *missed_lines(screen, last),
        *number_table(screen, table),
        *screen.title(" ".join([*remarks, *who_goes_next(game, now)])),
    ]


def imported_lines(screen: Screen, imported: ImportedGames) -> Lines:
    arrivals = imported.arrivals
    where = f" into {arrivals[-1].path.parent}" if imported.are_saved else ", and saved nothing"
    lines = screen.title(printable(f"Read {counted(len(arrivals), 'game')}{where}"))
    for number, arrival in enumerate(arrivals, 1):
        game = in_a_line(arrival.game, otherwise_called=f"Game {number}")
        outcome = arrival.outcome if imported.are_saved else f"would be {arrival.outcome}"
        lines += screen.paragraph(f"{game} ({outcome})")
    return lines + _detail_lines(screen, imported.notes)


def games_lines(screen: Screen, games: Sequence[Kept]) -> Lines:
    if not games:
        return screen.paragraph("There is no game to list.")
    return text_table(screen, games_table(games))


def stats_lines(screen: Screen, season: Season) -> Lines:
    lines: Lines = []
    for ranking in season.rankings:
        if lines:
            lines.append(Text())
        lines += [
            screen.text(ranking.variant, HEADING),
            *number_table(screen, stats_table(ranking)),
        ]
        lines += screen.paragraph(how_ranked(ranking))
    return lines or screen.paragraph("No hole has been played yet.")
