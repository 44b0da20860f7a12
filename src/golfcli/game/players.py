"""Players' names: which are allowed, and whom a typed name means."""

from collections.abc import Sequence

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.notation.split import has_label
from golfcli.text.english import listing, quoted, suggest
from golfcli.text.normalise import check_length, check_printable, folded

NOBODY = "none"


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
        if not name_key(name):
            raise GolfError("a player's name is empty", "give each player a name")
        if has_label(name) or name_key(name) == NOBODY:
            raise GolfError(
                f"{quoted(name)} cannot be a player's name",
                f"a colon ends a name in an entry, and {NOBODY} means that nobody ended the hole",
            )
        if name_key(name) in seen:
            raise GolfError(
                f"{quoted(name)} is named twice among {listing(players)}",
                "give each player a different name; capitals make no difference",
            )
        seen.add(name_key(name))
    return players


def name_key(name: str) -> str:
    """The form in which two spellings of a name are the same player."""
    return " ".join(folded(name).split())


def roll_call(players: Sequence[str]) -> str:
    return f"the players are {listing(players)}"


def starting_with(start: str, players: Sequence[str]) -> list[str]:
    """The player of that name; failing that, those whose names start with it."""
    key = name_key(start)
    exact = [player for player in players if name_key(player) == key]
    return exact or [player for player in players if key and name_key(player).startswith(key)]


def find_player(name: str, players: Sequence[str], *, starts: bool = False) -> str:
    """The player whom a name means. With `starts`, any unique start of a name will do."""
    if name in players:
        return name
    found = starting_with(name, players)
    if len(found) == 1 and (starts or name_key(found[0]) == name_key(name)):
        return found[0]
    if len(found) > 1 and starts:
        raise GolfError(
            f"{quoted(name.strip())} could be {listing(found, 'or')}", "type more of the name"
        )
    hint = suggest(name.strip(), players, roll_call(players))
    raise GolfError(f"there is no player named {quoted(name.strip())}", hint)


def find_ender(name: str, players: Sequence[str], *, starts: bool = False) -> str | None:
    return None if name_key(name) == NOBODY else find_player(name, players, starts=starts)


def typed_names(arguments: Sequence[str]) -> list[str]:
    """The names in a typed list, with or without commas: Ann, Bob, Cy."""
    if len(arguments) == 1:
        return [name.strip() for name in arguments[0].split(",") if name]
    return [name.strip().rstrip(",") for name in arguments if name.strip() != ","]
