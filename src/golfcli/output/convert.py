"""From the objects inside to the plain results that a program gets."""

from golfcli.chances.against import Contest
from golfcli.chances.outlook import Outlook
from golfcli.game.hole import HoleScore
from golfcli.output.results import (
    Against,
    Chance,
    Choice,
    HoleResult,
    Move,
    Odds,
    PlayerResult,
    Result,
)
from golfcli.prose.results.breakdown import bonus_reason
from golfcli.prose.results.outcome import adjustment_reasons
from golfcli.rules.model import Ruleset
from golfcli.scoring.score import Score


def layout_result(label: str | None, score: Score) -> Result:
    bonuses = [(bonus_reason(bonus, score.layout), bonus.points) for bonus in score.bonuses]
    return Result(
        label=label,
        total=score.total,
        rows=tuple(score.layout.spelled_rows),
        columns=tuple(score.columns),
        bonuses=tuple(bonuses),
    )


def hole_result(result: HoleScore, rules: Ruleset) -> HoleResult:
    players = [
        PlayerResult(
            name=player,
            hand=entry.hand,
            score=result.scores[player],
            layout=str(entry.score.layout) if entry.score else None,
            adjustments=tuple(adjustment_reasons(result, player, rules)),
        )
        for player, entry in result.hole.entries.items()
    ]
    return HoleResult(tuple(players), result.hole.ender, result.winners)


def odds_result(found: Outlook) -> Odds:
    spread = found.spread
    moves = [
        Move(
            spot=option.label(found.showing.layout),
            expected=option.expected,
            goes_out=option.goes_out,
            exact=option.margin is None,
            margin=option.margin,
            against=_against(option.contest) if option.contest else None,
        )
        for option in found.options
    ]
    return Odds(
        showing=found.showing.total,
        expected=spread.mean,
        lowest=min(spread.ways),
        highest=max(spread.ways),
        exact=spread.exact,
        margin=spread.margin,
        decks=found.decks,
        distribution=tuple(Chance(total, chance) for total, chance in spread.chances().items()),
        moves=tuple(moves),
        against=_against(found.contest) if found.contest else None,
        choice=_choice(found),
    )


def _choice(found: Outlook) -> Choice | None:
    if found.choice is None:
        return None
    return Choice(
        take=found.choice.take.expected,
        spot=found.showing.layout.spot_name(found.choice.spot),
        draw=found.choice.draw.expected,
        exact=found.choice.margin is None,
        margin=found.choice.margin,
    )


def _against(contest: Contest) -> Against:
    return Against(
        lowest=contest.chance_of("lowest"),
        tied=contest.chance_of("tied"),
        beaten=contest.chance_of("beaten"),
        score_as_ender=contest.as_ender.mean,
        exact=contest.outcomes.exact,
        margin=contest.margin,
        score_margin=contest.as_ender.margin,
    )
