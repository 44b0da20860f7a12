"""How a hole and a game are won."""

from collections.abc import Iterator
from itertools import groupby

from golfcli.prose.rules.points import has_negatives
from golfcli.rules.adjustments.steps import HIGHEST_HAND, Step, steps_of
from golfcli.rules.adjustments.who import BEATEN_ENDER, LOWEST_HAND
from golfcli.rules.model import Ruleset
from golfcli.text.english import counted, sentence

_ENDS = {"knock": ("knocks", "knocked"), "call": ("calls", "called")}


def ending_verb(rules: Ruleset, *, past: bool = False) -> str:
    return _ENDS.get(rules.play.ends, ("goes out", "went out"))[past]


def _subject(step: Step, rules: Ruleset) -> str:
    """Who a step applies to."""
    judged = "score" if step.rule else "hand"
    ender = f"a player who {ending_verb(rules)}"
    tie_is_safe = rules.hole.ender_tie == "safe"
    beaten = f"{ender} and is beaten by a lower {judged}"
    alone = f"{ender} and is lower than everyone else"
    exactly = step.rule.score if step.rule else None
    subject = {
        "everyone": "everyone" if exactly is None else "anyone",
        "ender": ender,
        "lowest-ender": alone,
        "tied-ender": f"{ender} and ties for lowest",
        "beaten-ender": beaten,
        "failed-ender": beaten if tie_is_safe else f"{ender} and is beaten or tied",
        "safe-ender": f"{ender} and is lowest, or tied for lowest," if tie_is_safe else alone,
        "lowest": "whoever has the lowest score, or ties for it,",
        "highest": "whoever has the highest score, or ties for it,",
        "tied": "anyone who ties with another player",
        "at-or-below-ender": f"anyone else at or below the player who {ending_verb(rules)}",
        "lowest-hand": "the lowest hand",
    }[step.who.name]
    return (
        subject if exactly is None else f"{subject.rstrip(',')} with a score of exactly {exactly}"
    )


def deed(step: Step, *, negatives: bool = False) -> str:
    """What a step does. With `negatives`, it says what becomes of a negative score."""
    if step.amount == HIGHEST_HAND:
        return "takes the highest hand as their score"
    amount = str(step.amount)
    if isinstance(step.amount, str):
        amount = f"the {step.amount} of the others' scores"
    if step.rule and step.rule.per_player:
        amount += " for each player"
    if step.rule and step.rule.never_negative and negatives:
        amount += " (unless that is negative)"
    if step.action == "multiply":
        times = "doubles the score" if step.amount == 2 else f"multiplies the score by {amount}"
        return times + " if it is positive" * negatives
    if step.action == "cap" and step.amount == 0:
        return "scores 0" + ", or keeps a negative score" * negatives
    verbs = {"set": "scores", "cap": "scores at most", "add": "adds", "subtract": "takes off"}
    return f"{verbs[step.action]} {amount}"


def adjustments(rules: Ruleset) -> Iterator[str]:
    """The rules that make a score differ from the hand."""
    hole = rules.hole
    negatives = has_negatives(rules) or len(hole.adjust) > 2
    runs = [list(run) for _, run in groupby(steps_of(hole), lambda step: (step.who, step.rule))]
    for number, run in enumerate(runs):
        deeds = ", then ".join(deed(step, negatives=negatives) for step in run)
        follows = "then " * (number > 0 and _builds_on(runs[number - 1][-1], run[0]))
        text = sentence(f"{follows}{_subject(run[0], rules)} {deeds}")
        yield f"{text} {_shared_zero(rules)}" if run[0].who is LOWEST_HAND else text
    for hand in hole.exact_hands:
        yield (
            f"A hand of exactly {' '.join(hand.ranks)} ({hand.name}) scores {hand.scores} and "
            f"gives everyone else {hand.others_score}, in place of all other scoring."
        )


def _builds_on(earlier: Step, step: Step) -> bool:
    """Whether the order matters. A beaten ender who adds points stays beaten."""
    stays_beaten = earlier.who is BEATEN_ENDER and earlier.action == "add"
    return step.rule is not None and not (
        stays_beaten and step.who.name in ("lowest-ender", "tied-ender")
    )


def _shared_zero(rules: Ruleset) -> str:
    ender = f"the player who {ending_verb(rules, past=True)}"
    if rules.hole.ender_tie == "safe":
        return f"If {ender} ties for it, they take the 0 alone; otherwise all who tie take it."
    return f"All who tie take the 0, apart from {ender}."


def hole_winner(rules: Ruleset) -> Iterator[str]:
    hole = rules.hole
    if hole.empty_hand_wins:
        yield "An empty hand is written as 0, and beats any other."
    loses = f", except that a player who {ending_verb(rules)} loses a tie" * (
        hole.ender_tie == "loses"
    )
    otherwise = "otherwise " if hole.empty_hand_wins else ""
    yield sentence(f"{otherwise}the lowest score wins the hole, and a tie shares the win{loses}")


def game_length(rules: Ruleset) -> str:
    game = rules.game
    if game.holes:
        return counted(game.holes, "hole")
    if game.knocks_out:
        return "until one player is left"
    if game.until_reaches:
        return f"until a total reaches {game.until_reaches}"
    return f"until a total is over {game.until_passes}"


def resets(rules: Ruleset) -> Iterator[str]:
    if reset := rules.game.reset_in_force:
        times = {None: "every time", 1: "once per player"}
        often = times.get(reset.limit, f"up to {reset.limit} times per player")
        moves = "drops" if reset.to < reset.at else "goes"
        yield f"A total of exactly {reset.at} {moves} to {reset.to}, {often}."


def knock_outs(rules: Ruleset) -> Iterator[str]:
    if rules.game.out_at:
        yield f"A player whose total reaches {rules.game.out_at} is out."
    if lives := rules.game.lives:
        yield (
            f"The highest score of a hole, or each of several, costs a life. With "
            f"{lives} lost, you are out."
        )


def game_winner(rules: Ruleset) -> Iterator[str]:
    game = rules.game
    if game.holes == 1:
        return
    ties = {
        "none": "a tie shares the win",
        "last-hole": "among tied leaders the lower last hole wins",
        "play-on": "a tie shares the win" if game.knocks_out else "tied leaders play on",
    }[game.tie_break]
    if game.knocks_out:
        yield (
            f"The last player left wins. If the last few go out together, the lowest "
            f"total among them wins, and {ties}."
        )
    elif game.won_by == "holes":
        yield (
            "Whoever wins the most holes wins the game. A shared hole counts "
            "for each of its winners."
        )
        yield f"A tie on holes goes to the lower total; after that, {ties}."
    else:
        yield f"The lowest total wins the game, and {ties}."


def game(rules: Ruleset) -> Iterator[str]:
    if rules.game.holes == 1:
        yield "One hole is the whole game."
        return
    yield f"Play {game_length(rules)}, adding each hole's score to your total."
    yield from resets(rules)
    yield from knock_outs(rules)
    yield from game_winner(rules)
