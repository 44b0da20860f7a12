"""The rows and remarks of a scorecard, whatever it is shown in."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from golfcli.game.standings import Game, standings
from golfcli.prose.facts import card_heading
from golfcli.prose.results import game_remarks

_NINE = 9  # holes in the Out half, and in the In half
_BLANK_HOLES = 15  # for a game that is played to a total


class Row(NamedTuple):
    label: int | str
    cells: Sequence[int | None]
    kind: Literal["hole", "subtotal", "total", "aside"]
    winners: Sequence[str] = ()

    @property
    def texts(self) -> list[str]:
        return ["" if number is None else str(number) for number in self.cells]


class Sheet(NamedTuple):
    heading: list[str]
    players: Sequence[str]
    rows: list[Row]
    remarks: list[str]


def _subtotal_after(hole: int, played: int, game: Game) -> str | None:
    if game.rules.game.holes != 2 * _NINE:
        return None
    if hole == _NINE:
        return "Out"
    return "In" if hole == played > _NINE else None


def scorecard(game: Game) -> Sheet:
    now = standings(game)
    rows = []
    half = [0] * len(game.players)
    for number, (hole, resets) in enumerate(zip(now.holes, now.resets, strict=True), 1):
        rows.append(Row(number, list(hole.scores.values()), "hole", hole.winners))
        if any(resets.values()):
            rows.append(Row("Reset", [drop or None for drop in resets.values()], "aside"))
        half = [
            sum(parts) for parts in zip(half, hole.scores.values(), resets.values(), strict=True)
        ]
        if label := _subtotal_after(number, len(now.holes), game):
            rows.append(Row(label, half, "subtotal"))
            half = [0] * len(game.players)
    rows.append(Row("Total", list(now.totals.values()), "total"))
    for number, hole in enumerate(now.uncounted, len(now.holes) + 1):
        rows.append(Row(f"{number} (not counted)", list(hole.scores.values()), "aside"))
    return Sheet(card_heading(game), game.players, rows, game_remarks(game, now))


def blank_card(game: Game) -> Sheet:
    holes = game.rules.game.holes or _BLANK_HOLES
    empty = [None] * len(game.players)
    rows = []
    for number in range(1, holes + 1):
        rows.append(Row(number, empty, "hole"))
        if label := _subtotal_after(number, holes, game):
            rows.append(Row(label, empty, "subtotal"))
    return Sheet(card_heading(game), game.players, [*rows, Row("Total", empty, "total")], [])
