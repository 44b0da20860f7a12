"""What happened in a hole or a game."""

from collections.abc import Sequence

from golfcli.game.hole import Hole, holders, lowest
from golfcli.game.standings import Game, Standings, next_dealer
from golfcli.rules.adjustments import FAILED_ENDER, SAFE_ENDER, Numbers, Step
from golfcli.rules.model import ExactHand
from golfcli.text.english import counted, listing

_DECIDERS = {
    "empty hand": "an empty hand wins at once, whatever the others hold",
    "ender's tie": "the ender loses a tie",
    "last hole": "the lower last hole breaks the tie",
}


def multiplies(factor: int | str) -> str:
    return "doubles the score" if factor == 2 else f"multiplies the score by {factor}"


def adjustment_reason(cause: Step | ExactHand, player: str, hole: Hole) -> str:
    if isinstance(cause, ExactHand):
        if player in (held := holders(hole, cause.ranks)):
            return f"holds exactly {' '.join(cause.ranks)} ({cause.name})"
        return f"{cause.name} by {listing(held)}"
    if cause.who is not FAILED_ENDER:
        return (
            "ended the hole with the lowest hand"
            if cause.who is SAFE_ENDER
            else "has the lowest hand"
        )
    others = {name: entry.hand for name, entry in hole.entries.items() if name != player}
    rival = lowest(others)[0]
    how = "was lower" if others[rival] < hole.entries[player].hand else "tied"
    deeds = {"set": "takes the highest hand", "multiply": multiplies(cause.amount)}
    return (
        f"failed as the ender ({rival} {how}), so {deeds.get(cause.action, f'adds {cause.amount}')}"
    )


def score_list(scores: Numbers) -> str:
    return ", ".join(f"{name} {score}" for name, score in scores.items())


def announce(winners: Sequence[str], prize: str, decided_by: str | None) -> str:
    wins = f"wins {prize}" if len(winners) == 1 else f"win {prize} together"
    return f"{listing(winners)} {wins}{f': {_DECIDERS[decided_by]}' if decided_by else ''}."


def game_remarks(game: Game, now: Standings) -> list[str]:
    least, second = sorted(now.totals.values())[:2]
    played = counted(len(now.holes), "hole")
    if ending := now.ending:
        margin = f" by {second - least}" * (len(ending.winners) == 1 and not ending.decided_by)
        won = announce(ending.winners, f"the game{margin}", ending.decided_by)
        return [f"Game over after {played}.", won]
    dealer = f"{next_dealer(game)} deals hole {len(now.holes) + 1}."
    if not now.holes:
        return [dealer]
    leaders = lowest(now.totals)
    lead = f"leads by {second - least}" if len(leaders) == 1 else "are tied for the lead"
    return [f"{listing(leaders)} {lead} after {played}.", dealer]
