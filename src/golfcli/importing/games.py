"""From a tally's cells to a game of final scores, checked against the sheet's own sums."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from golfcli import limits
from golfcli.errors import GolfError, SheetTotalError, within
from golfcli.game.edit import extend_game, new_game
from golfcli.game.entries import Entry
from golfcli.game.facts import Facts, apparent_leavers
from golfcli.game.file import digest
from golfcli.game.hole import Hole, Missed
from golfcli.game.model import OUT_HOLES, Game
from golfcli.game.players import check_players
from golfcli.game.standings import CountedHole, Standings, standings
from golfcli.importing.checks import (
    blank_absences,
    comings_and_goings,
    doubts_about_length,
    doubts_about_size,
)
from golfcli.importing.facts import take_facts
from golfcli.importing.shapes import too_many_holes
from golfcli.importing.tally import SheetRow, Tally, adds_up, left_out
from golfcli.notes import Note
from golfcli.reading.table.cells import MISSED_MARK
from golfcli.reading.vocabulary import RowKind, read_heading
from golfcli.rules.model import Ruleset
from golfcli.text.english import listing, quoted
from golfcli.text.normalise import check_printable, read_integer
from golfcli.text.numbers import read_number


class _Sum(NamedTuple):
    """A row that the sheet has worked out, which is checked and not stored."""

    kind: RowKind
    after: int  # the number of holes above it
    row: SheetRow


class _Parts(NamedTuple):
    holes: list[SheetRow]
    counted: int  # the holes after these are marked as not counted
    sums: list[_Sum]
    notes: list[Note]

    def has_total_for(self, player: str) -> bool:
        return any(each.kind == "total" and each.row.has(player) for each in self.sums)


def imported_game(
    tally: Tally, rules: Ruleset, *, running: bool, past: bool
) -> tuple[Game, list[Note]]:
    """The game on a tally. A `past` game ends at its last row."""
    tally, facts = take_facts(tally)
    parts = _parts(tally)
    notes = list(parts.notes)
    players = [
        player
        for player in tally.players
        if player in (facts.left or ()) or any(row.has(player) for row in parts.holes)
    ]
    if not past and (idle := [player for player in tally.players if player not in players]):
        notes.append(Note(f"{listing(idle)} did not play."))
    if len(players) == 1:
        raise GolfError(
            f"only {players[0]} has scores, and a game takes two players",
            "fill in the others' scores, or delete this game",
        )
    game = new_game(rules, check_players(players))
    holes = _holes(game.players, parts, facts, running)
    game = _with_length_and_leavers(game._replace(holes=holes), parts.counted, facts)
    game = game._replace(ended=past or facts.ended)
    now = standings(game)
    if len(now.rows) < parts.counted:
        raise GolfError(
            f"by these rules the game is over after hole {len(now.rows)}, but the sheet goes on",
            "give the rules that it was played by, or say if these are running totals",
        )
    _check_gaps(parts, game, facts, running)
    _check_resets(parts, now)
    _check_sums(parts, game, now, running)
    notes += comings_and_goings(game, facts)
    if not running:
        notes += doubts_about_size(game, has_totals=any(map(parts.has_total_for, players)))
    if all(row.kind == "blank" for row in parts.holes):
        notes += doubts_about_length(game, rules)
    known_by = " ".join(filter(None, [tally.label, tally.date]))
    identity = [
        known_by,
        rules.name,
        players,
        [] if tally.date else [row.cells for row in parts.holes],
    ]
    game = game._replace(
        id=digest(repr(identity).encode()),
        date=check_printable(tally.date),
        label=check_printable(tally.label),
    )
    return game, notes


def _number(row: SheetRow, player: str, where: str) -> int:
    with within(f"{where}: {player}"):
        return read_number(row.cells[player].removesuffix(MISSED_MARK))


def _parts(tally: Tally) -> _Parts:
    """Sort a tally's rows into holes and sums."""
    is_labelled = any(row.kind == "hole" for row in tally.rows)
    holes: dict[int, SheetRow] = {}
    sums: list[_Sum] = []
    notes = []
    for row in tally.rows:
        kind, number = row.kind, read_heading(row.label).hole_number
        if kind == "blank" and any(map(row.has, tally.players)):
            could_be_total = row is tally.rows[-1] and len(holes) >= (1 if is_labelled else 2)
            if could_be_total and adds_up(row, list(holes.values())):
                kind = "total"
                notes.append(Note("The last row adds up the others, and is read as the total."))
            elif not is_labelled:
                number = len(holes) + 1
        if number in holes:
            raise GolfError(f"hole {number} is there twice", "for several games, add a Game column")
        if number is not None:
            holes[number] = row
        elif kind in ("total", "reset", "out", "in"):
            sums.append(_Sum(kind, len(holes), row))
        elif kind != "aside" and any(re.search(r"\d", cell) for cell in row.cells.values()):
            shown = quoted(row.label or " ".join(row.cells.values()))
            raise GolfError(
                f"the row {shown} is neither a hole nor a total",
                "number it, call it Total, or delete it",
            )
        elif row.label:
            notes.append(left_out(f"the row {quoted(row.label)}"))
    in_order = _in_order(holes, tally.players)
    return _Parts(in_order, sum("not counted" not in row.label for row in in_order), sums, notes)


