"""Showing a game, and what a command did to it."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from golfcli.cli.errors import after_saving, tell
from golfcli.errors import GolfError
from golfcli.game.edit import hole_numbered
from golfcli.game.model import Game
from golfcli.game.standings import CardRow, standings
from golfcli.game.store import Replaced
from golfcli.output.csv import csv_table
from golfcli.output.html import card_html
from golfcli.output.json.game import game_data, row_data
from golfcli.output.json.score import to_json
from golfcli.output.markdown import card_page
from golfcli.output.scorecard import Scorecard, scorecard
from golfcli.output.terminal.hole import brief_lines, hole_lines, missed_lines
from golfcli.output.terminal.scorecard import card_lines
from golfcli.output.terminal.screen import Lines, Screen
from golfcli.prose.results.changes import hole_outcome
from golfcli.prose.rules.setup import check_table_size
from golfcli.prose.rules.summary import card_rules, card_title
from golfcli.text.normalise import printable


def change_lines(
    screen: Screen,
    game: Game,
    headline: str,
    details: Iterable[str] = (),
    row: CardRow | None = None,
) -> Lines:
    """Say what was done, show the hole that it was done to, and then the card."""
    lines = screen.title(headline)
    lines += [line for text in details for line in screen.paragraph(text)]
    lines += brief_lines(screen, row, game.rules) if row else []
    return [*lines, screen.text(""), *card_lines(screen, scorecard(game), brief=True)]


def show_change(
    game: Game,
    headline: str,
    as_json: bool = False,
    details: Iterable[str] = (),
    row: CardRow | None = None,
    saved: str = "the change",
) -> None:
    with after_saving(saved):
        if as_json:
            print(to_json({**game_data(game), "change": [headline, *details]}))
        else:
            screen = Screen()
            screen.show(change_lines(screen, game, printable(headline), details, row))


def show_added(game: Game, number: int, as_json: bool = False) -> None:
    row = standings(game).row(number)
    headline = f"Added hole {number}. {hole_outcome(row, game.rules)}"
    show_change(game, headline, as_json, row=row, saved=f"hole {number}")


def show_undone(before: Game, game: Game, as_json: bool = False) -> None:
    last = len(before.holes)
    show_change(game, f"Took off hole {last}, which was:", as_json, row=standings(before).row(last))


def show_started(
    game: Game, path: Path, replaced: Replaced, as_json: bool = False, details: Iterable[str] = ()
) -> None:
    kept = [f"The last game is kept as {replaced.archived}."] * bool(replaced.archived)
    with after_saving("the new game"):
        if replaced.backup:
            tell("note", f"{path} was not a game, and is now {replaced.backup}")
        note_table_size(game)
    show_change(
        game,
        f"Started a game in {path}",
        as_json,
        [*map(printable, kept), *details],
        saved="the new game",
    )


def note_table_size(game: Game) -> None:
    try:
        check_table_size(len(game.players) - len(game.left), game.rules)
    except GolfError as error:
        tell("note", f"{error.message}; the scoring works all the same")


def render_card(card: Scorecard, output: str, path: Path | None) -> str:
    if output == "markdown":
        return card_page(card)
    if output == "html":
        return card_html(card)
    if output == "csv":
        heading = [card_title(card.rules), *card_rules(card.rules)] if card.blank else []
        rows: list[Sequence[int | str | None]] = [[text] for text in heading]
        rows += [["Hole", *card.players], *([row.label, *row.cells] for row in card.number_rows)]
        return csv_table(rows)
    screen = Screen(for_file=path is not None)
    return screen.render(card_lines(screen, card)) + "\n"


def render_hole(game: Game, number: int, output: str, path: Path | None) -> str:
    hole_numbered(game, number)
    row = standings(game).row(number)
    if output == "json":
        return to_json(row_data(row, number, game.rules)) + "\n"
    screen = Screen(for_file=path is not None)
    lines = screen.title(f"Hole {number}") + hole_lines(
        screen, row.result, game.rules, f"hole {number}"
    )
    return screen.render(lines + missed_lines(screen, row)) + "\n"
