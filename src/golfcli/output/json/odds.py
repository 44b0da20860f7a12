"""Odds as JSON data."""

from typing import Any

from golfcli.cards.layout import Layout
from golfcli.chances.against import PLACINGS, Contest
from golfcli.chances.moves import TakeOrDraw
from golfcli.output.reports import LayoutOdds


def odds_data(odds: LayoutOdds) -> dict[str, Any]:
    found, spread = odds.outlook, odds.outlook.spread
    moves = [
        {
            "spot": option.label(found.showing.layout),
            "expected": option.expected,
            "goes_out": option.goes_out,
            "exact": option.margin is None,
            "margin": option.margin,
            "against": _contest_data(option.contest) if option.contest else None,
        }
        for option in found.options
    ]
    return {
        "showing": found.showing.total,
        "expected": spread.mean,
        "lowest": min(spread.ways),
        "highest": max(spread.ways),
        "exact": spread.exact,
        "margin": spread.margin,
        "decks": found.decks,
        "distribution": [{"total": n, "chance": p} for n, p in spread.chances().items()],
        "moves": moves,
        "against": _contest_data(found.contest) if found.contest else None,
        "choice": _choice_data(found.choice, found.showing.layout) if found.choice else None,
    }


def _choice_data(choice: TakeOrDraw, layout: Layout) -> dict[str, Any]:
    return {
        "take": choice.take.expected,
        "spot": layout.spot_name(choice.spot),
        "draw": choice.draw.expected,
        "exact": choice.margin is None,
        "margin": choice.margin,
    }


def _contest_data(contest: Contest) -> dict[str, Any]:
    return {
        **{outcome: contest.chance_of(outcome) for outcome in PLACINGS},
        "score_as_ender": contest.as_ender.mean,
        "exact": contest.outcomes.exact,
        "margin": contest.margin,
        "score_margin": contest.as_ender.margin,
    }
