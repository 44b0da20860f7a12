"""The one table of output formats: each one's name, file endings and renderers.

A renderer turns one kind of result into finished text. A command offers just those formats that
have a renderer for its kind.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn, TypeVar

from golfcli.output import reports

if TYPE_CHECKING:
    from golfcli.game.past import Kept
    from golfcli.game.season import Season
    from golfcli.output.scorecard import Scorecard
    from golfcli.output.terminal.screen import Lines, Screen
    from golfcli.prose.page.model import Page

_Result = TypeVar("_Result")
_FOREIGN_ENDINGS = """pdf ps epub tex rtf doc docx odt pages xls xlsx xlsm xlsb ods numbers tsv
    ppt pptx odp png jpg jpeg gif svg webp xml yaml yml toml sqlite db parquet zip gz"""


def _late(name: str) -> Callable[..., Any]:
    """A function under output/, whose module is imported on the first call, for a quick start."""
    module, _, function = f"golfcli.output.{name}".rpartition(".")
    return lambda *arguments: getattr(import_module(module), function)(*arguments)


def _refuse(_result: object) -> NoReturn:
    raise NotImplementedError  # no command offers a format that lacks its renderer


class Format(NamedTuple):
    name: str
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
    json_line = _late("json.score.json_line")
    return lambda result: str(json_line(data_of(result)))


def _total_writer(_stream: reports.Stream) -> reports.AnswerWriter:
    return reports.AnswerWriter(
        answer=lambda _line, _label, score, _before: score.total,
        refusal=lambda _record, _error: "error",
    )


@cache
def formats(*, for_file: bool = False) -> dict[str, Format]:
    """Every format by name. Text for a file has no colour, and a width of its own."""
    drawn = partial(_on_screen, for_file=for_file)
    table = [
        Format(
            "text",
            answers=_late("terminal.breakdown.answer_writer"),
            hole=drawn(_late("terminal.game.scored_hole_lines")),
            odds=drawn(_late("terminal.odds.odds_lines")),
            page=drawn(_late("terminal.page.page_lines")),
            variants=drawn(_late("terminal.lists.variant_lines")),
            house_rules=drawn(_late("terminal.lists.house_rule_lines")),
            house_rule=drawn(_late("terminal.lists.status_lines")),
            comparison=drawn(_late("terminal.lists.comparison_lines")),
            card=drawn(_late("terminal.scorecard.card_lines")),
            blank_card=drawn(_late("terminal.scorecard.card_lines")),
            hole_on_card=drawn(_late("terminal.game.hole_on_card_lines")),
            change=drawn(_late("terminal.game.change_lines")),
            season_change=drawn(_late("terminal.game.season_change_lines")),
            imported=drawn(_late("terminal.game.imported_lines")),
            games=drawn(_late("terminal.game.games_lines")),
            stats=drawn(_late("terminal.game.stats_lines")),
        ),
        Format("total", answers=_total_writer),
        Format(
            "json",
            endings=(".json",),
            answers=_late("json.score.answer_writer"),
            hole=_as_json(_late("json.game.scored_hole_data")),
            odds=_as_json(_late("json.odds.odds_data")),
            page=_as_json(_late("json.page.page_data")),
            variants=_as_json(_late("json.lists.variants_data")),
            house_rules=_as_json(_late("json.lists.house_rules_data")),
            house_rule=_as_json(_late("json.lists.status_data")),
            comparison=_as_json(_late("json.lists.comparison_data")),
            card=_as_json(_late("json.game.card_data")),
            hole_on_card=_as_json(_late("json.game.hole_on_card_data")),
            change=_as_json(_late("json.game.change_data")),
            season_change=_as_json(_late("json.game.season_change_data")),
            imported=_as_json(_late("json.game.imported_data")),
            games=_as_json(_late("json.game.games_data")),
            stats=_as_json(_late("json.game.stats_data")),
        ),
        Format(
            "csv",
            endings=(".csv",),
            file_mark="\ufeff",  # without it, Excel assumes the system's old code page
            answers=_late("csv.score.answer_writer"),
            card=_late("csv.game.card_table"),
            blank_card=_late("csv.game.blank_card_table"),
            games=_late("csv.game.games_table"),
            stats=_late("csv.game.stats_table"),
        ),
        Format(
            "markdown",
            endings=(".md",),
            page=_late("markdown.rules_page"),
            card=_late("markdown.card_page"),
            blank_card=_late("markdown.card_page"),
            games=_late("markdown.games_page"),
            stats=_late("markdown.stats_page"),
        ),
        Format(
            "html",
            endings=(".html", ".htm"),
            page=_late("html.rules.rules_html"),
            card=_late("html.scorecard.card_html"),
            blank_card=_late("html.scorecard.card_html"),
            stats=_late("html.season.season_html"),
        ),
    ]
    return {form.name: form for form in table}


def format_of(path: Path) -> str | None:
    """The format that a file's ending stands for, even if golf has none of that name."""
    ending = path.suffix.lower()
    ours = (form.name for form in formats(for_file=False).values() if ending in form.endings)
    return next(ours, ending if ending[1:] in _FOREIGN_ENDINGS.split() else None)


def names_for(kind: str) -> list[str]:
    """The formats that can write this kind of result, which is a field of `Format`."""
    table = formats(for_file=False)
    return [form.name for form in table.values() if getattr(form, kind) is not _refuse]
