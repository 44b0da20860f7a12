"""Dropping, restoring and renaming, across a season."""

from pathlib import Path

from golfcli.errors import GolfError
from golfcli.game.edit import rename_player
from golfcli.game.file import load_game
from golfcli.game.model import Game
from golfcli.game.past import sound_season, whole_season
from golfcli.game.players import find_player, name_key
from golfcli.game.store import Changes, new_id


def drop_game(changes: Changes, path: Path) -> Path:
    """Take a game out of the season. Returns a file that will still hold it after the next game."""
    _, game = changes.change(path, lambda game: game._replace(dropped=True))
    return changes.add_past(game) if path == changes.file else path


def restore_game(changes: Changes, path: Path) -> str:
    """Make the game at this path count again, and return the id that it has then."""
    game = load_game(path)
    if not game.holes:
        raise GolfError(f"the game in {path} has no holes", "a season counts only played games")
    season = whole_season(changes.file)
    latest = next((kept for kept in season if kept.game.id == game.id), None)
    twins = [kept for kept in season if _is_alike(kept.game, game)]
    twin = latest if game.dropped or latest in twins else next(iter(twins), None)
    if twin and not twin.game.dropped:
        raise GolfError(f"this game counts already, in {twin.path}", "see golf game list")
    if twin:
        changes.change(twin.path, lambda game: game._replace(dropped=False))
        return twin.game.id
    # It is a copy from elsewhere. What has its id here may be another game, so that one stays.
    game = game._replace(id=new_id() if latest else game.id, dropped=False)
    changes.add_past(game, like=path)
    return game.id


def _is_alike(one: Game, other: Game) -> bool:
    def facts(game: Game) -> object:
        return game.players, game.holes, game.started, game.date, game.rules.full_title

    return facts(one) == facts(other)


def rename_everywhere(changes: Changes, old: str, new: str) -> tuple[str, int]:
    """Rename a player in every game, even a dropped one. Returns who that was, and how often."""
    season = sound_season(changes.file)
    names = {name_key(player): player for kept in season for player in kept.game.players}
    was, renamed = find_player(old, list(names.values())), 0
    for game, path, *_ in season:
        seated = {name_key(player): player for player in game.players}
        if name_key(was) not in seated:
            continue
        if name_key(new) in seated.keys() - {name_key(was)}:
            raise GolfError(
                f"{was} and {new.strip()} both play in {path}",
                "nobody was renamed; rename one of them in that game first",
            )
        game = rename_player(game, seated[name_key(was)], new)
        changes.save(path, game._replace(revision=game.revision + 1))
        renamed += 1
    return was, renamed
