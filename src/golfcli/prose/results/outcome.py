"""What happened in a hole or a game."""

from collections.abc import Iterator, Sequence

from golfcli.game.hole import DecidedBy, Hole, HoleScore, holders, lowest
from golfcli.game.model import Game
from golfcli.game.standings import Standings, leaders
from golfcli.game.turns import next_dealer, next_starters
from golfcli.prose.rules.names import ending_verb
from golfcli.prose.rules.winning import deed
from golfcli.rules.adjustments.steps import Step
from golfcli.rules.adjustments.who import FAILED_ENDER, Numbers
from golfcli.rules.model import ExactHand, Ruleset
from golfcli.text.english import counted, listing


def adjustment_reasons(result: HoleScore, player: str, rules: Ruleset) -> list[tuple[str, int]]:
    """The reason for each change to a player's score, with the score that it left."""
    return [
        (_reason(cause, player, result.hole, rules), score)
        for cause, score in result.adjustments[player]
    ]


def _reason(cause: Step | ExactHand | str, player: str, hole: Hole, rules: Ruleset) -> str:
    if isinstance(cause, str):
        points = hole.penalties[player]
        if points < 0:
            return f"gets {counted(-points, 'point')} off"
        return f"takes a {cause} of {points}"
    if isinstance(cause, ExactHand):
        if player in (held := holders(hole, cause.ranks)):
            return f"holds exactly {' '.join(cause.ranks)} ({cause.name})"
        return f"{cause.name} by {listing(held)}"
    if cause.who is FAILED_ENDER and not cause.rule:
        return f"{_who_caught(player, hole, rules)}, so {player} {deed(cause)}"
    return f"{_why(cause, rules)}, so {deed(cause)}"


def _who_caught(ender: str, hole: Hole, rules: Ruleset) -> str:
    """Such as "knocked, but Bob was lower"."""
    others = {name: entry.hand for name, entry in hole.entries.items() if name != ender}
    rival = lowest(others)[0]
    outcome = "was lower" if others[rival] < hole.entries[ender].hand else "tied"
    return f"{ending_verb(rules, past=True)}, but {rival} {outcome}"


def _why(step: Step, rules: Ruleset) -> str:
    """Why a step picked a player."""
    ended = ending_verb(rules, past=True)
    if step.rule and step.rule.score is not None:
        return f"has exactly {step.rule.score}"
    failed = "is beaten" if rules.hole.ender_tie == "safe" else "is not lowest alone"
    return {
        "everyone": "plays the hole",
        "ender": ended,
        "lowest-ender": f"{ended} and is lowest",
        "safe-ender": f"{ended} and is lowest",
        "tied-ender": f"{ended} and ties for lowest",
        "beaten-ender": f"{ended} and is beaten",
        "failed-ender": f"{ended} and {failed}",
        "lowest": "is lowest",
        "lowest-hand": "has the lowest hand",
        "highest": "is highest",
        "tied": "ties with another player",
        "at-or-below-ender": f"is at or below the player who {ended}",
    }[step.who.name]


def score_list(scores: Numbers) -> str:
    return ", ".join(f"{name} {score}" for name, score in scores.items())


def announce(
    winners: Sequence[str], prize: str, decided_by: DecidedBy | None, rules: Ruleset
) -> str:
    why = {
        None: "",
        "empty hand": ": an empty hand wins at once, whatever the others hold",
        "ender's tie": f": the player who {ending_verb(rules, past=True)} loses a tie",
        "lowest hand": ", with the lowest hand",
        "last hole": ": the lower last hole breaks the tie",
        "card": ", as the imported scorecard says",
    }[decided_by]
    wins = f"wins {prize}" if len(winners) == 1 else f"win {prize} together"
    return f"{listing(winners) or 'Nobody'} {wins}{why}."


def _margin(game: Game, now: Standings, ahead: Sequence[str]) -> str:
    """Describe the lead, such as " by 3". Empty unless one player is ahead on totals or holes."""
    rules = game.rules.game
    rivals = [now.state[player] for player in now.in_play if player not in ahead]
    if len(ahead) > 1 or not rivals or rules.lives:
        return ""
    leader = now.state[ahead[0]]
    holes = leader.wins - max(rival.wins for rival in rivals)
    if rules.won_by == "holes":
        return f" by {counted(holes, 'hole')}" if holes > 0 else " on the lower total"
    points = min(rival.total for rival in rivals) - leader.total
    return f" by {points}" if points > 0 else ""


def game_remarks(game: Game, now: Standings) -> list[str]:
    """The sentences under a card: who has won or leads, who has gone, and who deals."""
    played = counted(len(now.rows), "hole")
    dropped = ["This game is out of the season."] if game.dropped else []
    if ending := now.ending:
        prize = "the game" + ("" if ending.decided_by else _margin(game, now, ending.winners))
        return [
            "Only the totals are known." if game.totals_only else f"Game over after {played}.",
            announce(ending.winners, prize, ending.decided_by, game.rules),
            *_departures(game),
            *dropped,
        ]
    remarks = [the_lead(game, now)] if now.rows else []
    if out := [player for player, standing in now.state.items() if standing.out_after]:
        remarks.append(who_is_out(out))
    return [*remarks, *_departures(game), *who_goes_next(game, now), *dropped]


def the_lead(game: Game, now: Standings) -> str:
    ahead = now.play_off or leaders(game, now.state)
    lead = f"leads{_margin(game, now, ahead)}" if len(ahead) == 1 else "are tied for the lead"
    play_on = ", and play on" if now.play_off else ""
    return f"{listing(ahead)} {lead} after {counted(len(now.rows), 'hole')}{play_on}."


def who_is_out(players: Sequence[str]) -> str:
    return f"{listing(players)} {'is' if len(players) == 1 else 'are'} out."


def who_goes_next(game: Game, now: Standings) -> Iterator[str]:
    """Who deals and who starts, unless the table's own words decide that."""
    play = game.rules.play
    if not (play.says and play.says.next_deal):
        yield f"{next_dealer(game, now)} deals hole {len(now.rows) + 1}."
    has_own_rule = now.rows and play.starter != "left-of-dealer"
    if has_own_rule and (starters := next_starters(game, now)):
        yield f"{listing(starters, 'or')} starts."


def when_left(game: Game, player: str) -> str:
    last = game.last_hole_of(player)
    return f"after hole {last}" if last else "before hole 1"


def _departures(game: Game) -> list[str]:
    return [f"{player} left {when_left(game, player)}." for player in game.left]
