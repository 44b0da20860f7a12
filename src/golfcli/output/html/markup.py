"""The frame and the style that every page shares. All text is escaped here."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape as _text

_STYLE = """
@page { margin: 14mm; }
body { font: 11pt/1.4 system-ui, sans-serif; color: #111; background: #fff; max-width: 46em;
  margin: 1.5em auto; padding: 0 1em; overflow-wrap: anywhere; }
h1 { font-size: 1.7em; margin: 0 0 .3em; }
h2 { font-size: 1.1em; margin: 1.1em 0 .3em; border-bottom: 1px solid #bbb; }
p, ul { margin: .25em 0; }
ul { padding-left: 1.2em; }
section, tr { break-inside: avoid; }
table { border-collapse: collapse; margin: .5em 0; }
th, td { padding: .15em .7em; vertical-align: top; }
.list th { text-align: left; padding-left: 0; overflow-wrap: normal; }
.short { font-size: 1.15em; }
.short th { white-space: nowrap; }
.short tr > * { border-top: 1px solid #bbb; padding-block: .5em; }
.grid { border-collapse: separate; border-spacing: .3em; text-align: center; }
.grid td { padding: 0 .3em; }
.grid .card { border: 1px solid #555; border-radius: .3em; padding: .5em .3em; min-width: 1.8em; }
.red { color: #b00; }
.changed { background: #fff3c4; }
.rules { font-size: .85em; }
.scores { width: 100%; table-layout: fixed; text-align: center; }
.scores tr > * { border: 1px solid #555; padding: var(--room) .2em; }
.total, .subtotal, .won { font-weight: bold; }
.total > * { border-top-width: 2px; }
h3 { font-size: 1em; margin: 1em 0 .2em; }
h2, h3 { break-after: avoid; }
.figures, .games { width: 100%; margin: .6em 0; font-variant-numeric: tabular-nums; }
.figures tr > *, .games tr > * { border-bottom: 1px solid #ddd; padding: .25em .3em; }
.figures thead th, .games thead th { font-size: .85em; vertical-align: bottom;
  border-color: #555; overflow-wrap: normal; }
.figures { text-align: right; break-inside: avoid; }
.figures td { white-space: nowrap; }
.figures th:first-child, .games { text-align: left; }
.figures tbody th, .games .won { min-width: 5.8em; }
.games .score { display: inline-block; }
.meetings tr > * { padding-inline: .2em; }
.games .date { width: 6.6em; }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20em, 100%), 1fr)); }
.chart { display: block; width: 100%; max-width: 32em; margin: .3em 0; break-inside: avoid; }
.chart text { font-size: 11px; fill: #111; stroke: none; }
.chart polyline { fill: none; stroke-width: 1.4; stroke-linejoin: round; }
.chart .level { stroke: #ddd; }
.chart .lead { stroke: #999; stroke-width: .4; }
@media screen and (max-width: 30em) {
  body { padding: 0 .5em; }
  .figures, .games { font-size: .8em; }
  .games tr { display: grid; grid-template-columns: 3.2em 7em 1fr; }
  .games tr > * { border: none; }
  .games tr > :last-child { grid-column: 1 / -1; border-bottom: 1px solid #ddd; padding-top: 0; }
  .wide { overflow-x: auto; }
  .scores { table-layout: auto; overflow-wrap: normal; }
}
@media print { body { margin: 0; padding: 0; max-width: none; } }
"""


def document(title: str, body: Iterable[str]) -> str:
    head = [
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{_text(title)}</title>\n<style>{_STYLE}</style>\n</head>\n<body>",
    ]
    return "\n".join([*head, *body, "</body>\n</html>\n"])


def tag(name: str, text: object, style: str = "") -> str:
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{_text(str(text))}</{name}>"


def score_list(totals: Mapping[str, int]) -> str:
    """Each total stays after its name, even one that runs from right to left."""
    pairs = [f"{tag('bdi', name)}\u00a0{total}" for name, total in totals.items()]
    return '<span class="score">' + ',</span> <span class="score">'.join(pairs) + "</span>"


def table(rows: Iterable[Iterable[str]], style: str, headings: Sequence[str] = ()) -> str:
    """A table of finished cells. Any `headings` are text, and are repeated on each printed page."""
    body = "\n".join(f"<tr>{''.join(row)}</tr>" for row in rows)
    if headings:
        head = "".join(tag("th", heading) for heading in headings)
        body = f"<thead><tr>{head}</tr></thead>\n<tbody>\n{body}\n</tbody>"
    return f'<table class="{style}">\n{body}\n</table>'
