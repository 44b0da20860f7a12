"""A layout's chances on the terminal."""

from rich.text import Text

from golfcli.chances.deals import Spread
from golfcli.chances.outlook import Outlook
from golfcli.output.reports import LayoutOdds
from golfcli.output.terminal.breakdown import card_rows
from golfcli.output.terminal.screen import Lines, Screen, bands, indented
from golfcli.prose.results.odds import (
    bars,
    caveats,
    choice_rows,
    contest_lines,
    figure,
    going_out,
    percent,
    place_of,
    summary,
    verdicts,
)

_LONGEST_BAR = 40


def odds_lines(screen: Screen, odds: LayoutOdds) -> Lines:
    found, rules = odds.outlook, odds.rules
    lines = screen.title(f"{odds.label}: {rules.full_title}" if odds.label else rules.full_title)
    for text in verdicts(found):
        lines += screen.paragraph(screen.text(text, "bold green"))
    lines += indented(_cards(screen, found))
    lines += screen.paragraph(Text(" ".join(summary(found)), "bold cyan"))
    if len(found.spread.ways) > 1 and not (found.drawn or found.choice):
        lines += [Text(), *_chart(screen, found.spread)]
    if found.drawn:
        lines += [Text(), *screen.title(f"Expected total with the {found.drawn}")]
        lines += _moves(screen, found)
    if found.choice:
        lines += [Text(), *screen.title("Expected total after this turn")]
        rows = choice_rows(found.choice, found.showing.layout)
        lines += screen.pairs([(way, Text(text, "cyan")) for way, text in rows], ["  ", "  "])
    if ways_out := _ways_out(screen, found):
        lines += [Text(), *screen.title("If you go out"), *ways_out]
    elif found.contest:
        lines.append(Text())
        for text in contest_lines(found.contest, rules):
            lines += screen.title(text)
    lines.append(Text())
    for text in caveats(found, rules):
        lines += screen.paragraph(Text(text, "dim"))
    return lines


def _cards(screen: Screen, found: Outlook) -> Lines:
    rows = card_rows(screen, found.showing)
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


def _moves(screen: Screen, found: Outlook) -> Lines:
    layout = found.showing.layout
    figures = [figure(option.expected, option.margin) for option in found.options]
    rows = []
    for option, text in zip(found.options, figures, strict=True):
        outcome = Text.assemble((text.rjust(screen.widest(figures)), "cyan"))
        if option.goes_out:
            outcome.append("  takes you out", "yellow")
        rows.append((place_of(option.spot, layout), outcome))
    return screen.pairs(rows, ["  "] * len(rows))


def _ways_out(screen: Screen, found: Outlook) -> Lines:
    rows = [
        (place_of(option.spot, found.showing.layout), going_out(option.contest))
        for option in found.options
        if option.contest
    ]
    return screen.pairs(rows, ["  "] * len(rows))
