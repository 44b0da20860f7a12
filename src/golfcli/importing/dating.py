"""The dates of a sheet's games, which are worked out together."""

from collections.abc import Collection, Sequence

from golfcli.errors import GolfError
from golfcli.game.model import Game
from golfcli.importing.owning import as_it_stands
from golfcli.notes import Note
from golfcli.questions import Choice, Question, ask
from golfcli.text.dates import ORDERS, DateOrder, Day, date_in, settled_days
from golfcli.text.english import quoted


def with_sources(
    games: Sequence[Game], given: str, order: DateOrder | None
) -> tuple[list[Game], list[Note]]:
    """The games, each with a record of what its sheet held.

    A date that the user has `given` is for a sheet's only game, or for those with no whole date.
    """
    if given and len(games) > 1 and all(date_in(game.date) for game in games):
        raise GolfError(
            "a date is given, but each of this sheet's games has its own",
            "leave it out, and correct any date in the sheet",
        )
    days = _days({game.date: None for game in games}, order)
    recorded, notes = [], []
    for game in games:
        day = days[game.date]
        game = game._replace(source=as_it_stands(game)._replace(date=game.date, day=str(day or "")))
        if given and (len(games) == 1 or not day):
            game = game._replace(date=given)
        elif game.date and not day:
            notes.append(Note(f"{quoted(game.date)} is not a whole date, so its game has none."))
        recorded.append(game)
    return recorded, notes


def _days(texts: Collection[str], order: DateOrder | None) -> dict[str, Day | None]:
    days = settled_days(texts, order)
    for text, day in days.items():
        if day and not day.is_clear:
            meanings = {meant: ORDERS[day.index(meant)] for meant in day}
            choices = [Choice(way, f"{meant.day} {meant:%B %Y}") for meant, way in meanings.items()]
            message = f"no date shows whether {quoted(text)} has its day or its month first"
            answer = ask(Question(message, choices, "dates"))
            return settled_days(texts, next(each for each in ORDERS if each == answer))
    return days
