"""A layout's chances on the terminal."""

from itertools import chain

from rich.text import Text

from golfcli.chances.deals import Spread
from golfcli.chances.outlook import Outlook
from golfcli.output.terminal.breakdown import card_rows
from golfcli.output.terminal.screen import Lines, Screen, bands, indented
from golfcli.prose.results.odds import bars, caveats, contest_lines, figure, percent, summary
from golfcli.rules.model import Ruleset

_LONGEST_BAR = 40


def odds_lines(screen: Screen, found: Outlook, rules: Ruleset, title: str) -> Lines:
    lines = screen.title(title)
    rows = card_rows(screen, found.showing)
    widths = [max(2, screen.widest(column)) for column in zip(*rows, strict=True)]
    for band in bands(widths, screen.width - 2, gap=2) if rows else ():
        lines += indented(
            [line for row in rows for line in screen.row(row[band], widths[band], "right")]
        )
    lines += screen.paragraph(Text(" ".join(summary(found)), "bold cyan"))
    if len(found.spread.ways) > 1:
        lines += [Text(), *_chart(screen, found.spread)]
    if found.drawn:
        lines += [
            Text(),
            *screen.title(f"Expected total with the {found.drawn}"),
            *_moves(screen, found),
        ]
    if found.contest:
        lines += [
            Text(),
            *chain.from_iterable(map(screen.title, contest_lines(found.contest, rules))),
        ]
    return [
        *lines,
        Text(),
        *chain.from_iterable(screen.paragraph(Text(t, "dim")) for t in caveats(found, rules)),
    ]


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
        place = "throw it away"
        if option.spot is not None:
            place = f"{layout.spot_name(option.spot)}, for {layout.cards[option.spot]}"
        out = ("  takes you out" * option.goes_out, "yellow")
        rows.append((place, Text.assemble((text.rjust(screen.widest(figures)), "cyan"), out)))
    return screen.pairs(rows, ["  "] * len(rows))
