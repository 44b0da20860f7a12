"""Taking imported games into a season, in which each game must count once."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple

from golfcli.game.model import Game
from golfcli.game.past import Kept, free_path, past_folder
from golfcli.game.store import new_id, timestamp
from golfcli.importing.same_game import match_games
from golfcli.importing.versions import brings_nothing_new, forms_of, has_only_grown, in_place_of

Fate = Literal["added", "replaced", "unchanged"]


class Arrival(NamedTuple):
    game: Game
    path: Path
    outcome: Fate
    replaces: Kept | None = None
    resembles: Kept | None = None  # a game that it may be a version of
    equals: Kept | None = None  # another game, with the same scores

    @property
    def needs_force(self) -> bool:
        return self.replaces is not None and not has_only_grown(self.replaces.game, self.game)


def plan_arrivals(file: Path, games: Sequence[Game], season: Sequence[Kept]) -> list[Arrival]:
    """What would become of each game of a sheet, in the season that is kept with this file."""
    matches = match_games(games, season)
    ids = {kept.game.id for kept in season}
    paths: set[Path] = set()
    arrivals, now = [], datetime.now()
    for place, game in enumerate(games):
        if old := matches.same.get(place):
            arrivals.append(_as_a_version_of(old, game))
            continue
        started = timestamp(now + timedelta(microseconds=place))  # keeps the sheet's order
        game = game._replace(id=new_id() if game.id in ids else game.id, started=started)
        path = free_path(game, past_folder(file), paths)
        ids.add(game.id)
        paths.add(path)
        similar, equal = matches.similar.get(place), matches.equal.get(place)
        arrivals.append(Arrival(game, path, "added", resembles=similar, equals=equal))
    return _with_neighbours(arrivals)


def _as_a_version_of(old: Kept, game: Game) -> Arrival:
    if old.game.dropped or (game.source and brings_nothing_new(game.source, forms_of(old.game))):
        return Arrival(old.game, old.path, "unchanged")
    return Arrival(in_place_of(old.game, game), old.path, "replaced", replaces=old)


def _with_neighbours(arrivals: list[Arrival]) -> list[Arrival]:
    """The arrivals, where each game that is to be saved records those next to it on the sheet."""
    ids = ["", *(arrival.game.id for arrival in arrivals), ""]
    linked = []
    for arrival, above, below in zip(arrivals, ids, ids[2:], strict=False):
        game = arrival.game
        if game.source and arrival.outcome != "unchanged":
            game = game._replace(source=game.source._replace(above=above, below=below))
        linked.append(arrival._replace(game=game))
    return linked
