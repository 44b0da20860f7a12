"""The words for a season's games."""

from collections.abc import Iterator

from golfcli.game.model import Game
from golfcli.game.past import Kept
from golfcli.game.period import shown_date
from golfcli.game.standings import standings
from golfcli.prose.results.changes import score_changes
from golfcli.prose.results.outcome import score_list
from golfcli.text.dates import Day
from golfcli.text.english import counted


def known_as(game: Game, day: Day | None = None) -> str:
    """A game's date, and whatever its sheet called it."""
    label = f"Game {game.label}" if game.label.isdigit() else game.label
    return " ".join(filter(None, [shown_date(game, day), label]))


def in_a_line(game: Game, otherwise_called: str = "no date") -> str:
    """Such as "2024-01-05, 9 holes: Ann 45, Bob 60"."""
    name = known_as(game) or otherwise_called
    holes = "" if game.totals_only else f", {counted(len(game.holes), 'hole')}"
    return f"{name}{holes}: {score_list(standings(game).totals)}"


def numbered(kept: Kept) -> str:
    return f"game {kept.number} ({in_a_line(kept.game)})"


def old_beside_new(old: Game, new: Game) -> Iterator[str]:
    """What a replacement changes, a line at a time."""
    yield f"Old: {in_a_line(old)}"
    yield f"New: {in_a_line(new)}"
    if old.rules.full_title != new.rules.full_title:
        yield f"The rules change from {old.rules.full_title} to {new.rules.full_title}."
    if not (old.totals_only or new.totals_only):
        yield from score_changes(old, new)
    was = standings(old)
    for number in range(len(new.holes) + 1, len(old.holes) + 1):
        yield f"Hole {number} is not on the sheet, and goes: {score_list(was.row(number).scores)}"
