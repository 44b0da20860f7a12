"""A scorecard on the terminal."""

from collections.abc import Sequence
from itertools import chain

from rich.text import Text

from golfcli.output.scorecard import Row, Scorecard
from golfcli.output.terminal.screen import Cell, Lines, Screen, bands
from golfcli.prose.rules.summary import card_rules, card_title
from golfcli.rules.model import Ruleset

_SHORTEST_FOLDED_NAME = 8
_ROOM_TO_WRITE = 10
_ROW_STYLES = {
    "hole": "",
    "subtotal": "cyan",
    "total": "bold cyan",
    "aside": "yellow",
    "standing": "",
}


def _heading(screen: Screen, rules: Ruleset, brief: bool) -> Lines:
    title = card_title(rules)
    if not brief:
        details = (screen.paragraph(screen.text(text, "dim")) for text in card_rules(rules))
        return [*screen.title(title), *chain.from_iterable(details), Text()]
    forms = [f"{title} ({', '.join(rules.changes)})", f"{title}, with house rules"] * bool(
        rules.changes
    )
    return screen.title(
        next((form for form in forms if screen.widest([form]) <= screen.width), title)
    )


def _widths(screen: Screen, card: Scorecard, room: int, gap: int) -> list[int]:
    """Each player's column. Names fold if that lets everyone fit, and numbers never do."""
    seats = range(len(card.players))
    names = [max(3, screen.widest([name])) for name in card.players]
    numbers = [
        screen.widest(column) for column in zip(*(row.texts for row in card.rows), strict=True)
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


def card_lines(screen: Screen, card: Scorecard, *, brief: bool = False) -> Lines:
    """A row for each hole. Players who do not fit across the screen go in a table below."""
    blank = card.blank
    gap = screen.drawn(" │ " if blank else "  ")
    first = screen.widest(["Hole", *(str(row.label) for row in card.rows)])
    room = screen.width - first
    widths = _widths(screen, card, room, len(gap))
    if blank:
        roomy = min(_ROOM_TO_WRITE, room // len(widths) - len(gap))
        widths = [max(width, roomy) for width in widths]
    lines = _heading(screen, card.rules, brief)
    for band in bands(widths, room - len(gap), len(gap)):
        sizes = [first, *widths[band]]
        joint = "─┼─" if blank else "──"
        rule = Text(screen.drawn(joint.join("─" * size for size in sizes)), "dim")
        names = [screen.text(name, "bold") for name in card.players[band]]
        lines += [
            *[Text()] * (band.start > 0),
            *screen.row([Text("Hole", "bold"), *names], sizes, "right", gap),
        ]
        previous = "heading"
        for row in card.rows:
            if blank or (row.kind != "standing" and {row.kind, previous} - {"hole", "aside"}):
                lines.append(rule)
            label = Text(str(row.label), _ROW_STYLES[row.kind])
            lines += screen.row([label, *_row_cells(row, card.players, band)], sizes, "right", gap)
            previous = row.kind
        lines += [rule] if blank else []
    if card.remarks:
        lines += [*[Text()] * (not brief), *screen.title(" ".join(card.remarks))]
    return lines
