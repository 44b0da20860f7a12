"""Odds as JSON data. The API's results are made from the same."""

from typing import Any

from golfcli.cards.layout import Layout
from golfcli.chances.against import OUTCOMES, Contest
from golfcli.chances.moves import Option
from golfcli.chances.outlook import Outlook


def spot_label(option: Option, layout: Layout) -> str:
    return "discard" if option.spot is None else layout.spot_name(option.spot)


def odds_data(found: Outlook) -> dict[str, Any]:
    spread = found.spread
    data = {
        "showing": found.showing.total,
        "expected": spread.mean,
        "lowest": min(spread.ways),
        "highest": max(spread.ways),
        "exact": spread.exact,
        "margin": spread.margin,
        "decks": found.decks,
        "distribution": [{"total": n, "chance": p} for n, p in spread.chances().items()],
        "moves": [
            {
                "spot": spot_label(option, found.showing.layout),
                "expected": option.expected,
                "goes_out": option.goes_out,
                "exact": option.margin is None,
                "margin": option.margin,
            }
            for option in found.options
        ],
    }
    return data | {"against": found.contest and _contest_data(found.contest)}


def _contest_data(contest: Contest) -> dict[str, Any]:
    chances = contest.outcomes.chances()
    return {
        **{word: chances.get(n, 0.0) for n, word in enumerate(OUTCOMES)},
        "score_as_ender": contest.as_ender.mean,
        "exact": contest.outcomes.exact,
        "margin": contest.margin,
        "score_margin": contest.as_ender.margin,
    }
