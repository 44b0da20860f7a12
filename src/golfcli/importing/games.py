"""From a scorecard's cells to a game of final scores, checked against the sheet's own sums."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from itertools import pairwise
from typing import NamedTuple

from golfcli import limits
from golfcli.errors import GolfError, SheetTotalError, within
from golfcli.game.edit import extend_game, new_game
from golfcli.game.entries import Entry
from golfcli.game.hole import Hole, Missed
from golfcli.game.model import OUT_HOLES, Game
from golfcli.game.players import check_players
from golfcli.game.standings import CardRow, Standings, standings
from golfcli.game.store import digest
from golfcli.importing.shapes import Tally, row_kind
from golfcli.rules.model import Ruleset
from golfcli.text.english import listing, quoted
from golfcli.text.normalise import check_printable, folded, read_integer

_SCORE = re.compile(r"([-+]?[0-9]+)(?:[.,]00?)?(\*?)")

_Cells = dict[str, str]


class _Parts(NamedTuple):
    holes: list[_Cells]
    counted: int  # the holes after these are marked as not counted
    sums: list[tuple[str, int, _Cells]]  # each one's kind, and the hole that it follows


def imported_game(
    tally: Tally, rules: Ruleset, notes: list[str], *, running: bool, past: bool
) -> Game:
    """A `past` game ends at its last row. `notes` gets whatever the user should know."""
    with within(tally.title) if tally.title else nullcontext():
        parts = _parts(tally, notes)
        players = [p for p in tally.players if any(_is_filled(hole, p) for hole in parts.holes)]
        if idle := [p for p in tally.players if p not in players and not past]:
            notes.append(f"{listing(idle)} did not play.")
        game = _game(check_players(players), parts, rules, running)._replace(ended=past)
        now = standings(game)
        if len(now.rows) < parts.counted:
            raise GolfError(
                f"by these rules the game is over after hole "
                f"{len(now.rows)}, but the sheet goes on",
                "give the rules that it was played by, or say if these are running totals",
            )
        _check_gaps(parts, game, running)
        _check_sums(parts, now, running)
    notes += _doubts(game, running)
    identity = [tally.title, rules.name, players, [] if tally.date else parts.holes]
    return game._replace(id=digest(repr(identity).encode()), date=check_printable(tally.date))


def _is_filled(cells: _Cells, player: str) -> bool:
    return folded(cells.get(player, "")) not in ("", "-")


def _number(cells: _Cells, player: str, where: str) -> int:
    found = _SCORE.fullmatch(folded(cells[player]))
    with within(f"{where}: {player}"):
        return read_integer(found[1] if found else cells[player])


def _parts(tally: Tally, notes: list[str]) -> _Parts:
    labelled = any(row_kind(label)[0] == "hole" for label, _ in tally.rows)
    holes: dict[int, _Cells] = {}
    sums, uncounted, last = [], 0, 0
    for place, (label, cells) in enumerate(tally.rows, 1):
        kind, number = row_kind(label)
        has_scores = any(_is_filled(cells, player) for player in cells)
        if kind == "blank" and has_scores:
            if place == len(tally.rows) and _sums_up(cells, holes, labelled):
                kind = "total"
                notes.append("The last row adds up the others, and is read as the total.")
            elif not labelled:
                kind, number = "hole", last + 1
        if kind == "hole":
            if number in holes:
                raise GolfError(
                    f"hole {number} is there twice", "for several games, add a Game column"
                )
            holes[last := number] = cells
            uncounted += "not counted" in label
        elif kind in ("total", "reset", "out", "in"):
            sums.append((kind, last, cells))
        elif kind != "aside" and any(re.search(r"\d", cell) for cell in cells.values()):
            raise GolfError(
                f"the row {quoted(label or ' '.join(cells.values()))} is "
                f"neither a hole nor a total",
                "number it, call it Total, or delete it",
            )
        elif label:
            notes.append(f"Left out: the row {quoted(label)}.")
    played = [n for n, cells in holes.items() if any(_is_filled(cells, p) for p in cells)]
    if not played:
        raise GolfError("there are no scores", "fill in at least one hole")
    numbers = range(min(1, *holes), min(max(played), limits.HOLES + 1) + 1)
    if missing := [n for n in numbers if n not in played]:
        raise GolfError(
            f"hole {missing[0]} has no scores", "fill it in, or number the holes afresh"
        )
    if len(numbers) > limits.HOLES:
        raise GolfError(f"a game holds at most {limits.HOLES:,} holes", "add a Game column")
    return _Parts([holes[n] for n in numbers], len(numbers) - uncounted, sums)


def _sums_up(cells: _Cells, holes: Mapping[int, _Cells], labelled: bool) -> bool:
    """Whether a last row with no label is the sum of those above it."""
    return len(holes) > (not labelled) and all(
        _number(cells, p, "the last row")
        == sum(_number(h, p, f"hole {n}") for n, h in holes.items() if _is_filled(h, p))
        for p in cells
        if _is_filled(cells, p)
    )


def _game(players: Sequence[str], parts: _Parts, rules: Ruleset, running: bool) -> Game:
    last = {
        p: max(n for n, hole in enumerate(parts.holes, 1) if _is_filled(hole, p)) for p in players
    }
    so_far = dict.fromkeys(players, 0)
    holes = []
    for number, cells in enumerate(parts.holes, 1):
        entries, missed = {}, {}
        for player in (player for player in players if number <= last[player]):
            if not _is_filled(cells, player):
                missed[player] = Missed(away=False)
                continue
            written = _number(cells, player, f"hole {number}")
            score, so_far[player] = read_integer(str(written - so_far[player] * running)), written
            if cells[player].endswith("*"):  # as golf marks a missed hole
                missed[player] = Missed(away=True, price=score)
            else:
                entries[player] = Entry(score, None)
        holes.append(Hole(entries, missed=missed, final=True))
    game = new_game(rules, players)._replace(holes=tuple(holes))
    if rules.game.holes and parts.counted > rules.game.holes:
        game = extend_game(game, parts.counted)
    stopped = [player for player in players if last[player] < parts.counted]
    state = standings(game._replace(left=tuple(stopped))).state
    left = tuple(player for player in stopped if not state[player].out_after)
    if left and len(players) - len(left) < 2:
        raise _gap(left[0], last[left[0]] + 1)
    return game._replace(left=left)


def _gap(player: str, hole: int) -> GolfError:
    return GolfError(
        f"{player} has no score for hole {hole}", "write what that hole cost them, even if it is 0"
    )


def _check_gaps(parts: _Parts, game: Game, running: bool) -> None:
    """A blank could be a missed hole, a 0 or an oversight. Only the sheet's total can settle it."""
    totalled = {
        p for kind, _, cells in parts.sums if kind == "total" for p in cells if _is_filled(cells, p)
    }
    for number, hole in enumerate(game.holes, 1):
        for player, missed in hole.missed.items():
            if missed.price is None and (running or player not in totalled):
                raise _gap(player, number)


