"""Holes and scorecards on the terminal."""

from collections.abc import Sequence

from rich.text import Text

from golfcli.game.hole import HoleScore
from golfcli.output.scorecard import Row, Sheet
from golfcli.output.terminal.breakdown import grid_lines, note_lines
from golfcli.output.terminal.screen import Cell, Lines, Screen, bands
from golfcli.prose.notes import entry_notes
from golfcli.prose.results import adjustment_reason, announce, score_list
from golfcli.rules.model import Ruleset
from golfcli.text.english import capitalised

_SHORTEST_FOLDED_NAME = 8
_ROOM_TO_WRITE = 10
_ROW_STYLES = {"hole": "", "subtotal": "cyan", "total": "bold cyan", "aside": "yellow"}


def hole_lines(screen: Screen, result: HoleScore, rules: Ruleset, prize: str = "the hole") -> Lines:
    """How each entry was read and adjusted, and who won."""
    lines: Lines = []
    for player, entry in result.hole.entries.items():
        name = screen.text(player, "bold")
        role = " (ender)" if player == result.hole.ender else ""
        read_as = "hand" if entry.score else "total"
        if result.adjustments[player]:
            outcome = Text.assemble(
                f"{read_as} {entry.hand}, ", (f"scores {result.scores[player]}", "cyan")
            )
        else:
            outcome = Text.assemble(f"{read_as} ", (str(entry.hand), "cyan"))
        lines += screen.paragraph(Text.assemble(name, role, ": ", outcome))
        if entry.score:
            lines += grid_lines(screen, entry.score, brief=True)
        lines += note_lines(screen, entry_notes(entry, rules), indent=2)
        score = entry.hand
        for cause, after in result.adjustments[player]:
            reason = adjustment_reason(cause, player, result.hole)
            change = f"{capitalised(reason)}: {score} to {after}"
            lines += screen.paragraph(screen.text(change, "yellow"), "  ")
            score = after
    if any(result.adjustments.values()) or any(e.score for e in result.hole.entries.values()):
        lines += screen.paragraph(score_list(result.scores), "Scores: ")
    won = announce(result.winners, prize, result.decided_by)
    return lines + screen.paragraph(screen.text(won, "bold green"))


def _heading(screen: Screen, sheet: Sheet) -> Lines:
    title, *rules = sheet.heading
    lines = screen.title(title)
    return lines + [line for text in rules for line in screen.paragraph(screen.text(text, "dim"))]


def _widths(screen: Screen, sheet: Sheet, room: int, gap: int) -> list[int]:
    """Each player's column. Names fold if that lets everyone fit, and numbers never do."""
    seats = range(len(sheet.players))
    names = [max(3, screen.widest([name])) for name in sheet.players]
    numbers = [
        screen.widest(column) for column in zip(*(row.texts for row in sheet.rows), strict=True)
    ]

    def folded_at(limit: int) -> list[int]:
        return [max(min(names[seat], limit), numbers[seat]) for seat in seats]

    longest = room - gap
    for limit in range(longest, _SHORTEST_FOLDED_NAME - 1, -1):
        if sum(folded_at(limit)) + gap * len(seats) <= room:
            return folded_at(limit)
    return folded_at(max(longest, 3))


def _row_cells(row: Row, players: Sequence[str], band: slice) -> list[Cell]:
    style = _ROW_STYLES[row.kind]
    return [
        Text(text, "green" if player in row.winners else style)
        for player, text in zip(players[band], row.texts[band], strict=True)
    ]


def card_lines(screen: Screen, sheet: Sheet, *, blank: bool = False) -> Lines:
    """A row for each hole. Players who do not fit across the screen go in a table below."""
    gap = screen.drawn(" │ " if blank else "  ")
    first = screen.widest(["Hole", *(str(row.label) for row in sheet.rows)])
    room = screen.width - first
    widths = _widths(screen, sheet, room, len(gap))
    if blank:
        roomy = min(_ROOM_TO_WRITE, room // len(widths) - len(gap))
        widths = [max(width, roomy) for width in widths]
    lines = _heading(screen, sheet)
    for band in bands(widths, room - len(gap), len(gap)):
        sizes = [first, *widths[band]]
        joint = "─┼─" if blank else "──"
        rule = Text(screen.drawn(joint.join("─" * size for size in sizes)), "dim")
        names = [screen.text(name, "bold") for name in sheet.players[band]]
        lines += [Text(), *screen.row([Text("Hole", "bold"), *names], sizes, "right", gap)]
        previous = "heading"
        for row in sheet.rows:
            if blank or {row.kind, previous} - {"hole", "aside"}:
                lines.append(rule)
            label = Text(str(row.label), _ROW_STYLES[row.kind])
            lines += screen.row([label, *_row_cells(row, sheet.players, band)], sizes, "right", gap)
            previous = row.kind
        lines += [rule] if blank else []
    if sheet.remarks:
        lines += [Text(), *screen.title(" ".join(sheet.remarks))]
    return lines
