"""Reading a whole scorecard: from its lines to its games."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import NamedTuple

from golfcli.errors import within
from golfcli.game.model import Game
from golfcli.importing.games import imported_game
from golfcli.importing.players import likely_players, only_named
from golfcli.importing.shapes import Shapes
from golfcli.importing.sheet import read_sheet
from golfcli.importing.tally import Remarks
from golfcli.rules.model import Ruleset
from golfcli.text.english import listing, quoted


class Request(NamedTuple):
    rules: Ruleset
    players: Sequence[str] = ()  # who played, if the user has said
    running: bool = False  # the cells are running totals


class Imported(NamedTuple):
    games: list[Game]
    are_past: bool  # the sheet has a column of games or dates
    notes: list[str]
    doubts: list[str]


def read_scorecard(lines: list[str], request: Request) -> Imported:
    sheet = read_sheet(lines)
    remarks = Remarks(left_out=[quoted(title) for title in sheet.titles])
    shapes = Shapes(sheet.table, request.players, remarks)
    tallies, are_past = shapes.tallies(), bool(shapes.keys)
    if request.players:
        tallies = only_named(tallies, request.players, remarks)
    games = []
    for tally in tallies:
        with within(tally.title) if tally.title else nullcontext():
            played = tally if request.players else likely_players(tally, request.rules, remarks)
            games.append(
                imported_game(
                    played, request.rules, remarks, running=request.running, past=are_past
                )
            )
    notes = list(dict.fromkeys(remarks.notes))
    if remarks.left_out:
        notes.insert(0, f"Left out: {listing(dict.fromkeys(remarks.left_out))}.")
    return Imported(games, are_past, notes, list(dict.fromkeys(remarks.doubts)))
