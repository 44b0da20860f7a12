"""The dates of a sheet's games, which are worked out together."""

from collections.abc import Iterator, Sequence

from golfcli.errors import GolfError
from golfcli.game.model import Game
from golfcli.importing.versions import as_it_stands
from golfcli.notes import Note, doubt
from golfcli.text.dates import Day, settled_days
from golfcli.text.english import quoted


def with_sources(games: Sequence[Game], digest: str, given: str) -> tuple[list[Game], list[Note]]:
    """The games, each with a record of what its sheet held. `given` is a date from the user."""
    days = settled_days({game.date for game in games})
    if given:
        games = _dated_by_hand(games, days, given)
        days |= settled_days([given])
    recorded = []
    for game in games:
        day = days[game.date]
        settled = str(day) if day and day.is_clear else ""
        source = as_it_stands(game)._replace(digest=digest, date=game.date, day=settled)
        recorded.append(game._replace(source=source))
    return recorded, list(_doubts(games, days))


def _dated_by_hand(games: Sequence[Game], days: dict[str, Day | None], given: str) -> list[Game]:
    """A given date is for the sheet's only game, or else for those that have no whole date."""
    if len(games) > 1 and all(days.values()):
        raise GolfError(
            "a date is given, but each of this sheet's games has its own",
            "leave it out, and correct any date in the sheet",
        )
    return [
        game._replace(date=given) if len(games) == 1 or not days[game.date] else game
        for game in games
    ]


def _doubts(games: Sequence[Game], days: dict[str, Day | None]) -> Iterator[Note]:
    for game in games:
        day, written = days[game.date], quoted(game.date)
        if game.date and day is None:
            text = f"{written} is not a whole date, so its game has no date"
            yield doubt(text, kind="no date", settled_by="date")
        elif day and not day.is_clear:
            yield doubt(f"{written} could be {day}", kind="unclear date", settled_by="date")