def _check_sums(parts: _Parts, now: Standings, running: bool) -> None:
    def gained(player: str, rows: Sequence[CardRow]) -> int:
        return sum(row.scores.get(player, 0) + row.resets.get(player, 0) for row in rows)

    sums = list(parts.sums)
    if running:
        sums.append(
            (
                "total",
                0,
                {
                    p: hole[p]
                    for hole in parts.holes[: parts.counted]
                    for p in hole
                    if _is_filled(hole, p)
                },
            )
        )
    resets = {hole: cells for kind, hole, cells in sums if kind == "reset"}
    for number, row in enumerate(now.rows if resets else (), 1):
        for player, drop in row.resets.items():
            cells = resets.get(number, {})
            written = _number(cells, player, "Reset") if _is_filled(cells, player) else 0
            if written != drop:
                raise GolfError(
                    f"{player}'s reset after hole {number} is {written} on the sheet, "
                    f"but {drop} by these rules",
                    "give the rules that the game was played by",
                )
    spans = {"total": now.rows, "out": now.rows[:OUT_HOLES], "in": now.rows[OUT_HOLES:]}
    for kind, _, cells in (entry for entry in sums if entry[0] in spans):
        for player in (player for player in cells if _is_filled(cells, player)):
            written, right = _number(cells, player, kind), gained(player, spans[kind])
            if written != right:
                what = "total" if kind == "total" else f"{kind.title()} subtotal"
                raise SheetTotalError(
                    f"{player}'s {what} is {written} on the sheet, but the holes add up to {right}",
                    "correct the sheet, or check the rules given",
                )


def _doubts(game: Game, running: bool) -> Iterator[str]:
    for player in game.left:
        played = sum(hole.involves(player) for hole in game.holes)
        yield f"{player} has no scores after hole {played}, and is taken to have left."
    rising = all(
        player in before.entries and before.entries[player].hand <= entry.hand
        for before, after in pairwise(game.holes)
        for player, entry in after.entries.items()
    )
    if rising and len(game.holes) > 1 and not running:
        yield (
            "Every player's numbers only rise. If they are running totals, "
            "import again with --running."
        )
