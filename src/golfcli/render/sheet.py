"""The rows and remarks of a scorecard, whatever it is shown in."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from golfcli.game import Game, Standings, next_dealer, standings
from golfcli.hole import HoleScore
from golfcli.prose.facts import card_heading
from golfcli.words import counted, listing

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
        rows.append(Row(number, hole.scores, "hole", hole.winners))
        if any(resets):
            rows.append(Row("Reset", [drop or None for drop in resets], "aside"))
        half = [sum(parts) for parts in zip(half, hole.scores, resets, strict=True)]
        if label := _subtotal_after(number, len(now.holes), game):
            rows.append(Row(label, half, "subtotal"))
            half = [0] * len(game.players)
    rows.append(Row("Total", now.totals, "total"))
    for number, hole in enumerate(now.uncounted, len(now.holes) + 1):
        rows.append(Row(f"{number} (not counted)", hole.scores, "aside"))
    return Sheet(card_heading(game), game.players, rows, _remarks(game, now))


def blank_card(game: Game) -> Sheet:
    holes = game.rules.game.holes or _BLANK_HOLES
    empty = [None] * len(game.players)
    rows = []
    for number in range(1, holes + 1):
        rows.append(Row(number, empty, "hole"))
        if label := _subtotal_after(number, holes, game):
            rows.append(Row(label, empty, "subtotal"))
    return Sheet(card_heading(game), game.players, [*rows, Row("Total", empty, "total")], [])


def score_list(hole: HoleScore) -> str:
    return ", ".join(f"{name} {n}" for name, n in zip(hole.players, hole.scores, strict=True))


def announce(winners: Sequence[str], prize: str, why: str | None) -> str:
    wins = f"wins {prize}" if len(winners) == 1 else f"win {prize} together"
    return f"{listing(winners)} {wins}{f': {why}' if why else ''}."


def _remarks(game: Game, now: Standings) -> list[str]:
    lowest, second = sorted(now.totals)[:2]
    played = counted(len(now.holes), "hole")
    if now.finished:
        margin = f" by {second - lowest}" if len(now.winners) == 1 and not now.decided_by else ""
        return [
            f"Game over after {played}.",
            announce(now.winners, f"the game{margin}", now.decided_by),
        ]
    dealer = f"{next_dealer(game)} deals hole {len(now.holes) + 1}."
    if not now.holes:
        return [dealer]
    leaders = [
        name for name, total in zip(game.players, now.totals, strict=True) if total == lowest
    ]
    lead = f"leads by {second - lowest}" if len(leaders) == 1 else "are tied for the lead"
    return [f"{listing(leaders)} {lead} after {played}.", dealer]
