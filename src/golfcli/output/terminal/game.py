"""What the hole and game commands print on the terminal."""

from collections.abc import Sequence

from rich.text import Text

from golfcli.game.season import PlayerRecord
from golfcli.game.standings import standings
from golfcli.output.reports import Change, HoleOnCard, ImportedGames, ScoredHole
from golfcli.output.scorecard import Scorecard, scorecard
from golfcli.output.season import stats_tables
from golfcli.output.terminal.hole import brief_lines, hole_lines, missed_lines
from golfcli.output.terminal.scorecard import card_lines
from golfcli.output.terminal.screen import HEADING, Lines, Screen
from golfcli.output.terminal.tables import number_table
from golfcli.prose.results.outcome import score_list
from golfcli.text.english import counted
from golfcli.text.normalise import printable


def scored_hole_lines(screen: Screen, hole: ScoredHole) -> Lines:
    return screen.title(hole.rules.full_title) + hole_lines(screen, hole.result, hole.rules)


def hole_on_card_lines(screen: Screen, hole: HoleOnCard) -> Lines:
    lines = screen.title(f"Hole {hole.number}")
    lines += hole_lines(screen, hole.row.result, hole.rules, prize=f"hole {hole.number}")
    return lines + missed_lines(screen, hole.row)


def full_card_lines(screen: Screen, card: Scorecard) -> Lines:
    return card_lines(screen, card)


def change_lines(screen: Screen, change: Change) -> Lines:
    """What was done, then the hole that it was done to, and then the card."""
    lines = screen.title(printable(change.headline))
    for detail in change.details:
        lines += screen.paragraph(printable(detail))
    if change.row:
        lines += brief_lines(screen, change.row, change.game.rules)
    return [*lines, Text(), *card_lines(screen, scorecard(change.game), brief=True)]


def imported_lines(screen: Screen, imported: ImportedGames) -> Lines:
    where = f" into {imported.paths[0].parent}" if imported.paths else ", and saved nothing"
    lines = screen.title(printable(f"Read {counted(len(imported.games), 'game')}{where}"))
    for number, game in enumerate(imported.games, 1):
        name = game.date or f"Game {number}"
        totals = score_list(standings(game).totals)
        lines += screen.paragraph(f"{name}, {counted(len(game.holes), 'hole')}: {totals}")
    for note in imported.notes:
        lines += screen.paragraph(printable(note))
    return lines


def stats_lines(screen: Screen, records: Sequence[PlayerRecord]) -> Lines:
    lines: Lines = []
    for variant, rows in stats_tables(records):
        if lines:
            lines.append(Text())
        lines += [screen.text(variant, HEADING), *number_table(screen, rows)]
    return lines or screen.paragraph("No hole has been played yet.")
