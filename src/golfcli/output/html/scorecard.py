"""A scorecard that prints on one sheet."""

from collections.abc import Sequence

from golfcli.game.model import Game
from golfcli.game.standings import standings
from golfcli.output.html.chart import WIDTH, Curve, axes_for, height_for, line_chart
from golfcli.output.html.markup import document, tag
from golfcli.output.scorecard import Scorecard, ScorecardRow
from golfcli.prose.rules.summary import card_title

# What a printed sheet holds at full size. A larger card is shrunk to fit.
_SHEET_LINES, _SHEET_PLAYERS, _LINE_LETTERS = 38, 10, 95
_LINES_AROUND = 5  # for the title, the names and the remarks
_CHART_LINES_WIDE = 26  # the chart's width in lines of text, with room for its heading
_SMALLEST_SCALE = 0.3
_LEAST_PADDING, _MOST_PADDING = 0.05, 0.6  # in ems, above and below each number


def _fitting_one_sheet(card: Scorecard, rules: list[str], *, has_chart: bool) -> str:
    """The style that makes a card fill one printed sheet, and no more."""
    rules_lines = sum(len(text) // _LINE_LETTERS + 1 for text in rules)
    lines: float = _LINES_AROUND + rules_lines + len(card.rows)
    if has_chart:
        lines += _CHART_LINES_WIDE * height_for(len(card.players)) / WIDTH
    scale = min(1, _SHEET_LINES / lines, _SHEET_PLAYERS / len(card.players))
    spare_lines_a_row = (_SHEET_LINES - lines) / (len(card.rows) + 1)
    padding = min(_MOST_PADDING, max(_LEAST_PADDING, spare_lines_a_row * _MOST_PADDING))
    return f"font-size: {max(scale, _SMALLEST_SCALE):.0%}; --room: {padding:.2f}em"


def _card_row(row: ScorecardRow, players: Sequence[str]) -> str:
    cells = [tag("th", row.label)]
    for player, text in zip(players, row.texts, strict=True):
        cells.append(tag("td", text, "won" if player in row.winners else ""))
    return f'<tr class="{row.kind}">{"".join(cells)}</tr>'


def _running_totals(game: Game) -> list[str]:
    """A chart with its heading, unless there is no hole to show."""
    now = standings(game)
    rows = now.rows
    if not rows or game.totals_only:
        return []
    series = []
    for seat, player in enumerate(game.players):
        totals = now.running_totals(player)
        points = {n: total for n, total in enumerate(totals, 1) if player in rows[n - 1].scores}
        series.append(Curve(player, {0: 0, **points}, look=seat))
    axes = axes_for(series, list(map(str, range(len(rows) + 1))), "Hole")
    about = "Running totals: lower is better"
    return [tag("h3", about), line_chart(series, axes, about)]


def card_html(card: Scorecard) -> str:
    title, rules = card_title(card.rules), card.heading
    names = "".join(tag("th", name) for name in ["Hole", *card.players])
    chart = _running_totals(card.game)
    style = _fitting_one_sheet(card, rules, has_chart=bool(chart))
    body = [f'<main style="{style}">', tag("h1", title)]
    body += [tag("p", text, "rules") for text in rules]
    body += ['<div class="wide"><table class="scores">', f"<tr>{names}</tr>"]
    body += [_card_row(row, card.players) for row in card.rows]
    body.append("</table></div>")
    if card.remarks:
        body.append(tag("p", " ".join(card.remarks)))
    return document(title, [*body, *chart, "</main>"])
