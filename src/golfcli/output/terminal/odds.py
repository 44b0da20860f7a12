"""A layout's chances on the terminal."""

from rich.text import Text

from golfcli.cards.layout import into_rows, spot_numbers
from golfcli.chances.deals import Spread
from golfcli.chances.outlook import Outlook
from golfcli.output.reports import LayoutOdds
from golfcli.output.terminal.breakdown import card_rows
from golfcli.output.terminal.screen import Lines, Screen, bands, indented
from golfcli.prose.results.odds import bars, caveats, compared_moves, percent, summary, verdicts
from golfcli.rules.model import Ruleset

_LONGEST_BAR = 40


def odds_lines(screen: Screen, odds: LayoutOdds) -> Lines:
    """A decision gets its verdict and the figures that decide it; anything else, a chart."""
    found, rules = odds.outlook, odds.rules
    lines = screen.title(f"{odds.label}: {rules.full_title}" if odds.label else rules.full_title)
    for text in verdicts(found, rules):
        lines += screen.paragraph(screen.text(text, "bold green"))
    lines += indented(_cards(screen, found, rules))
    if found.drawn or found.choice:
        rows = [(move, Text(total, "cyan")) for move, total in compared_moves(found, rules)]
        lines += screen.pairs(rows)
    else:
        lines += screen.paragraph(Text(" ".join(summary(found)), "bold cyan"))
        if len(found.spread.ways) > 1 and not found.contest:
            lines += [Text(), *_chart(screen, found.spread), Text()]
    for text in caveats(found, rules):
        lines += screen.paragraph(Text(text, "dim"))
    return lines


def _cards(screen: Screen, found: Outlook, rules: Ruleset) -> Lines:
    """The layout. Where a move is named, each card follows the number of its spot."""
    rows = card_rows(screen, found.showing)
    if found.drawn or found.choice:
        layout = found.showing.layout
        numbers = spot_numbers(len(layout.cards), layout.height, rules.order)
        rows = [
            [Text.assemble((f"{number}:", "dim"), card) for number, card in zip(*row, strict=True)]
            for row in zip(into_rows(numbers, layout.height), rows, strict=True)
        ]
    widths = [max(2, screen.widest(column)) for column in zip(*rows, strict=True)]
    lines = []
    for band in bands(widths, screen.width - 2, gap=2):
        for row in rows:
            lines += screen.row(row[band], widths[band], "right")
    return lines


def _chart(screen: Screen, spread: Spread) -> Lines:
    rows = bars(spread)
    labels = screen.widest(label for label, _ in rows)
    room = max(min(screen.width - labels - len("  100% ") - 1, _LONGEST_BAR), 1)
    tallest = max(chance for _, chance in rows)
    return [
        Text.assemble(
            f"  {label:>{labels}} {percent(chance):>4} ",
            (screen.drawn("█" * round(room * chance / tallest)), "cyan"),
        )
        for label, chance in rows
    ]
