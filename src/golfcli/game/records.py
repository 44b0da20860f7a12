"""Changes to a season: saving several games at once, and dropping, restoring and renaming."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from golfcli.errors import GolfError, NotMovedError
from golfcli.game import past
from golfcli.game.edit import rename_player
from golfcli.game.file import file_content, load_game
from golfcli.game.model import Game
from golfcli.game.past import PAST_GAMES, Kept, past_folder, whole_season
from golfcli.game.players import find_player, name_key
from golfcli.game.store import change_game, new_id, revert_game, undo_file
from golfcli.notes import Note
from golfcli.storage.atomic import keep_backup, write_whole, writing


class Saved(NamedTuple):
    copies: dict[Path, Path]  # of the files that were replaced
    notes: list[Note]


@contextmanager
def changing_the_season(file: Path) -> Iterator[None]:
    """Keep other changes out of the past games that are kept with this file."""
    folder = past_folder(file)
    with past.season_lock(folder):
        past.finish_saving(folder)
        yield


def save_games(file: Path, games: Mapping[Path, Game], *, keep_copies: bool = False) -> Saved:
    """Save all these games or none, while `changing_the_season`. Each change can be reverted."""
    folder, copies = past_folder(file), {}
    together = {}
    with ExitStack() as on_failure:
        for path, game in games.items():
            if keep_copies and path.exists():
                copies[path] = keep_backup(path)
                on_failure.callback(copies[path].unlink)
            if path.parent != folder:
                change_game(path, partial(_successor, new=game, path=path))
                on_failure.callback(revert_game, path)
                continue
            together[path] = file_content(path, game)
            if path.exists():
                undo = undo_file(path, together[path])
                with writing(path):
                    write_whole(undo, path.read_bytes(), like=path)
                on_failure.callback(undo.unlink)
        if together:
            past.save_together(folder, together)
        on_failure.pop_all()
    try:
        past.finish_saving(folder)
    except NotMovedError as error:
        return Saved(copies, [Note(f"{error.message}; {error.hint}")])
    return Saved(copies, [])


def _successor(old: Game, new: Game, path: Path) -> Game:
    if (old.id, old.revision + 1) != (new.id, new.revision):
        raise GolfError(f"{path} has changed meanwhile", "nothing was saved; try again")
    return new


def _revised(game: Game) -> Game:
    return game._replace(revision=game.revision + 1)


def drop_game(path: Path) -> Path:
    """Take a game out of the season. Returns a file that will still hold it after the next game."""
    _, game = change_game(path, lambda game: game._replace(dropped=True))
    if path.parent.name == PAST_GAMES:
        return path
    return past.archive(path, game) or path


def restore_game(file: Path, path: Path) -> tuple[Kept, Kept | None]:
    """Make the game at this path count again. Returns it, and any later version that counts too."""
    game = load_game(path)
    if not game.holes:
        raise GolfError(f"the game in {path} has no holes", "a season counts only played games")
    with changing_the_season(file):
        season = whole_season(file)
        latest = next((kept for kept in season if kept.game.id == game.id), None)
        twins = [kept for kept in season if _is_alike(kept.game, game)]
        twin = latest if game.dropped or latest in twins else next(iter(twins), None)
        if twin and not twin.game.dropped:
            raise GolfError(f"this game counts already, in {twin.path}", "see golf game list")
        if twin:
            back = Kept(_revised(twin.game)._replace(dropped=False), twin.path)
        else:  # what took its place may be another game, so that one stays
            game = game._replace(id=new_id() if latest else game.id, dropped=False)
            back = Kept(game, past.free_path(game, past_folder(file), taken=()))
        save_games(file, {back.path: back.game})
    return back, None if twin or not latest or latest.game.dropped else latest


def _is_alike(one: Game, other: Game) -> bool:
    def facts(game: Game) -> object:
        return game.players, game.holes, game.started, game.date, game.rules.full_title

    return facts(one) == facts(other)


def rename_everywhere(file: Path, old: str, new: str) -> tuple[str, list[Kept], list[Note]]:
    """Rename a player in every game or in none. Returns who that was, and the changed games."""
    with changing_the_season(file):
        errors: list[GolfError] = []
        season = past.latest_games(past.season_files(file), errors)
        if errors:
            raise GolfError(errors[0].message, "nobody was renamed; mend or move that file first")
        season = [kept for kept in season if not kept.game.dropped]
        names = {name_key(player): player for kept in season for player in kept.game.players}
        was = find_player(old, list(names.values()), starts=True)
        renamed = []
        for kept in season:
            seated = {name_key(player): player for player in kept.game.players}
            if name_key(was) not in seated:
                continue
            if name_key(new) in seated.keys() - {name_key(was)}:
                raise GolfError(
                    f"{was} and {new.strip()} both play in {kept.path}",
                    "nobody was renamed; rename one of them in that game first",
                )
            game = rename_player(kept.game, seated[name_key(was)], new)
            renamed.append(Kept(_revised(game), kept.path))
        saved = save_games(file, {kept.path: kept.game for kept in renamed})
    return was, renamed, saved.notes


def changed_later(file: Path) -> list[Path]:
    """The past games, and copies of replaced ones, that were written after this file."""
    folder = past_folder(file)
    if not folder.is_dir():
        return []
    since = file.stat().st_mtime_ns if file.exists() else 0
    files = [path for path in folder.glob("[!.]*") if path.is_file()]
    return sorted(path for path in files if path.stat().st_mtime_ns > since)
