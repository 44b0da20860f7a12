"""The rules and the scorecard as one self-contained HTML page that prints well."""

from collections.abc import Iterable, Iterator
from html import escape as _text
from itertools import groupby

from golfcli.cards.layout import into_rows
from golfcli.output.scorecard import Scorecard
from golfcli.prose.page.full import Drawing, Line, Page, Section
from golfcli.prose.results.breakdown import column_sums, remarks
from golfcli.prose.rules.summary import card_rules, card_title
from golfcli.scoring.score import Score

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
@media print { body { margin: 0; padding: 0; max-width: none; } }
"""
# What a printed sheet holds at full size. A larger card is shrunk to fit.
_SHEET_LINES, _SHEET_PLAYERS, _LINE_LETTERS = 38, 10, 95


def _document(title: str, body: Iterable[str]) -> str:
    head = [
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{_text(title)}</title>\n<style>{_STYLE}</style>\n</head>\n<body>",
    ]
    return "\n".join([*head, *body, "</body>\n</html>\n"])


def _tag(name: str, text: object, style: str = "") -> str:
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{_text(str(text))}</{name}>"


def _table(rows: Iterable[Iterable[str]], style: str) -> str:
    body = "\n".join(f"<tr>{''.join(row)}</tr>" for row in rows)
    return f'<table class="{style}">\n{body}\n</table>'


def rules_html(page: Page) -> str:
    body = [_tag("h1", page.title), *(_tag("p", text) for text in page.intro)]
    for section in page.sections:
        heading = [_tag("h2", section.title)] * bool(section.title)
        body += ["<section>", *heading, *_items(section), "</section>"]
    return _document(page.title, body)


def _marked(name: str, text: str, line: Line) -> str:
    return _tag(name, text + " *" * line.changed, "changed" * line.changed)


def _items(section: Section) -> Iterator[str]:
    for is_list, run in groupby(
        section.items, lambda i: bool(i.label) if isinstance(i, Line) else None
    ):
        items = list(run)
        lines = [item for item in items if isinstance(item, Line)]
        if is_list:
            rows = ([_marked("th", line.label, line), _tag("td", line.text)] for line in lines)
            yield _table(rows, "list" if section.title else "list short")
        elif lines:
            yield "\n".join(["<ul>", *(_marked("li", line.text, line) for line in lines), "</ul>"])
        for item in items:
            if isinstance(item, Drawing):
                yield _table(
                    ([_tag("td", spot, "card") for spot in row] for row in item.rows), "grid"
                )
            elif isinstance(item, Score):
                yield from _example(item)


def _example(score: Score) -> Iterator[str]:
    layout = score.layout
    cards = tuple(
        _tag("td", c.with_glyph, "card red" if c.colour == "red" else "card") for c in layout.cards
    )
    sums = [[_tag("td", text) for text in column_sums(score)]] * (layout.height > 1)
    scores = [_tag("th", points) for points in score.columns]
    yield _table([*into_rows(cards, layout.height), *sums, scores], "grid")
    yield from (_tag("p", remark) for remark in remarks(score))
    yield _tag("p", f"Total {score.total}", "total")


def card_html(card: Scorecard) -> str:
    title, rules = card_title(card.rules), card_rules(card.rules)
    lines = len(card.rows) + 5 + sum(len(text) // _LINE_LETTERS + 1 for text in rules)
    scale = max(min(1, _SHEET_LINES / lines, _SHEET_PLAYERS / len(card.players)), 0.3)
    room = min(0.6, max(0.05, (_SHEET_LINES - lines) / (len(card.rows) + 1) * 0.6))
    rows = [f"<tr>{''.join(_tag('th', name) for name in ['Hole', *card.players])}</tr>"]
    for row in card.rows:
        named = zip(card.players, row.texts, strict=True)
        cells = "".join(_tag("td", text, "won" * (name in row.winners)) for name, text in named)
        rows.append(f'<tr class="{row.kind}">{_tag("th", row.label)}{cells}</tr>')
    return _document(
        title,
        [
            f'<main style="font-size: {scale:.0%}; --room: {room:.2f}em">',
            _tag("h1", title),
            *(_tag("p", text, "rules") for text in rules),
            *['<table class="scores">', *rows, "</table>"],
            *[_tag("p", " ".join(card.remarks))] * bool(card.remarks),
            "</main>",
        ],
    )
