"""The command line's wording of the fix for each type of error."""

from golfcli.cli.system import shell_quoted
from golfcli.errors import (
    AbsentError,
    CardCountError,
    CostlyJoinError,
    EnderMissingError,
    EnderNeededError,
    FaceDownError,
    GameExistsError,
    GameOverError,
    GolfError,
    HouseRuleNamedError,
    LastPlayersError,
    NoGameError,
    NoJokersError,
    NoSuchHoleError,
    OtherRulesError,
    PastGameExistsError,
    ScorecardError,
    TooManyCopiesError,
    UnpublishedError,
)
from golfcli.rules.load import grids_of_size
from golfcli.text.english import listing


def fix_for(error: GolfError, *, in_game: bool = False) -> str:
    """`in_game` is for a game in progress, whose rules no option can change."""
    match error:
        case OtherRulesError() if in_game:
            return "check the cards, or change the game's rules with golf game amend"
        case CardCountError() if fitting := grids_of_size(error.count):
            grid = fitting[0].grid
            variants = listing((f"--variant {rules.name}" for rules in fitting), "or")
            return f"for a {grid.rows}x{grid.columns} grid, use {variants}"
        case NoJokersError():
            return "put them in play with --house jokers, or with --value joker=N"
        case UnpublishedError():
            return f"{error.hint}, and give it as --value {error.card}=N"
        case HouseRuleNamedError():
            return f"use --house {error.name}"
        case FaceDownError():
            return f"{error.hint}; for the chances with cards face down, use golf odds"
        case TooManyCopiesError() if not in_game:
            return f"{error.hint}, or say how many decks are in use with --decks N"
        case EnderNeededError():
            return f"add --ender NAME, or --ender none; {error.hint}"
        case NoGameError():
            return "start one with golf game new NAME NAME..., or name its file with --file"
        case GameExistsError():
            return (
                "golf game again keeps it and starts the next; so does --force, with other "
                "players or rules; to keep both going, add --file OTHER.toml"
            )
        case PastGameExistsError():
            return f"{error.hint}; to replace it, add --force"
        case AbsentError() if error.left:
            return f"golf game join {shell_quoted(error.player)} brings them back"
        case CostlyJoinError():
            return "give them a lower figure for those holes with --start N"
        case LastPlayersError():
            return "golf game end finishes the game, and the leader wins"
        case EnderMissingError():
            return "say so first with golf game fix HOLE --ender NAME, or --ender none"
        case ScorecardError():
            return f"golf game import reads a scorecard; {error.hint}"
        case GameOverError():
            longer = "play on with golf game extend HOLES, " * error.can_extend
            return (
                f"{longer}correct a hole with golf game fix, or start the next with golf game again"
            )
        case NoSuchHoleError():
            return "golf game show lists the holes, and golf game add enters the next"
    return error.hint
