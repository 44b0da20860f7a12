"""How a hole and a game are won."""

from collections.abc import Iterator

from golfcli.prose.points import has_negatives
from golfcli.prose.results import multiplies
from golfcli.rules.adjustments import ender_matters
from golfcli.rules.model import Penalty, Ruleset
from golfcli.text.english import counted, sentence


def _penalty(penalty: Penalty) -> str:
    steps = []
    if penalty.take_highest:
        steps.append("takes the hole's highest hand as their score")
    if penalty.multiply != 1:
        steps.append(f"{multiplies(penalty.multiply)} if it is positive")
    if penalty.add:
        steps.append(f"adds {penalty.add}")
    return f"A failed ender {', then '.join(steps)}."


def adjustments(rules: Ruleset) -> Iterator[str]:
    """The rules that make a score differ from the hand."""
    hole = rules.hole
    if hole.failed_ender:
        yield _penalty(hole.failed_ender)
    if hole.ender_at_most_zero:
        negative = ", or keeps a negative hand" if has_negatives(rules) else ""
        yield f"An ender who has not failed scores 0{negative}."
    if hole.lowest_scores_zero:
        tie = "An ender in a tie takes the 0 alone; otherwise all who tie take it"
        if hole.ender_tie != "safe":
            tie = "All who tie take the 0, apart from the ender"
        yield f"The lowest hand scores 0. {tie}."
    for hand in hole.exact_hands:
        yield (
            f"A hand of exactly {' '.join(hand.ranks)} ({hand.name}) scores {hand.scores} and "
            f"gives everyone else {hand.others_score}, in place of all other scoring."
        )


def hole_result(rules: Ruleset) -> Iterator[str]:
    hole = rules.hole
    if ender_matters(hole):
        act = {"all-up": "went out", "knock": "knocked", "call": "called"}[rules.play.ends]
        yield f"The ender is the player who {act}."
    if hole.failed_ender or hole.ender_at_most_zero:
        tie = "; a tie is safe" if hole.ender_tie == "safe" else " or equal"
        yield f"The ender has failed if another hand is lower{tie}."
    yield from adjustments(rules)
    if hole.empty_hand_wins:
        yield "An empty hand is written as 0, and beats any other."
    ender = ", except that the ender loses a tie" if hole.ender_tie == "loses" else ""
    otherwise = "otherwise " if hole.empty_hand_wins else ""
    yield sentence(f"{otherwise}the lowest score wins the hole, and a tie shares the win{ender}")


def game_length(rules: Ruleset) -> str:
    game = rules.game
    if game.holes:
        return counted(game.holes, "hole")
    if game.until_reaches:
        return f"until a total reaches {game.until_reaches}"
    return f"until a total is over {game.until_passes}"


def resets(rules: Ruleset) -> Iterator[str]:
    if reset := rules.game.reset:
        limits = {None: "every time", 1: "once per player"}
        often = limits.get(reset.limit, f"up to {reset.limit} times per player")
        moves = "drops" if reset.to < reset.at else "goes"
        yield f"A total of exactly {reset.at} {moves} to {reset.to}, {often}."


def game(rules: Ruleset) -> Iterator[str]:
    if rules.game.holes == 1:
        yield "One deal, called a hole, is the whole game."
        return
    yield f"Each deal is a hole. Play {game_length(rules)}, adding up the scores."
    yield "The first player named deals first, and the deal passes to the left."
    yield from resets(rules)
    if rules.game.tie_break == "last-hole":
        yield "The lowest total wins. Among tied leaders, the lower last hole wins."
    else:
        yield "The lowest total wins, and a tie shares the win."
