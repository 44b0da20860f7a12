"""Choosing a rules page, for golf rules and for a game's own rules."""

from collections.abc import Sequence

from golfcli.errors import GolfError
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
    if len([way for way in (topics, short, section) if way]) > 1:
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
