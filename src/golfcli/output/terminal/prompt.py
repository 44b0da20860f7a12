"""What the prompt prints between its questions."""

from collections.abc import Sequence

from golfcli.game.model import Game
from golfcli.output.scorecard import scorecard
from golfcli.output.terminal.scorecard import card_lines
from golfcli.output.terminal.screen import Screen

_INDENT = "  "


def as_prompt(prompt: str) -> str:
    return Screen().text(f"{prompt}> ").plain


def say(text: str) -> None:
    screen = Screen()
    screen.show(screen.paragraph(text))


def say_under_answer(text: str) -> None:
    screen = Screen()
    screen.show(screen.paragraph(text, _INDENT))


def show_title(text: str) -> None:
    screen = Screen()
    screen.show(screen.title(text))


def show_help(rows: Sequence[tuple[str, str]]) -> None:
    screen = Screen()
    screen.show(screen.pairs(rows, [_INDENT for _ in rows]))


def show_card(game: Game) -> None:
    screen = Screen()
    screen.show(card_lines(screen, scorecard(game), brief=True))
