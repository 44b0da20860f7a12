"""Players' names: which are allowed, and whom a typed name means."""

from collections.abc import Sequence

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.notation.split import has_label
from golfcli.text.english import listing, quoted
from golfcli.text.normalise import check_length, check_printable, folded

NOBODY = "none"


def _key(name: str) -> str:
    return " ".join(folded(name).split())


def check_players(names: Sequence[str], fewest: int = 2) -> tuple[str, ...]:
    if not fewest <= len(names) <= limits.PLAYERS:
        raise GolfError(
            f"Golf takes 2 to {limits.PLAYERS} players, not {len(names)}",
            "give one argument for each player",
        )
    players = tuple(name.strip() for name in names)
    seen = set()
    for name in players:
        check_length(name)
        check_printable(name)
        if not _key(name):
            raise GolfError("a player's name is empty", "give each player a name")
        if has_label(name) or _key(name) == NOBODY:
            raise GolfError(
                f"{quoted(name)} cannot be a player's name",
                f"a colon ends a name in an entry, and {NOBODY} means that nobody ended the hole",
            )
        if _key(name) in seen:
            raise GolfError(
                f"{quoted(name)} is named twice among {listing(players)}",
                "give each player a different name; capitals make no difference",
            )
        seen.add(_key(name))
    return players


def roll_call(players: Sequence[str]) -> str:
    return f"the players are {listing(players)}"


def find_player(name: str, players: Sequence[str]) -> str:
    if name in players:
        return name
    for player in players:
        if _key(player) == _key(name):
            return player
    raise GolfError(f"there is no player named {quoted(name.strip())}", roll_call(players))


def find_ender(name: str, players: Sequence[str]) -> str | None:
    return None if _key(name) == NOBODY else find_player(name, players)
