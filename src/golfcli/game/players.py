"""Players' names: which are allowed, and whom a typed name means."""

import unicodedata
from collections.abc import Sequence

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.notation.split import has_label
from golfcli.questions import Choice, Question, ask
from golfcli.text.english import listing, quoted, suggest
from golfcli.text.normalise import check_length, check_printable, folded

NOBODY = "none"
WORDS_FOR_NOBODY = (NOBODY, "nobody", "no one")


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


def _without_accents(name: str) -> str:
    letters = unicodedata.normalize("NFD", name_key(name))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def called(name: str, players: Sequence[str]) -> list[str]:
    """The player of that name; failing that, those whose names differ from it only in accents."""
    exact = [player for player in players if name_key(player) == name_key(name)]
    return exact or [p for p in players if _without_accents(p) == _without_accents(name)]


def starting_with(start: str, players: Sequence[str]) -> list[str]:
    """Those who are called by this name, or else whose names start with it or have it as a word."""
    if named := called(start, players):
        return named
    is_a_word = len(start) > 1 and start[0].isalpha()  # the K of Ann K is a card, and a 2 is a hand
    by_word = [player for player in players if is_a_word and called(start, player.split())]
    for form in (name_key, _without_accents):
        if form(start) and (found := [p for p in players if form(p).startswith(form(start))]):
            return [player for player in players if player in found + by_word]
    return by_word


def find_player(name: str, players: Sequence[str], *, starts: bool = False) -> str:
    """The player whom a name means. With `starts`, a start or a word of one name will do."""
    if name in players:
        return name
    found = starting_with(name, players) if starts else called(name, players)
    if len(found) == 1:
        return found[0]
    if found:
        message = f"{quoted(name.strip())} could be {listing(found, 'or')}"
        choices = [Choice(player, player) for player in found]
        return ask(Question(message, choices, hint="type more of the name"))
    hint = suggest(name.strip(), players, roll_call(players))
    raise GolfError(f"there is no player named {quoted(name.strip())}", hint)


def find_ender(name: str, players: Sequence[str], *, starts: bool = False) -> str | None:
    is_nobody = name_key(name) in WORDS_FOR_NOBODY and not called(name, players)
    return None if is_nobody else find_player(name, players, starts=starts)


def typed_names(arguments: Sequence[str]) -> list[str]:
    """The names in a typed list, with or without commas: Ann, Bob, Cy."""
    if len(arguments) == 1:
        return [name.strip() for name in arguments[0].split(",") if name]
    return [name.strip().rstrip(",") for name in arguments if name.strip() != ","]
