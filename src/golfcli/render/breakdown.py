"""A scored layout on the terminal."""

from collections.abc import Iterable

from rich.text import Text

from golfcli.prose.slips import layout_notes
from golfcli.render.screen import Cell, Lines, Screen, bands, indented
from golfcli.render.working import column_sums, remarks
from golfcli.rules.model import Ruleset
from golfcli.scoring import Score

_INDENT = 2


def _card_rows(screen: Screen, score: Score) -> list[list[Cell]]:
    layout, matched = score.layout, score.matched_spots

    def cell(spot: int) -> Text:
        card = layout.cards[spot]
        text = screen.text(card.with_glyph if screen.has_glyphs else str(card), "bold")
        if card.colour == "red":
            text.stylize("red")
        if spot in matched:
            text.stylize("underline")
        return text

    spots = range(len(layout.cards))
    return [[cell(spot) for spot in spots[row :: layout.height]] for row in range(layout.height)]


def _table(screen: Screen, score: Score, brief: bool) -> Lines:
    """The grid over its column scores, in the fullest form that fits."""
    if not score.layout.cards:
        return screen.paragraph("No cards.")
    room = screen.width - _INDENT
    cards = _card_rows(screen, score)
    scores: list[Cell] = [Text(str(points), "cyan") for points in score.columns]
    forms = [([*cards, scores], 3), ([*cards, scores], 1)]
    if score.layout.height > 1 and not brief:
        numbers = range(1, score.layout.width + 1)
        sums = [Text(s, "green" if s.isalpha() else "dim") for s in column_sums(score)]
        tight = [Text(text.plain.replace(" ", ""), text.style) for text in sums]
        forms[:0] = [
            ([[Text(f"Column {n}", "dim") for n in numbers], *cards, [*sums], scores], 3),
            ([[Text(f"Col {n}", "dim") for n in numbers], *cards, [*tight], scores], 2),
        ]
    for rows, gap in forms:
        widths = [max(2, screen.widest(column)) for column in zip(*rows, strict=True)]
        if len(parts := list(bands(widths, room, gap))) == 1:
            break
    lines: Lines = []
    for band in parts:
        lines += [Text()] if lines else []
        for row in rows:
            lines += screen.row(row[band], widths[band], "center", " " * gap)
    return lines


def grid_lines(screen: Screen, score: Score, *, brief: bool = False) -> Lines:
    lines = indented(_table(screen, score, brief), _INDENT)
    for remark in remarks(score):
        lines += screen.paragraph(screen.text(remark, "green"), " " * _INDENT)
    return lines


def total_line(total: int, aside: str = "") -> Text:
    return Text.assemble(" " * _INDENT, (f"Total {total}", "bold cyan"), aside)


def note_lines(screen: Screen, notes: Iterable[str], indent: int = 0) -> Lines:
    lead = Text.assemble(" " * indent, ("Note: ", "yellow"))
    return [line for note in notes for line in screen.paragraph(note, lead)]


def breakdown(
    screen: Screen, score: Score, rules: Ruleset, title: str, before: Score | None = None
) -> Lines:
    """The whole answer for one layout. `before` is its score ahead of a swap."""
    lines = screen.title(title)
    lines += [*grid_lines(screen, score), total_line(score.total)]
    if before:
        swaps = zip(before.layout.cards, score.layout.cards, strict=True)
        swapped = (
            ", ".join(f"{old} for {new}" for old, new in swaps if old != new) or "like for like"
        )
        change = f"{before.total} to {score.total} ({score.total - before.total:+})"
        lines += screen.paragraph(f"Swapping {swapped}: {change}", " " * _INDENT)
    return lines + note_lines(screen, layout_notes(score, rules))
