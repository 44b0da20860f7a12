"""The command line's wording of the fix for each type of error, and for each question."""

import re

from golfcli.cli.invocation import CURRENT, Invocation
from golfcli.cli.system import shell_quoted
from golfcli.errors import (
    AbsentError,
    BinaryDataError,
    CardCountError,
    CostlyJoinError,
    EnderNeededError,
    FaceDownError,
    GameExistsError,
    GolfError,
    HouseRuleNamedError,
    NoGameError,
    NoJokersError,
    OtherRulesError,
    OutOfReachError,
    ScorecardError,
    SheetTotalError,
    TooManyCopiesError,
    UnclearColumnsError,
    UnpublishedError,
)
from golfcli.questions import Choice, Question
from golfcli.rules import find
from golfcli.rules.load import grids_of_size
from golfcli.text.english import listing


def fix_for(error: GolfError) -> str:
    """The hint for an error. It names no flag that the command lacks, or was given already."""
    run = CURRENT.get()
    if isinstance(error, Question):
        flags = {flag_for(error, choice): choice.meaning for choice in error.choices}
        ways = [f"add {flag} for {meaning}" for flag, meaning in flags.items() if flag]
        return "; or ".join(filter(None, [*ways, error.hint]))
    return _rules_fix(error, run) or _input_fix(error, run) or _game_fix(error, run) or error.hint


def for_this_game(text: str) -> str:
    """The text, in which each game command names the file that this one was given."""
    if not (game := CURRENT.get().game):
        return text
    command = r"golf game [a-z]+\b(?![^;]*--(?:file|help))"
    return re.sub(command, lambda found: f"{found[0]} --file {shell_quoted(game)}", text)


def flag_for(question: Question, choice: Choice) -> str | None:
    """The flag that makes this choice, if the command has one."""
    match question.topic, choice.answer:
        case ("hand", _) | ("lines", "hand"):
            flag = "--strict"
        case (("numbers" | "replace" | "add"), answer):
            flag = f"--{answer}"
        case "variant", answer:
            name, house, values = rules_in(answer)
            lists = {"--house": ",".join(house), "--value": ",".join(values)}
            changes = [f"{flag} {shell_quoted(items)}" for flag, items in lists.items() if items]
            flag = " ".join([f"-v {shell_quoted(name)}", *changes])
        case topic, answer:
            flag = f"--{topic} {shell_quoted(answer)}"
    return flag if flag.split()[0] in CURRENT.get().offered else None


def rules_in(answer: str) -> tuple[str, list[str], list[str]]:
    """The variant, the house rules and the card values in an answer to "which rules?"."""
    name, *changes = answer.split()
    house = [each for each in changes if each.partition("=")[0] in find.house_rule_files()]
    return name, house, [each for each in changes if each not in house]


def _rules_fix(error: GolfError, run: Invocation) -> str | None:
    """The fix for cards or a name that other rules would explain."""
    if isinstance(error, OtherRulesError) and run.is_in_a_game:
        return "check the cards, or change the game's rules with golf game amend"
    if "--house" not in run.offered:
        return None
    match error:
        case CardCountError() if fitting := grids_of_size(error.count):
            # These are other variants than any that was given, so the flag is named regardless.
            grid = fitting[0].grid
            options = listing((f"--variant {rules.name}" for rules in fitting), "or")
            return f"for a {grid.rows}x{grid.columns} grid, use {options}"
        case NoJokersError() if run.can_add("--house"):
            return "put them in play with --house jokers"
        case NoJokersError():
            return "to put them in play, add jokers to the house rules"
        case UnpublishedError() if run.can_add("--value"):
            return f"{error.hint}, and give it as --value {error.card}=N"
        case UnpublishedError():
            return f"{error.hint}, and add {error.card}=N to the values"
        case HouseRuleNamedError() if run.can_add("--house"):
            return f"use --house {error.name}"
    return None


def _input_fix(error: GolfError, run: Invocation) -> str | None:
    """The fix for a hand, a table or a scorecard that cannot be read as it is."""
    match error:
        case FaceDownError():
            return f"{error.hint}; for the chances with cards face down, use golf odds"
        case TooManyCopiesError() if run.can_add("--decks") and "--players" not in run.given:
            return f"{error.hint}, or say how many decks are in use with --decks N"
        case OutOfReachError() if run.can_add("--penalty") and error.place:
            kind, points = ("bonus", "-N") if error.too_low else ("penalty", "N")
            option = shell_quoted(f"{error.place}={points}")
            return f"{error.hint}; a {kind} goes in --penalty {option}"
        case EnderNeededError() if run.can_add("--ender"):
            return f"add --ender NAME, or --ender none; {error.hint}"
        case UnclearColumnsError() if run.can_add("--cards"):
            return f"{error.hint}; or say which hold the cards with --cards"
        case ScorecardError() if run.can_add("--cards"):
            return (
                "golf game import reads a scorecard; if its numbers are cards after all, "
                "name their columns with --cards"
            )
        case ScorecardError():
            return f"golf game import reads a scorecard; here, {error.hint}"
        case BinaryDataError() if "--worksheet" in run.offered:
            return "from a spreadsheet, save it as CSV or .xlsx"
        case SheetTotalError() if "--running" in run.given:
            return f"{error.hint}; the cells were read as running totals, and may not be"
    return None


def _game_fix(error: GolfError, run: Invocation) -> str | None:
    """The fix for a change that the game, as it stands, cannot take."""
    match error:
        case NoGameError():
            elsewhere = ", or name its file with --file" if run.can_add("--file") else ""
            return f"start one with golf game new NAME NAME...{elsewhere}"
        case GameExistsError():
            ways = ["golf game again keeps it and starts the next"]
            if run.can_add("--force"):
                ways.append("so does --force")
            if run.can_add("--file"):
                ways.append("to keep both going, add --file OTHER.toml")
            return "; ".join(ways)
        case AbsentError() if error.left:
            return f"golf game join {shell_quoted(error.player)} brings them back"
        case CostlyJoinError() if run.can_add("--start"):
            return "give them a lower figure for those holes with --start N"
    return None
