"""The one table of output formats: each one's name, file endings and renderers.

A renderer turns one kind of result into finished text. A format with no renderer for a kind
refuses it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, NoReturn, TypeVar

from golfcli.errors import GolfError
from golfcli.output import reports

FormatName = Literal["text", "total", "json", "csv", "markdown", "html"]
_Result = TypeVar("_Result")


class _ImportedOnCall:
    """Stands in for a module until one of its functions is called, to keep start-up short."""

    def __init__(self, name: str) -> None:
        self._name = f"golfcli.output.{name}"

    def __getattr__(self, function: str) -> Callable[..., Any]:
        return lambda *arguments: getattr(import_module(self._name), function)(*arguments)


if TYPE_CHECKING:
    from golfcli.game.past import Kept
    from golfcli.game.season import Season
    from golfcli.output import markdown
    from golfcli.output.csv import game as csv_game
    from golfcli.output.csv import score as csv_score
    from golfcli.output.html import rules as html_rules
    from golfcli.output.html import scorecard as html_card
    from golfcli.output.html import season as html_season
    from golfcli.output.json import game as json_game
    from golfcli.output.json import lists as json_lists
    from golfcli.output.json import odds as json_odds
    from golfcli.output.json import page as json_page
    from golfcli.output.json import score as json_score
    from golfcli.output.scorecard import Scorecard
    from golfcli.output.terminal import breakdown as text_score
    from golfcli.output.terminal import game as text_game
    from golfcli.output.terminal import lists as text_lists
    from golfcli.output.terminal import odds as text_odds
    from golfcli.output.terminal import page as text_page
    from golfcli.output.terminal.screen import Lines, Screen
    from golfcli.prose.page.model import Page
else:
    csv_game = _ImportedOnCall("csv.game")
    csv_score = _ImportedOnCall("csv.score")
    html_card = _ImportedOnCall("html.scorecard")
    html_rules = _ImportedOnCall("html.rules")
    html_season = _ImportedOnCall("html.season")
    markdown = _ImportedOnCall("markdown")
    json_game = _ImportedOnCall("json.game")
    json_lists = _ImportedOnCall("json.lists")
    json_odds = _ImportedOnCall("json.odds")
    json_page = _ImportedOnCall("json.page")
    json_score = _ImportedOnCall("json.score")
    text_score = _ImportedOnCall("terminal.breakdown")
    text_game = _ImportedOnCall("terminal.game")
    text_lists = _ImportedOnCall("terminal.lists")
    text_odds = _ImportedOnCall("terminal.odds")
    text_page = _ImportedOnCall("terminal.page")


def _refuse(_result: object) -> NoReturn:
    raise GolfError(
        "this command cannot write that format", "choose another format, or another file ending"
    )


class Format(NamedTuple):
    name: FormatName
    endings: tuple[str, ...] = ()  # of the files that get this format unasked
    file_mark: str = ""  # what a file in this format starts with
    answers: Callable[[reports.Stream], reports.AnswerWriter] = _refuse
    hole: Callable[[reports.ScoredHole], str] = _refuse
    odds: Callable[[reports.LayoutOdds], str] = _refuse
    page: Callable[[Page], str] = _refuse
    variants: Callable[[reports.VariantList], str] = _refuse
    house_rules: Callable[[reports.HouseRuleList], str] = _refuse
    house_rule: Callable[[reports.HouseRuleStatus], str] = _refuse
    comparison: Callable[[reports.Comparison], str] = _refuse
    card: Callable[[Scorecard], str] = _refuse
    blank_card: Callable[[Scorecard], str] = _refuse
    hole_on_card: Callable[[reports.HoleOnCard], str] = _refuse
    change: Callable[[reports.Change], str] = _refuse
    season_change: Callable[[reports.SeasonChange], str] = _refuse
    imported: Callable[[reports.ImportedGames], str] = _refuse
    games: Callable[[Sequence[Kept]], str] = _refuse
    stats: Callable[[Season], str] = _refuse


def _on_screen(
    draw: Callable[[Screen, _Result], Lines], *, for_file: bool
) -> Callable[[_Result], str]:
    def render(result: _Result) -> str:
        from golfcli.output.terminal.screen import Screen

        screen = Screen(for_file=for_file)
        return screen.render(draw(screen, result)) + "\n"

    return render


def _as_json(data_of: Callable[[_Result], object]) -> Callable[[_Result], str]:
    return lambda result: json_score.json_line(data_of(result))


def _total_writer(_stream: reports.Stream) -> reports.AnswerWriter:
    return reports.AnswerWriter(
        answer=lambda _line, _label, score, _before: score.total,
        refusal=lambda _record, _error: "error",
    )


def formats(*, for_file: bool = False) -> dict[FormatName, Format]:
    """Every format by name. Text for a file has no colour, and a width of its own."""
    drawn = partial(_on_screen, for_file=for_file)
    table = [
        Format(
            "text",
            answers=text_score.answer_writer,
            hole=drawn(text_game.scored_hole_lines),
            odds=drawn(text_odds.odds_lines),
            page=drawn(text_page.page_lines),
            variants=drawn(text_lists.variant_lines),
            house_rules=drawn(text_lists.house_rule_lines),
            house_rule=drawn(text_lists.status_lines),
            comparison=drawn(text_lists.comparison_lines),
            card=drawn(text_game.full_card_lines),
            blank_card=drawn(text_game.full_card_lines),
            hole_on_card=drawn(text_game.hole_on_card_lines),
            change=drawn(text_game.change_lines),
            season_change=drawn(text_game.season_change_lines),
            imported=drawn(text_game.imported_lines),
            games=drawn(text_game.games_lines),
            stats=drawn(text_game.stats_lines),
        ),
        Format("total", answers=_total_writer),
        Format(
            "json",
            endings=(".json",),
            answers=json_score.answer_writer,
            hole=_as_json(json_game.scored_hole_data),
            odds=_as_json(json_odds.odds_data),
            page=_as_json(json_page.page_data),
            variants=_as_json(json_lists.variants_data),
            house_rules=_as_json(json_lists.house_rules_data),
            house_rule=_as_json(json_lists.status_data),
            comparison=_as_json(json_lists.comparison_data),
            card=_as_json(json_game.card_data),
            hole_on_card=_as_json(json_game.hole_on_card_data),
            change=_as_json(json_game.change_data),
            season_change=_as_json(json_game.season_change_data),
            imported=_as_json(json_game.imported_data),
            games=_as_json(json_game.games_data),
            stats=_as_json(json_game.stats_data),
        ),
        Format(
            "csv",
            endings=(".csv",),
            file_mark="\ufeff",  # without it, Excel assumes the system's old code page
            answers=csv_score.answer_writer,
            card=csv_game.card_table,
            blank_card=csv_game.blank_card_table,
            games=csv_game.games_table,
            stats=csv_game.stats_table,
        ),
        Format(
            "markdown",
            endings=(".md",),
            page=markdown.rules_page,
            card=markdown.card_page,
            blank_card=markdown.card_page,
            games=markdown.games_page,
            stats=markdown.stats_page,
        ),
        Format(
            "html",
            endings=(".html", ".htm"),
            page=html_rules.rules_html,
            card=html_card.card_html,
            blank_card=html_card.card_html,
            stats=html_season.season_html,
        ),
    ]
    return {form.name: form for form in table}