def _in_order(holes: dict[int, SheetRow], players: Sequence[str]) -> list[SheetRow]:
    """The holes up to the last that was played, of which none may be missing."""
    played = {number for number, row in holes.items() if any(map(row.has, players))}
    if not played:
        raise GolfError("there are no scores", "fill in at least one hole")
    if len(played) > limits.HOLES:
        raise too_many_holes()
    numbers = range(min(1, *holes), max(played) + 1)
    if (missing := next((n for n in numbers if n not in played), None)) is not None:
        raise GolfError(f"hole {missing} has no scores", "fill it in, or number the holes afresh")
    return [holes[number] for number in numbers]


def _holes(players: Sequence[str], parts: _Parts, facts: Facts, running: bool) -> tuple[Hole, ...]:
    played = {p: [n for n, row in enumerate(parts.holes, 1) if row.has(p)] for p in players}
    so_far = dict.fromkeys(players, 0)
    holes = []
    for number, row in enumerate(parts.holes, 1):
        entries, missed, sat_out = {}, {}, {}
        for player in players:
            if row.has(player):
                score = written = _number(row, player, f"hole {number}")
                if running:
                    score, so_far[player] = read_integer(str(written - so_far[player])), written
                is_marked = row.cells[player].endswith(MISSED_MARK)
                if number in facts.sat_out.get(player, ()):
                    missed[player], sat_out[player] = Missed(away=False), score
                elif is_marked or number in facts.away.get(player, ()):
                    missed[player] = Missed(away=True, price=score)
                else:
                    entries[player] = Entry(score, None)
            elif number < max(played[player], default=0):
                is_away = number < played[player][0] or number in facts.away.get(player, ())
                missed[player] = Missed(away=is_away)
        _check_sitting_out(number, sat_out, entries)
        winners = tuple(player for player in entries if number in facts.won.get(player, ()))
        holes.append(Hole(entries, missed=missed, final=True, winners=winners))
    return tuple(holes)


def _check_sitting_out(number: int, prices: dict[str, int], entries: dict[str, Entry]) -> None:
    highest = max((entry.hand for entry in entries.values()), default=0)
    for player, price in prices.items():
        if price != highest:
            raise GolfError(
                f"{player} sat out hole {number}, which costs {highest}, but has {price}",
                "correct that score, or the row of those who sat out",
            )


def _with_length_and_leavers(game: Game, counted: int, facts: Facts) -> Game:
    """The game with its leavers, and made longer if the sheet goes on for no play-off."""

    def with_leavers(game: Game) -> Game:
        left = apparent_leavers(game, counted) if facts.left is None else facts.left
        if left and len(game.players) - len(left) < 2:
            raise _gap(left[0], game.last_hole_of(left[0]) + 1)
        return game._replace(left=left)

    length = game.rules.game.holes
    if length and counted > length and len(standings(with_leavers(game)).rows) < counted:
        game = extend_game(game, counted)
    return with_leavers(game)


def _gap(player: str, hole: int) -> GolfError:
    return GolfError(
        f"{player} has no score for hole {hole}", "write what that hole cost them, even if it is 0"
    )


def _check_gaps(parts: _Parts, game: Game, facts: Facts, running: bool) -> None:
    """Refuse a blank between a player's scores, unless their total shows it to be a missed hole."""
    for number, hole in enumerate(game.holes, 1):
        for player, missed in hole.missed.items():
            is_blank = missed.price is None and number not in facts.sat_out.get(player, ())
            is_settled = missed.away or parts.has_total_for(player)
            if is_blank and (running or not is_settled):
                raise _gap(player, number)


def _check_resets(parts: _Parts, now: Standings) -> None:
    resets = {each.after: each.row for each in parts.sums if each.kind == "reset"}
    if not resets:
        return
    for number, card_row in enumerate(now.rows, 1):
        row = resets.get(number, SheetRow("", {}))
        for player, drop in card_row.resets.items():
            written = _number(row, player, "Reset") if row.has(player) else 0
            if written != drop:
                raise GolfError(
                    f"{player}'s reset after hole {number} is {written} on the sheet, "
                    f"but {drop} by these rules",
                    "give the rules that the game was played by",
                )


def _check_sums(parts: _Parts, game: Game, now: Standings, running: bool) -> None:
    """Refuse a sum that the holes do not add up to."""
    sums = [each for each in parts.sums if each.kind != "reset"]
    if running:
        counted = parts.holes[: parts.counted]
        last_figures = {p: row.cells[p] for row in counted for p in row.cells if row.has(p)}
        sums.append(_Sum("total", len(counted), SheetRow("", last_figures)))
    for kind, after, row in sums:
        span = {"out": now.rows[:OUT_HOLES], "in": now.rows[OUT_HOLES:]}.get(kind, now.rows)
        for player in filter(row.has, row.cells):
            written, right = _number(row, player, kind), _gained(player, span)
            is_so_far = kind == "total" and after and written == _gained(player, now.rows[:after])
            blanks = blank_absences(game, player)
            late = [hole for number, hole in enumerate(now.rows, 1) if number in blanks]
            without_late = _gained(player, [hole for hole in span if hole not in late])
            if written in (right, without_late) or is_so_far:
                continue
            for number, hole in enumerate(parts.holes, 1):
                if game.holes[number - 1].missed.get(player) and not hole.has(player):
                    raise _gap(player, number)
            what = "total" if kind == "total" else f"{kind.title()} subtotal"
            raise SheetTotalError(
                f"{player}'s {what} is {written} on the sheet, but the holes add up to {right}",
                "correct the sheet, or check the rules given",
            )


def _gained(player: str, rows: Sequence[CountedHole]) -> int:
    return sum(row.gain(player) for row in rows)
