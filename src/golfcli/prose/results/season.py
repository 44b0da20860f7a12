"""The words for a season's games."""

from collections.abc import Iterator
from math import inf

from golfcli.game.model import Game
from golfcli.game.past import Kept
from golfcli.game.period import shown_date
from golfcli.game.season import Ranking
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


def how_ranked(ranking: Ranking) -> str:
    """What a reader of the table needs to know of its order, and of what it leaves out."""
    has_holes = any(record.scores for record in ranking.records)
    text = f"Ranked by games won, then by the lowest average {'hole' if has_holes else 'game'}."
    if ranking.min_games > 1 or any(record.place is None for record in ranking.records):
        text += f" A place takes {counted(ranking.min_games, 'finished game')}."
    return " ".join([text, *games_left_out(ranking)])


def games_left_out(ranking: Ranking) -> Iterator[str]:
    if ranking.other_lengths:
        kind = "that reached their end"
        if 0 < ranking.length < inf:
            kind = f"of {counted(int(ranking.length), 'hole')}"
        yield (
            f"Average, best and worst game count only games {kind}, which leaves out "
            f"{counted(ranking.other_lengths, 'game')}."
        )
