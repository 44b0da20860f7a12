"""A scored layout on the terminal."""

from collections.abc import Iterable, Iterator

from rich.text import Text

from golfcli.cards.layout import into_rows
from golfcli.output.reports import AnswerWriter, Stream
from golfcli.output.terminal.screen import Align, Cell, Lines, Screen, bands, indented
from golfcli.prose.results.breakdown import column_sums, remarks
from golfcli.prose.results.notes import layout_notes
from golfcli.rules.model import Ruleset
from golfcli.scoring.score import Score

_INDENT = 2


def card_rows(screen: Screen, score: Score) -> list[list[Text]]:
    layout, matched = score.layout, score.matched_spots

    def cell(spot: int) -> Text:
        card = layout.cards[spot]
        text = screen.text(card.with_glyph if screen.has_glyphs else str(card), "bold")
        if card.colour == "red":
            text.stylize("red")
        if spot in matched:
            text.stylize("underline")
        return text

    cells = tuple(map(cell, range(len(layout.cards))))
    return [list(row) for row in into_rows(cells, layout.height)]


def _forms(screen: Screen, score: Score, brief: bool) -> Iterator[tuple[list[list[Cell]], int]]:
    """Each form of the table, from the fullest down: its rows, and the gap between columns."""
    layout = score.layout
    cards: list[list[Cell]] = [list(row) for row in card_rows(screen, score)]
    scores: list[Cell] = [Text(str(points), "cyan") for points in score.columns]
    if layout.height > 1 and not brief:
        sums = column_sums(score)
        for word, space, gap in (("Column", " ", 3), ("Col", "", 2)):
            heads: list[Cell] = [Text(f"{word} {n + 1}", "dim") for n in range(layout.width)]
            working: list[Cell] = [
                Text(text.replace(" ", space), "green" if text.isalpha() else "dim")
                for text in sums
            ]
            yield [heads, *cards, working, scores], gap
    # With no working between them, a rule keeps the scores from passing for cards.
    rule: list[Cell] = [Text(screen.drawn("──"), "dim")] * layout.width
    at_face_value = list(map(str, layout.cards)) == list(map(str, score.columns))
    for gap in (3, 1):
        yield cards if at_face_value else [*cards, rule, scores], gap


def _table(screen: Screen, score: Score, brief: bool) -> Lines:
    if not score.layout.cards:
        return screen.paragraph("No cards.")
    for rows, gap in _forms(screen, score, brief):
        widths = [max(2, screen.widest(column)) for column in zip(*rows, strict=True)]
        if len(parts := list(bands(widths, screen.width - _INDENT, gap))) == 1:
            break
    align: Align = "center" if len(rows) > score.layout.height + 2 else "right"
    lines: Lines = []
    for band in parts:
        if lines:
            lines.append(Text())
        for row in rows:
            lines += screen.row(row[band], widths[band], align, " " * gap)
    return lines


def grid_lines(screen: Screen, score: Score, *, brief: bool = False) -> Lines:
    lines = indented(_table(screen, score, brief), _INDENT)
    for remark in remarks(score):
        lines += screen.paragraph(screen.text(remark, "green"), " " * _INDENT)
    return lines


def total_line(total: int) -> Text:
    return Text.assemble(" " * _INDENT, (f"Total {total}", "bold cyan"))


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
        changes = [f"{old} for {new}" for old, new in swaps if old != new]
        swapped = ", ".join(changes) or "like for like"
        change = f"{before.total} to {score.total} ({score.total - before.total:+})"
        lines += screen.paragraph(f"Swapping {swapped}: {change}", " " * _INDENT)
    return lines + note_lines(screen, layout_notes(score, rules))


def answer_writer(stream: Stream) -> AnswerWriter:
    screen, rules = Screen(), stream.rules
    gap = "\n" if stream.has_many else ""

    def answer(_line: int, label: str | None, score: Score, before: Score | None) -> str:
        heading = f"{label}: {rules.full_title}" if label else rules.full_title
        return screen.render(breakdown(screen, score, rules, heading, before)) + gap

    return AnswerWriter(answer, refusal=lambda _record, _error: f"error{gap}")
