"""Odds as JSON data, which are named as the Python API's are."""

from dataclasses import asdict
from typing import Any

from golfcli.output.convert import odds_result
from golfcli.output.reports import LayoutOdds


def odds_data(odds: LayoutOdds) -> dict[str, Any]:
    result = odds_result(odds.outlook)
    return asdict(result) | {"distribution": [each._asdict() for each in result.distribution]}
