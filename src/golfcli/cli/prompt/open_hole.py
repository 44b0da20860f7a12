"""The hole that is being typed, kept in a hidden file so that it outlives the terminal.

It is not in the game's file, so it counts in no total and is no change for revert.
"""

import json
from pathlib import Path

from golfcli.cli.prompt.draft import Draft
from golfcli.errors import GolfError
from golfcli.storage.atomic import holds, real_path, replace_file, writing

_KEPT = ("number", "hands", "penalties", "ender", "early_line", "later_lines")


def _path(game_file: Path) -> Path:
    real = real_path(game_file)
    return real.with_name(f".{real.name}.open")


def last_touched(game_file: Path) -> float:
    return max(path.stat().st_mtime for path in (game_file, _path(game_file)) if path.exists())


def keep(draft: Draft, game_file: Path) -> None:
    path = _path(game_file)
    facts = {key: getattr(draft, key) for key in _KEPT}
    content = json.dumps({"id": draft.game.id, "players": draft.game.players, **facts}).encode()
    if draft.is_empty and draft.ender is None:
        with writing(path):
            path.unlink(missing_ok=True)
    elif not holds(path, content):
        replace_file(path, content, like=game_file)


def resumed(fresh: Draft, game_file: Path) -> Draft:
    """The draft that was kept, which has yet to follow the game; or else `fresh`."""
    path, game = _path(game_file), fresh.game
    if not path.exists():
        return fresh
    try:
        facts = json.loads(path.read_bytes())
        as_it_was = game._replace(id=facts["id"], players=tuple(facts["players"]))
        draft = Draft(as_it_was, fresh.order, **{key: facts[key] for key in _KEPT})
    except (OSError, ValueError, LookupError, TypeError):
        raise GolfError(f"the unfinished hole in {path} cannot be read", "delete it") from None
    was_saved = any(map(draft.equals, game.holes[draft.number - 1 : draft.number]))
    return draft.successor(game) if was_saved and as_it_was.id == game.id else draft
