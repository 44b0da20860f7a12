"""Reading a whole scorecard: from its lines to its games."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any, NamedTuple, get_args

from golfcli.errors import GolfError, within
from golfcli.game.model import Game
from golfcli.game.standings import standings
from golfcli.importing.dating import with_sources
from golfcli.importing.games import Blanks, imported_game
from golfcli.importing.heading import confirm_card_rules, read_card_heading
from golfcli.importing.numbers import Numbers, doubt_about_numbers, have_a_row_a_game
from golfcli.importing.shapes import Shape
from golfcli.importing.sheet import read_sheet
from golfcli.importing.sheets import Answers
from golfcli.importing.tallies import read_tallies
from golfcli.importing.tally import LEFT_OUT, Tally, left_out
from golfcli.importing.totals import one_game_a_row
from golfcli.notes import Note
from golfcli.questions import Choice, Question, answer_to, ask
from golfcli.rules.model import Ruleset
from golfcli.rules.stored import for_a_game, with_game_keys
from golfcli.text.english import counted, listing, quoted

_MEANINGS = {
    "per-hole": "a score for each hole",
    "running": "running totals",
    "totals": "whole games",
}


class ImportOptions(NamedTuple):
    rules: Ruleset
    title: str  # that a card for these rules has
    sheet: str  # its name
    answers: Answers = Answers()
    players: Sequence[str] = ()  # all who played, if the user has said
    date: str = ""  # as YYYY-MM-DD, if the user has said
    as_past: bool = False  # even one undated game ends at its last row


class Imported(NamedTuple):
    games: list[Game]
    are_past: bool  # the sheet has games or dates, or holds whole games
    report: list[str]
    answers: Answers  # that would read it in this way again
    length: object  # of a game, by the rules that were given


def read_scorecard(lines: list[str], options: ImportOptions) -> Imported:
    sheet, answers = read_sheet(lines), options.answers
    heading = read_card_heading(lines, sheet.titles)
    if not answers.variant:
        confirm_card_rules(heading, options.rules, options.title)
    titles = [title for title in sheet.titles if not (heading.date and heading.date in title)]
    notes = [left_out(quoted(text)) for text in titles + sheet.footnotes]
    shape = Shape(sheet, options.players)
    tallies, answers, tally_notes = read_tallies(shape, options.players, answers)
    if answers.numbers == "totals" and shape.says_hole:
        raise GolfError("this sheet has holes, and not whole games", "read it as holes")
    numbers = answers.numbers or _what_the_numbers_are(tallies, shape, options)
    games, game_notes, are_past = _games(tallies, options, numbers, answers.blanks)
    games = [game._replace(sheet=options.sheet, date=game.date or heading.date) for game in games]
    games, date_notes = with_sources(games, options.date, answers.dates)
    answered: Any = {topic: answer_to(topic) for topic in ("numbers", "blanks", "dates")}
    answers = answers._replace(**{topic: said for topic, said in answered.items() if said})
    report = _report(notes + tally_notes + game_notes + date_notes)
    return Imported(games, are_past, report, answers, options.rules.game.holes)


def _report(notes: list[Note]) -> list[str]:
    """One sentence for all that was left out, and then each other note once."""
    omitted = [note.text for note in dict.fromkeys(notes) if note.kind == LEFT_OUT]
    others = [note.text for note in dict.fromkeys(notes) if note.kind != LEFT_OUT]
    return [f"Left out: {listing(omitted)}.", *others] if omitted else others


def _what_the_numbers_are(tallies: list[Tally], shape: Shape, options: ImportOptions) -> Numbers:
    if have_a_row_a_game(tallies) and any(tally.date for tally in tallies):
        return "totals"
    doubt = doubt_about_numbers(tallies, options.rules)
    if shape.is_headed_as_totals:
        doubt = "they are headed as totals"
    if doubt is None:
        return "per-hole"
    choices = []
    ways: list[Numbers] = ["per-hole", "running"] if shape.says_hole else list(get_args(Numbers))
    for numbers in ways:
        try:
            games, *_ = _games(tallies, options, numbers, options.answers.blanks or "zero")
        except GolfError:
            continue
        choices.append(Choice(numbers, f"{_MEANINGS[numbers]} ({_preview(games)})"))
    if not choices:
        return "per-hole"  # whose error is the one to give
    answer = ask(Question(f"it is not clear what these numbers are: {doubt}", choices, "numbers"))
    return next(numbers for numbers in ways if numbers == answer)


def _preview(games: Sequence[Game]) -> str:
    totals = ", ".join(f"{name} {total}" for name, total in standings(games[0]).totals.items())
    return f"{counted(len(games), 'game')}, the first with {totals}" if games[1:] else totals


def _games(
    tallies: Sequence[Tally], options: ImportOptions, numbers: Numbers, blanks: Blanks | None
) -> tuple[list[Game], list[Note], bool]:
    """The games, the notes on them, and whether they are past ones."""
    rules, notes = options.rules, list[Note]()
    is_totals = numbers == "totals"
    if is_totals:
        tallies, notes = one_game_a_row(tallies)
        one_hole = {"holes": 1, "tie-break": "none", "won-by": "total"}
        rules = with_game_keys(for_a_game(rules), one_hole)
    elif have_a_row_a_game(tallies) and not any(tally.date for tally in tallies):
        rows = [row for tally in tallies for row in tally.rows]  # whose "games" are the holes
        tallies = [Tally("", "", list({p: None for each in tallies for p in each.players}), rows)]
    games, past = [], is_totals or options.as_past or any(tally.title for tally in tallies)
    for tally in tallies:
        with within(tally.title) if tally.title else nullcontext():
            game, found = imported_game(
                tally,
                rules,
                running=numbers == "running",
                past=past,
                blanks=blanks,
            )
        if is_totals:
            game = game._replace(totals_only=True, totals_of=options.rules.game.holes or 0)
        games.append(game)
        notes += found
    return games, notes, past
