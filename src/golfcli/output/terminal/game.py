"""What the hole and game commands print on the terminal."""

from collections.abc import Sequence

from rich.text import Text

from golfcli.game.past import Kept
from golfcli.game.season import PlayerRecord
from golfcli.game.standings import standings
from golfcli.output.reports import Change, HoleOnCard, ImportedGames, ScoredHole
from golfcli.output.scorecard import Scorecard, scorecard
from golfcli.output.season import games_table, stats_tables
from golfcli.output.terminal.hole import brief_lines, hole_lines, missed_lines
from golfcli.output.terminal.scorecard import card_lines
from golfcli.output.terminal.screen import HEADING, Lines, Screen
from golfcli.output.terminal.tables import number_table, text_table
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
    arrivals = imported.arrivals
    where = f" into {arrivals[0].path.parent}" if imported.are_saved else ", and saved nothing"
    lines = screen.title(printable(f"Read {counted(len(arrivals), 'game')}{where}"))
    for number, arrival in enumerate(arrivals, 1):
        game = arrival.game
        name = game.date or f"Game {number}"
        holes = "" if game.totals_only else f", {counted(len(game.holes), 'hole')}"
        totals = score_list(standings(game).totals)
        outcome = arrival.outcome if imported.are_saved else f"would be {arrival.outcome}"
        lines += screen.paragraph(f"{name}{holes}: {totals} ({outcome})")
    for note in imported.notes:
        lines += screen.paragraph(printable(note))
    return lines


def games_lines(screen: Screen, games: Sequence[Kept]) -> Lines:
    if not games:
        return screen.paragraph("There is no game to list.")
    return text_table(screen, games_table(games))


def stats_lines(screen: Screen, records: Sequence[PlayerRecord]) -> Lines:
    lines: Lines = []
    for variant, rows in stats_tables(records):
        if lines:
            lines.append(Text())
        lines += [screen.text(variant, HEADING), *number_table(screen, rows)]
    return lines or screen.paragraph("No hole has been played yet.")
