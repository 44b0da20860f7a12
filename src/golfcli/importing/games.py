"""From a tally's cells to a game of final scores, checked against the sheet's own sums."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from golfcli import limits
from golfcli.errors import GolfError, SheetTotalError, within
from golfcli.game.edit import extend_game, new_game
from golfcli.game.entries import Entry
from golfcli.game.facts import Facts, apparent_leavers
from golfcli.game.hole import Hole, Missed, score_range
from golfcli.game.model import OUT_HOLES, Game
from golfcli.game.players import check_players
from golfcli.game.standings import CountedHole, Standings, standings
from golfcli.importing.facts import take_facts
from golfcli.importing.tally import SheetRow, Tally, left_out, too_many_holes
from golfcli.notes import Note
from golfcli.questions import Choice, Question, ask
from golfcli.reading.headings import RowKind, read_heading
from golfcli.reading.table.cells import MISSED_MARK
from golfcli.rules.model import Ruleset
from golfcli.storage.journal import digest
from golfcli.text.english import listing, quoted
from golfcli.text.normalise import check_printable, read_integer
from golfcli.text.numbers import read_number

Blanks = Literal["zero", "missed"]
_BLANKS_MEAN = {"zero": "scores of 0", "missed": "holes that were missed"}
_Gaps = set[tuple[int, str]]  # blank cells, by hole and player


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
    tally: Tally, rules: Ruleset, *, running: bool, past: bool, blanks: Blanks | None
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
    start = new_game(rules, check_players(players))._replace(ended=past or facts.ended)
    game = _assembled(start, parts, facts, running, zeros=set())
    if gaps := _unexplained_blanks(game, parts, facts):
        readings = {"zero": _assembled(start, parts, facts, running, gaps), "missed": game}
        blanks = blanks or _meaning_of_blanks(readings, gaps, parts, running)
        game = readings[blanks]
        notes.append(Note(f"Blanks are read as {_BLANKS_MEAN[blanks]}."))
    _check(game, parts, running)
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


def _assembled(start: Game, parts: _Parts, facts: Facts, running: bool, zeros: _Gaps) -> Game:
    """The game with its holes and its leavers, and made longer if it goes on for no play-off."""

    def with_leavers(game: Game) -> Game:
        left = apparent_leavers(game, parts.counted) if facts.left is None else facts.left
        return game._replace(left=left)

    game = start._replace(holes=_holes(start.players, parts, facts, running, zeros), ended=False)
    is_longer = parts.counted > (game.rules.game.holes or parts.counted)
    if is_longer and len(standings(with_leavers(game)).rows) < parts.counted:
        game = extend_game(game, parts.counted)
    return with_leavers(game)._replace(ended=start.ended)


def _unexplained_blanks(game: Game, parts: _Parts, facts: Facts) -> _Gaps:
    """Those that neither a row of the sheet nor the rules account for."""
    gaps = set()
    for number, hole in enumerate(game.holes, 1):
        for player in hole.missed:
            stated = [*facts.sat_out.get(player, ()), *facts.away.get(player, ())]
            if not parts.holes[number - 1].has(player) and number not in stated:
                gaps.add((number, player))
    for player in game.left if facts.left is None else ():
        gaps |= {(n, player) for n in range(game.last_hole_of(player) + 1, parts.counted + 1)}
    return gaps


def _meaning_of_blanks(
    readings: dict[str, Game], gaps: _Gaps, parts: _Parts, running: bool
) -> Blanks:
    """A total settles it, unless it merely sums the cells of someone who may have come or gone."""
    choices = {}
    for blanks, game in readings.items():
        with suppress(GolfError):
            _check(game, parts, running)
            totals = ", ".join(f"{name} {n}" for name, n in standings(game).totals.items())
            choices[blanks] = Choice(blanks, f"{_BLANKS_MEAN[blanks]} ({totals})")
    numbers = {number for number, _ in gaps}
    unsettled = {parts.counted, 1} if "zero" in choices else {parts.counted}
    is_totalled = all(parts.has_total_for(player) for _, player in gaps)
    answer = next(iter(choices), "zero")
    if choices and (numbers & unsettled or not is_totalled):
        number, player = min(gaps)
        message = f"{player} has a blank for hole {number}, which could be 0 or a missed hole"
        answer = ask(Question(message, list(choices.values()), "blanks"))
    return "zero" if answer == "zero" else "missed"


def _check(game: Game, parts: _Parts, running: bool) -> None:
    now = standings(game)
    if game.left and len(game.players) - len(game.left) < 2:
        raise GolfError(
            f"{game.left[0]} has no score for hole {game.last_hole_of(game.left[0]) + 1}",
            "write what that hole cost them, even if it is 0",
        )
    if len(now.rows) < parts.counted:
        raise GolfError(
            f"by these rules the game is over after hole {len(now.rows)}, but the sheet goes on",
            "give the rules that it was played by, or say if these are running totals",
        )
    if running:
        _check_falls(game)
    _check_resets(parts, now)
    _check_sums(parts, now, running)


def _number(row: SheetRow, player: str, where: str) -> int:
    cell = row.cells[player]
    with within(f"{where}: {player}"):
        if cell.isalpha():
            raise GolfError(f"{quoted(cell)} is no score", "if they did not play, leave it blank")
        return read_number(cell.removesuffix(MISSED_MARK))


def _parts(tally: Tally) -> _Parts:
    """Sort a tally's rows into holes and sums."""
    is_labelled = any(row.kind == "hole" for row in tally.rows)
    holes: dict[int, SheetRow] = {}
    sums: list[_Sum] = []
    notes = []
    for row in tally.rows:
        kind, number = row.kind, read_heading(row.label).hole_number
        if kind == "blank" and any(map(row.has, tally.players)) and not is_labelled:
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
    if len(played) > limits.HOLES:
        raise too_many_holes()
    numbers = range(min(1, *holes), max(played) + 1)
    if (missing := next((n for n in numbers if n not in played), None)) is not None:
        raise GolfError(f"hole {missing} has no scores", "fill it in, or number the holes afresh")
    return [holes[number] for number in numbers]


def _holes(
    players: Sequence[str], parts: _Parts, facts: Facts, running: bool, zeros: _Gaps
) -> tuple[Hole, ...]:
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
            elif (number, player) in zeros:
                entries[player] = Entry(0, None)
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


def _check_falls(game: Game) -> None:
    """Refuse a running total that falls by more than a hole can take off, as a reset makes it."""
    least, _ = score_range(game.rules, len(game.players))
    for number, hole in enumerate(game.holes, 1):
        player = min(hole.entries, key=lambda player: hole.entries[player].hand)
        if hole.entries[player].hand < least:
            raise GolfError(
                f"{player}'s total falls at hole {number} by more than a hole can score",
                "correct it; for a reset, write the total before the reset",
            )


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


def _check_sums(parts: _Parts, now: Standings, running: bool) -> None:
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
            # A spreadsheet's sum leaves out the price of a hole whose cell is blank.
            cells = [
                hole for hole, own in zip(now.rows, parts.holes, strict=False) if own.has(player)
            ]
            of_cells = _gained(player, [hole for hole in cells if hole in span])
            if written in (right, of_cells) or is_so_far:
                continue
            what = "total" if kind == "total" else f"{kind.title()} subtotal"
            raise SheetTotalError(
                f"{player}'s {what} is {written} on the sheet, but the holes add up to {right}",
                "correct the sheet, or check the rules given",
            )


def _gained(player: str, rows: Sequence[CountedHole]) -> int:
    return sum(row.gain(player) for row in rows)
