"""The command line's wording of the fix for each type of error."""

from golfcli.errors import (
    CardCountError,
    EnderNeededError,
    GameExistsError,
    GameOverError,
    GolfError,
    NoGameError,
    NoJokersError,
    NoSuchHoleError,
    OtherRulesError,
    TooManyCopiesError,
    UnpublishedError,
)
from golfcli.rules.load import grids_of_size
from golfcli.text.english import listing


def fix_for(error: GolfError, *, in_game: bool = False) -> str:
    """`in_game` is for a game in progress, whose rules no option can change."""
    match error:
        case OtherRulesError() if in_game:
            return "a game keeps the rules that it began with: check the cards, or give a total"
        case CardCountError() if fitting := grids_of_size(error.count):
            grid = fitting[0].grid
            variants = listing((f"--variant {rules.name}" for rules in fitting), "or")
            return f"for a {grid.rows}x{grid.columns} grid, use {variants}"
        case NoJokersError():
            return "put them in play with --house jokers, or with --value joker=N"
        case UnpublishedError():
            return f"{error.hint}, and give it as --value {error.card}=N"
        case TooManyCopiesError():
            return f"{error.hint}, or say how many decks are in use with golf score --decks N"
        case EnderNeededError():
            return f"add --ender NAME, or --ender none; {error.hint}"
        case NoGameError():
            return "start one with golf game new NAME NAME..., or name its file with --file"
        case GameExistsError():
            return "to keep both, add --file OTHER.toml or rename it; to replace it, add --force"
        case GameOverError():
            longer = "play on with golf game extend HOLES, " * error.can_extend
            return f"{longer}correct a hole with golf game fix, or start again with golf game new"
        case NoSuchHoleError():
            return "golf game show lists the holes, and golf game add enters the next"
    return error.hint
