"""The changes that can be made to a game. Each returns a new game."""

from golfcli import limits
from golfcli.errors import GameOverError, GolfError, NoSuchHoleError
from golfcli.game.hole import Hole
from golfcli.game.standings import Game, standings
from golfcli.rules.model import Ruleset
from golfcli.rules.stored import changes_but_length, with_length
from golfcli.text.english import counted


def new_game(rules: Ruleset, players: tuple[str, ...]) -> Game:
    return Game(rules, changes_but_length(rules), players)


def check_unfinished(game: Game) -> None:
    if (now := standings(game)).ending:
        raise GameOverError(
            f"the game is over: it ended after {counted(len(now.holes), 'hole')}",
            can_extend=game.rules.game.holes is not None,
        )


def add_hole(game: Game, hole: Hole) -> Game:
    check_unfinished(game)
    if len(game.holes) >= limits.HOLES:
        raise GolfError(f"a game holds at most {limits.HOLES:,} holes", "start a new one")
    return game._replace(holes=(*game.holes, hole))


def hole_numbered(game: Game, number: int) -> Hole:
    if not 1 <= number <= len(game.holes):
        raise NoSuchHoleError(
            f"there is no hole {number}: the card has {counted(len(game.holes), 'hole')}",
            "look at the card",
        )
    return game.holes[number - 1]


def replace_hole(game: Game, number: int, hole: Hole) -> Game:
    return game._replace(holes=(*game.holes[: number - 1], hole, *game.holes[number:]))


def undo_hole(game: Game) -> Game:
    if not game.holes:
        raise NoSuchHoleError("there is no hole to undo", "enter one first")
    return game._replace(holes=game.holes[:-1])


def extend_game(game: Game, holes: int) -> Game:
    length = game.rules.game.holes
    if length is None:
        raise GolfError(
            "this game is played to a total, not to a number of holes",
            "keep adding holes until it ends",
        )
    if not length < holes <= limits.HOLES:
        raise GolfError(
            f"a game of {counted(length, 'hole')} cannot be extended to {holes}",
            f"give its new length in all: more than {length}, up to {limits.HOLES:,}",
        )
    return game._replace(rules=with_length(game.rules, holes))
