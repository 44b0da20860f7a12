"""Choosing a rules page and its format, for golf rules and for a game's own rules."""

from collections.abc import Sequence
from pathlib import Path

from golfcli.errors import GolfError
from golfcli.output.terminal.page import page_lines
from golfcli.output.terminal.screen import Screen
from golfcli.prose.page.full import Page, build_page
from golfcli.prose.rules.setup import check_table_size
from golfcli.rules.model import Ruleset


def chosen_page(
    rules: Ruleset,
    topics: Sequence[str],
    short: bool = False,
    section: str | None = None,
    players: int | None = None,
) -> Page:
    if bool(topics) + short + bool(section) > 1:
        raise GolfError("topics, --short and --section are three ways to say less", "choose one")
    if players is not None:
        check_table_size(players, rules)
    if topics:
        from golfcli.prose.page.search import topic_page

        return topic_page(rules, topics)
    if short:
        from golfcli.prose.page.short import short_card

        return short_card(rules, players)
    return build_page(rules, players, section)


def render_page(page: Page, output: str, path: Path | None = None) -> str:
    if output == "markdown":
        from golfcli.output.markdown import rules_page

        return rules_page(page)
    if output == "html":
        from golfcli.output.html import rules_html

        return rules_html(page)
    if output == "json":
        from golfcli.output.json.page import page_data
        from golfcli.output.json.score import to_json

        return to_json(page_data(page)) + "\n"
    screen = Screen(for_file=path is not None)
    return screen.render(page_lines(screen, page)) + "\n"
