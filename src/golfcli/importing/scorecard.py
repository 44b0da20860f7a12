"""Reading a whole scorecard: from its lines to its games."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import NamedTuple

from golfcli.errors import GolfError, within
from golfcli.game.file import digest
from golfcli.game.model import Game
from golfcli.importing.dating import with_sources
from golfcli.importing.games import imported_game
from golfcli.importing.heading import doubts_about_rules, read_card_heading
from golfcli.importing.shapes import Shapes
from golfcli.importing.sheet import read_sheet
from golfcli.importing.tally import LEFT_OUT, Tally, left_out
from golfcli.importing.totals import one_game_a_row
from golfcli.notes import Note, doubt
from golfcli.rules.model import Ruleset
from golfcli.rules.stored import for_a_game, with_game_keys
from golfcli.text.english import counted, listing, quoted


class ImportOptions(NamedTuple):
    rules: Ruleset
    title: str  # that a card for these rules has
    sheet: str  # the name of its file
    players: Sequence[str] = ()  # who played, if the user has said
    running: bool = False  # the cells are running totals
    whole_games: bool = False  # the cells are whole games' totals
    date: str = ""  # as YYYY-MM-DD, if the user has said


class Imported(NamedTuple):
    games: list[Game]
    are_past: bool  # the sheet has a column of games or dates
    notes: list[Note]

    @property
    def report(self) -> list[str]:
        """What there is to say of the reading, apart from doubts."""
        return [note.text for note in self.notes if not note.is_doubt]


def read_scorecard(lines: list[str], options: ImportOptions) -> Imported:
    sheet, heading = read_sheet(lines), read_card_heading(lines)
    titles = [title for title in sheet.titles if not (heading.date and heading.date in title)]
    notes = [left_out(quoted(title)) for title in titles]
    notes += doubts_about_rules(heading, options.rules, options.title)
    shapes = Shapes(sheet.table, options.players, whole_games=options.whole_games)
    with sheet.blaming_a_split_header():
        tallies, are_past = shapes.tallies(), bool(shapes.keys) or options.whole_games
        if options.whole_games:
            _check_no_holes(shapes)
            games, more_notes = _games_from_totals(tallies, options)
        else:
            games, more_notes = _games(tallies, options, past=are_past)
    notes += shapes.notes
    if are_past and not (options.whole_games or shapes.has_holes) and _look_like_totals(games):
        notes.append(doubt("each row is read as a game of one hole", settled_by="whole games"))
    games = [game._replace(sheet=options.sheet, date=game.date or heading.date) for game in games]
    games, date_doubts = with_sources(games, digest("\n".join(lines).encode()), options.date)
    return Imported(games, are_past, _each_once(notes + more_notes + date_doubts))


def _each_once(notes: list[Note]) -> list[Note]:
    """One sentence for all that was left out, and one warning for each kind of doubt."""
    kinds: dict[str, list[Note]] = {}
    for note in dict.fromkeys(notes):
        kinds.setdefault(note.kind or note.text, []).append(note)
    told = []
    if omitted := kinds.pop(LEFT_OUT, []):
        told.append(Note(f"Left out: {listing(note.text for note in omitted)}."))
    for first, *others in kinds.values():
        more = f" (and so in {counted(len(others), 'more game')})" if others else ""
        told.append(first._replace(text=first.text + more))
    return told


def _games(
    tallies: Sequence[Tally], options: ImportOptions, *, past: bool
) -> tuple[list[Game], list[Note]]:
    games, notes = [], []
    for tally in tallies:
        with within(tally.title) if tally.title else nullcontext():
            game, found = imported_game(tally, options.rules, running=options.running, past=past)
        games.append(game)
        for note in found:
            is_placed = note.is_doubt and tally.title
            notes.append(note._replace(text=f"{tally.title}: {note.text}") if is_placed else note)
    return games, notes


def _look_like_totals(games: Sequence[Game]) -> bool:
    return all(len(game.holes) == 1 != game.rules.game.holes for game in games)


def _check_no_holes(shapes: Shapes) -> None:
    for heading in shapes.headings:
        if {"hole", "holes"} & set(heading.words) and heading.role == "hole":
            raise GolfError(
                f"this sheet has {quoted(heading.text)}, so it does not hold whole games' totals",
                "read it as holes, or delete that column",
            )


def _games_from_totals(
    tallies: Sequence[Tally], options: ImportOptions
) -> tuple[list[Game], list[Note]]:
    rows, notes = one_game_a_row(tallies)
    one_hole = {"holes": 1, "tie-break": "none", "won-by": "total"}
    rules = with_game_keys(for_a_game(options.rules), one_hole)
    games, _ = _games(rows, options._replace(rules=rules), past=True)  # whose doubts are of holes
    return [game._replace(totals_only=True) for game in games], notes
