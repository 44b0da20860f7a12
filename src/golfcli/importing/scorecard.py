"""Reading a whole scorecard: from its lines to its games."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import NamedTuple

from golfcli.errors import GolfError, within
from golfcli.game.model import Game
from golfcli.importing.games import imported_game
from golfcli.importing.heading import doubts_about_rules, read_card_heading
from golfcli.importing.players import likely_players, only_named
from golfcli.importing.shapes import Shapes
from golfcli.importing.sheet import read_sheet
from golfcli.importing.tally import Remarks, Tally
from golfcli.importing.totals import as_one_tally, one_game_a_row
from golfcli.rules.model import Ruleset
from golfcli.rules.stored import for_a_game, with_game_keys
from golfcli.text.english import listing, quoted


class ImportOptions(NamedTuple):
    rules: Ruleset
    title: str  # that a card for these rules has
    sheet: str  # the name of its file
    players: Sequence[str] = ()  # who played, if the user has said
    running: bool = False  # the cells are running totals
    whole_games: bool = False  # the cells are whole games' totals


class Imported(NamedTuple):
    games: list[Game]
    are_past: bool  # the sheet has a column of games or dates
    notes: list[str]
    doubts: list[str]


def read_scorecard(lines: list[str], options: ImportOptions) -> Imported:
    sheet, heading = read_sheet(lines), read_card_heading(lines)
    titles = [title for title in sheet.titles if not (heading.date and heading.date in title)]
    remarks = Remarks(left_out=list(map(quoted, titles)))
    remarks.doubts += doubts_about_rules(heading, options.rules, options.title)
    shapes = Shapes(sheet.table, options.players, remarks, whole_games=options.whole_games)
    tallies, are_past = shapes.tallies(), bool(shapes.keys) or options.whole_games
    if options.players:
        tallies = only_named(tallies, options.players, remarks)
    if options.whole_games:
        _check_no_holes(shapes)
        games = _games_from_totals(tallies, options, remarks)
    else:
        games = _games(tallies, options, remarks, past=are_past)
        if are_past and not shapes.has_holes and _look_like_totals(games):
            remarks.doubts.append(
                "each row is read as a game of one hole; if these are whole games, add --totals"
            )
    games = [game._replace(sheet=options.sheet, date=game.date or heading.date) for game in games]
    notes = list(dict.fromkeys(remarks.notes))
    if remarks.left_out:
        notes.insert(0, f"Left out: {listing(dict.fromkeys(remarks.left_out))}.")
    return Imported(games, are_past, notes, list(dict.fromkeys(remarks.doubts)))


def _games(
    tallies: Sequence[Tally], options: ImportOptions, remarks: Remarks, *, past: bool
) -> list[Game]:
    games = []
    for tally in tallies:
        with within(tally.title) if tally.title else nullcontext():
            played = tally if options.players else likely_players(tally, options.rules, remarks)
            games.append(
                imported_game(played, options.rules, remarks, running=options.running, past=past)
            )
    return games


def _look_like_totals(games: Sequence[Game]) -> bool:
    single = sum(len(game.holes) == 1 for game in games)
    return 2 * single >= len(games) and games[0].rules.game.holes != 1


def _check_no_holes(shapes: Shapes) -> None:
    for heading in shapes.headings:
        if {"hole", "holes"} & set(heading.words) and heading.role == "hole":
            raise GolfError(
                f"this sheet has {quoted(heading.text)}, so it does not hold whole games' totals",
                "read it as holes, or delete that column",
            )


def _games_from_totals(
    tallies: Sequence[Tally], options: ImportOptions, remarks: Remarks
) -> list[Game]:
    rows = one_game_a_row(tallies, remarks)
    everyone = as_one_tally(rows)
    if not options.players:
        everyone = likely_players(everyone, options.rules, remarks)
    rows = [row._replace(players=[p for p in row.players if p in everyone.players]) for row in rows]
    one_hole = {"holes": 1, "tie-break": "none", "won-by": "total"}
    rules = with_game_keys(for_a_game(options.rules), one_hole)
    settled = options._replace(rules=rules, players=everyone.players)
    return [game._replace(totals_only=True) for game in _games(rows, settled, remarks, past=True)]
