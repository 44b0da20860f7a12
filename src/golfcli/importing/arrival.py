"""Taking imported games into a season, in which each game must count once."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple

from golfcli.errors import PastGameExistsError
from golfcli.game.format import game_to_toml
from golfcli.game.model import Game
from golfcli.game.past import (
    Kept,
    free_path,
    past_folder,
    whole_season,
)
from golfcli.game.records import changing_the_season, save_games
from golfcli.game.store import new_id, timestamp
from golfcli.importing.same_game import earlier_versions, with_the_same_scores

Outcome = Literal["added", "replaced", "unchanged"]


class Arrival(NamedTuple):
    game: Game
    path: Path
    outcome: Outcome
    note: str = ""


def plan_past_games(file: Path, games: Sequence[Game]) -> list[Arrival]:
    """Where each game of a sheet would go, among those that are kept with this file."""
    folder, season = past_folder(file), whole_season(file)
    earlier = earlier_versions(games, season)
    unmatched = [kept for kept in season if kept not in earlier.values()]
    ids = {kept.game.id for kept in season}
    paths: set[Path] = set()
    arrivals, now = [], datetime.now()
    for place, game in enumerate(games):
        if old := earlier.get(place):
            game = _in_place_of(old.game, game)
            path = old.path
            arrival = Arrival(game, path, "replaced", f"The replaced game stays in {old.path}.")
            if _is_unchanged(old.game, game):
                arrival = Arrival(old.game, old.path, "unchanged")
        else:
            started = timestamp(now + timedelta(microseconds=place))  # keeps the sheet's order
            game = game._replace(id=new_id() if game.id in ids else game.id, started=started)
            note = _twin_note(game, unmatched)
            arrival = Arrival(game, free_path(game, folder, paths), "added", note)
        ids.add(game.id)
        paths.add(arrival.path)
        arrivals.append(arrival)
    return arrivals


def add_past_games(file: Path, games: Sequence[Game], *, force: bool) -> list[Arrival]:
    """Save all the games of a sheet, or none. Only with `force` may any be there already."""
    with changing_the_season(file):
        arrivals = plan_past_games(file, games)
        known = [arrival for arrival in arrivals if arrival.outcome != "added"]
        if known and not force:
            raise PastGameExistsError(
                f"there is already a game from this sheet at {known[0].path}", "nothing was saved"
            )
        changed = {each.path: each.game for each in arrivals if each.outcome != "unchanged"}
        backups = save_games(file, changed, keep_copies=True).copies
    for place, arrival in enumerate(arrivals):
        if backup := backups.get(arrival.path):
            arrivals[place] = arrival._replace(note=f"The replaced game is kept as {backup}.")
    return arrivals


def plan_current_game(file: Path, game: Game, *, force: bool) -> Arrival:
    """How a sheet of one game would become the game in this file.

    A game that it replaces keeps its own file, and no longer counts because its revision is lower.
    """
    season = whole_season(file)
    old = earlier_versions([game], season).get(0)
    for twin in with_the_same_scores(game, season):  # such as a game's own export
        if twin.path == file or (game.date and game.date == twin.game.date):
            old = old or twin
    if old and force:
        note = "This replaces the earlier version of this game, which no longer counts."
        return Arrival(_in_place_of(old.game, game), file, "replaced", note)
    if any(kept.game.id == game.id for kept in season):
        game = game._replace(id=new_id())
    added = "It is added to the season, and replaces no game." if season else ""
    return Arrival(game, file, "added", _twin_note(game, season) or added)


def _in_place_of(old: Game, new: Game) -> Game:
    return new._replace(
        id=old.id, revision=old.revision + 1, started=old.started, date=new.date or old.date
    )


def _is_unchanged(old: Game, new: Game) -> bool:
    return game_to_toml(old) == game_to_toml(new._replace(revision=old.revision))


def _twin_note(game: Game, season: Sequence[Kept]) -> str:
    for twin in with_the_same_scores(game, season):
        return f"The same scores are already kept in {twin.path}; both games count."
    return ""
