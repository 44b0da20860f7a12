"""A scorecard on the terminal."""

from collections.abc import Sequence

from rich.text import Text

from golfcli.output.scorecard import Scorecard, ScorecardRow
from golfcli.output.terminal.screen import Cell, Lines, Screen, bands
from golfcli.prose.rules.summary import card_title

_SHORTEST_FOLDED_NAME = 8
_ROOM_TO_WRITE = 10
_ROW_STYLES = {
    "hole": "",
    "subtotal": "cyan",
    "total": "bold cyan",
    "aside": "yellow",
    "standing": "",
}


def _heading(screen: Screen, card: Scorecard, brief: bool) -> Lines:
    rules, title = card.rules, card_title(card.rules)
    if not brief:
        lines = screen.title(title)
        for text in card.heading:
            lines += screen.paragraph(screen.text(text, "dim"))
        return [*lines, Text()]
    if changes := rules.changes_beyond_title:
        for longer in (f"{title} ({', '.join(changes)})", f"{title}, with house rules"):
            if screen.widest([longer]) <= screen.width:
                return screen.title(longer)
    return screen.title(title)


def _widths(screen: Screen, card: Scorecard, room: int, gap: int) -> list[int]:
    """The width of each player's column. Names fold if that lets everyone fit; numbers never do."""
    seats = range(len(card.players))
    names = [max(3, screen.widest([name])) for name in card.players]
    columns = zip(*(row.unmarked_texts for row in card.rows), strict=True)
    numbers = [screen.widest(column) for column in columns]

    def folded_at(limit: int) -> list[int]:
        return [max(min(names[seat], limit), numbers[seat]) for seat in seats]

    longest = room - gap
    for limit in range(longest, _SHORTEST_FOLDED_NAME - 1, -1):
        if sum(folded_at(limit)) + gap * len(seats) <= room:
            return folded_at(limit)
    return folded_at(max(longest, 3))


def _row_cells(row: ScorecardRow, players: Sequence[str], band: slice) -> list[Cell]:
    style = _ROW_STYLES[row.kind]
    return [
        Text(text, "green" if player in row.winners else style)
        for player, text in zip(players[band], row.unmarked_texts[band], strict=True)
    ]


def _mark_missed(line: Text, missed: Sequence[bool], sizes: Sequence[int], gap: int) -> None:
    """Put each * in the gap after its number, so that the digits stay in line."""
    end = sizes[0]
    for is_missed, size in zip(missed, sizes[1:], strict=False):
        end += gap + size
        if is_missed:
            line.plain = f"{line.plain[:end]}*{line.plain[end + 1 :]}"


def card_lines(screen: Screen, card: Scorecard, *, brief: bool = False) -> Lines:
    """A row for each hole. Players who do not fit across the screen go in a table below."""
    blank = card.blank
    gap = screen.drawn(" │ " if blank else "  ")
    first = screen.widest(["Hole", *(str(row.label) for row in card.rows)])
    room = screen.width - first
    if any(any(row.missed) for row in card.rows):
        room -= len("*")
    widths = _widths(screen, card, room, len(gap))
    if blank:
        roomy = min(_ROOM_TO_WRITE, room // len(widths) - len(gap))
        widths = [max(width, roomy) for width in widths]
    lines = _heading(screen, card, brief)
    for band in bands(widths, room - len(gap), len(gap)):
        sizes = [first, *widths[band]]
        joint = "─┼─" if blank else "──"
        rule = Text(screen.drawn(joint.join("─" * size for size in sizes)), "dim")
        names = [screen.text(name, "bold") for name in card.players[band]]
        if band.start > 0:
            lines.append(Text())
        lines += screen.row([Text("Hole", "bold"), *names], sizes, "right", gap)
        previous = None
        for row in card.rows:
            if blank or _starts_a_part(row, previous):
                lines.append(rule)
            label = Text(str(row.label), _ROW_STYLES[row.kind])
            lines += screen.row([label, *_row_cells(row, card.players, band)], sizes, "right", gap)
            _mark_missed(lines[-1], row.missed[band], sizes, len(gap))
            previous = row
        if blank:
            lines.append(rule)
    if card.remarks:
        if not brief:
            lines.append(Text())
        lines += screen.title(" ".join(card.remarks))
    return lines


def _starts_a_part(row: ScorecardRow, previous: ScorecardRow | None) -> bool:
    """Whether a line goes above this row: under the names, and on both sides of a sum."""
    if previous is None:
        return True
    if row.kind == "standing":
        return False
    return not {row.kind, previous.kind} <= {"hole", "aside"}
