"""The season as a page to send round."""

from collections.abc import Iterator, Sequence
from datetime import date
from math import ceil

from golfcli.game.season import PlayerRecord, Ranking, Season
from golfcli.output.html.chart import Curve, axes_for, line_chart
from golfcli.output.html.markup import document, score_list, table, tag
from golfcli.output.season import figures_table, winners_of
from golfcli.prose.results.season import how_ranked, known_as
from golfcli.text.english import counted, listing

_OF_GAMES = ("Place", "Games", "Games won", "Average game", "Best game", "Worst game")
_OF_HOLES = ("Holes", "Holes won", "Average hole", "Best hole")
_OF_ENDERS = ("Holes ended", "Holes ended, beaten")
_ENDERS_NOTE = (
    "Holes ended counts those in which the player went out, knocked or called. "
    "They were beaten if another hand was lower."
)
# For a season of up to so many games, the lines that one chart can hold and still be read.
_LINES_THAT_FIT = {3: 12, 12: 6, 40: 3}
_LETTERS_THAT_FIT = 28  # in the names across a table


def season_html(season: Season) -> str:
    period = _period(season)
    body = [tag("h1", season.title), tag("p", period)]
    titles = {kept.game.rules.name: kept.game.rules.title for kept in season.games}
    for ranking in season.rankings:
        body += [tag("h2", titles[ranking.variant]), *_rankings(ranking)]
        body += [*_head_to_head(ranking.records), *_charts(ranking.records)]
    if season.games:
        body += [tag("h2", "The games"), _games(season, with_variants=len(titles) > 1)]
    return document(f"{season.title}: {period}", body)


def _period(season: Season) -> str:
    """The days that were asked for, or else those of the first game and the last."""
    days = [kept.day.day_first for kept in season.games if kept.day and kept.day.is_clear]
    since, until = season.period
    first = min(days, default=None) if since == date.min else since
    last = max(days, default=None) if until == date.max else until
    games = counted(len(season.games), "game")
    if first and first == last:
        return f"{games} on {first}"
    limits = [f"{word} {day}" for word, day in (("from", first), ("to", last)) if day]
    return " ".join([games, *limits])


def _rankings(ranking: Ranking) -> Iterator[str]:
    records = ranking.records
    yield _figures(records, _OF_GAMES)
    yield tag("p", how_ranked(ranking), "rules")
    with_holes = [record for record in records if record.scores]
    if any(record.went_out is not None for record in records):
        yield _figures(with_holes, _OF_HOLES + _OF_ENDERS)
        yield tag("p", _ENDERS_NOTE, "rules")
    elif with_holes:
        yield _figures(with_holes, _OF_HOLES)


def _figures(records: Sequence[PlayerRecord], headings: Sequence[str]) -> str:
    head, *body = figures_table(records, headings)
    rows = [[tag("th", name), *(tag("td", cell) for cell in cells)] for name, *cells in body]
    return table(rows, "figures", head)


def _head_to_head(records: Sequence[PlayerRecord]) -> Iterator[str]:
    """Beyond a few players, the columns go by number, since their names would not fit a phone."""
    met = [record for record in records if record.ahead_of]
    if not met:
        return
    names = [record.name for record in met]
    is_numbered = len("".join(names)) > _LETTERS_THAT_FIT
    rows = []
    for number, record in enumerate(met, 1):
        label = tag("th", f"{number}.\u00a0{record.name}" if is_numbered else record.name)
        rows.append([label, *(tag("td", record.ahead_of.get(name, "\u2013")) for name in names)])
    columns = [f"{number}." for number in range(1, len(met) + 1)] if is_numbered else names
    yield tag("h3", "Head to head")
    yield tag("p", "The games in which each row's player finished ahead of each column's.", "rules")
    yield f'<div class="wide">{table(rows, "figures meetings", ["Player", *columns])}</div>'


def _charts(records: Sequence[PlayerRecord]) -> Iterator[str]:
    """The totals from game to game: in one chart, or in several on the same scale."""
    numbers = sorted({number for record in records for number in record.totals})
    if not numbers:
        return
    places = {number: place for place, number in enumerate(numbers)}
    series = [
        Curve(record.name, {places[n]: total for n, total in record.totals.items()}, look=0)
        for record in records
        if record.totals
    ]
    axes = axes_for(series, list(map(str, numbers)), "Game")
    most = next((lines for games, lines in _LINES_THAT_FIT.items() if len(numbers) <= games), 1)
    size = ceil(len(series) / ceil(len(series) / most))  # so that the charts are equally full
    yield tag("h3", "Each game's total: lower is better")
    yield '<div class="charts">'
    for start in range(0, len(series), size):
        lines = [each._replace(look=look) for look, each in enumerate(series[start : start + size])]
        yield line_chart(lines, axes, f"Each game's total for {listing(s.name for s in lines)}")
    yield "</div>"


def _games(season: Season, *, with_variants: bool) -> str:
    rows = []
    for (game, _, number, day), now in zip(season.games, season.results, strict=True):
        variant = tag("span", f"{game.rules.title}: ") if with_variants else ""
        rows.append(
            [
                tag("td", number),
                tag("td", known_as(game, day), "date"),
                tag("td", winners_of(now), "won"),
                f"<td>{variant}{score_list(now.totals)}</td>",
            ]
        )
    return table(rows, "games", ["Game", "Date", "Winner", "Totals for the game"])
