"""How a hole is scored and won."""

from collections.abc import Iterator
from itertools import chain, groupby

from golfcli.prose.rules.names import ending_verb, rank_words
from golfcli.prose.rules.sentence import Sentence, own_words, step
from golfcli.prose.rules.values import has_negatives
from golfcli.rules.adjustments.steps import HIGHEST_HAND, Step, steps_of
from golfcli.rules.adjustments.who import BEATEN_ENDER, LOWEST_HAND
from golfcli.rules.model import Ruleset
from golfcli.text.english import sentence

_Run = list[Step]  # steps in a row that pick the same players

# How the players whom a step picks may stand: an ender who is lowest alone, tied or beaten, or
# some other player. A step that is not listed may pick anyone.
_ANYONE = {"lowest", "tied", "beaten", "other"}
_MAY_PICK = {
    "ender": {"lowest", "tied", "beaten"},
    "lowest-ender": {"lowest"},
    "tied-ender": {"tied"},
    "beaten-ender": {"beaten"},
    "at-or-below-ender": {"other"},
    "lowest": {"lowest", "tied", "other"},
    "lowest-hand": {"lowest", "tied", "other"},
}


def _may_pick(step: Step, rules: Ruleset) -> set[str]:
    tie_is_safe = rules.hole.ender_tie == "safe"
    if step.who.name == "safe-ender":
        return {"lowest", "tied"} if tie_is_safe else {"lowest"}
    if step.who.name == "failed-ender":
        return {"beaten"} if tie_is_safe else {"beaten", "tied"}
    return _MAY_PICK.get(step.who.name, _ANYONE)


def _subject(step: Step, rules: Ruleset) -> str:
    """Describe the players whom a step applies to."""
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
        "at-or-below-ender": f"anyone else who is at or below {ender}",
        "lowest-hand": "the lowest hand",
    }[step.who.name]
    if exactly is None:
        return subject
    return f"{subject.rstrip(',')} with a score of exactly {exactly}"


def deed(step: Step, *, negatives: bool = False) -> str:
    """Describe what a step does. With `negatives`, also what becomes of a negative score."""
    per_player = step.rule is not None and step.rule.per_player
    if step.amount == HIGHEST_HAND:
        return "takes the highest hand as their score"
    if step.action == "multiply":
        text = "doubles the score" if step.amount == 2 else f"multiplies the score by {step.amount}"
        if per_player:
            text = f"multiplies the score by {step.amount} times the number of players"
        return f"{text} if it is positive" if negatives else text
    if step.action == "cap" and step.amount == 0:
        return "scores 0, or keeps a negative score" if negatives else "scores 0"
    amount = str(step.amount)
    if isinstance(step.amount, str):
        amount = f"the {step.amount} of the others' scores"
    if per_player:
        amount += " for each player"
    if step.rule and step.rule.never_negative and negatives:
        amount += " (unless that is negative)"
    verbs = {"set": "scores", "cap": "scores at most", "add": "adds", "subtract": "takes off"}
    return f"{verbs[step.action]} {amount}"


def _depends_on(run: _Run, earlier: _Run, rules: Ruleset) -> bool:
    """Whether it matters that `earlier` applies first."""
    step, before = run[0], earlier[-1]
    if step.rule is None:  # a fixed key judges the hands, which no earlier step has changed
        return bool(before.rule and _may_pick(step, rules) & _may_pick(before, rules))
    stays_beaten = before.who is BEATEN_ENDER and before.action == "add"
    return not (stays_beaten and step.who.name in ("lowest-ender", "tied-ender"))


def _sequences(rules: Ruleset) -> list[list[_Run]]:
    """The runs of steps, with those together whose order has to be stated."""
    sequences: list[list[_Run]] = []
    for _, steps in groupby(steps_of(rules.hole), lambda step: (step.who, step.rule)):
        run = list(steps)
        needed = [each for each in sequences if any(_depends_on(run, r, rules) for r in each)]
        place = sequences.index(needed[0]) if needed else len(sequences)
        sequences = [each for each in sequences if each not in needed]
        sequences.insert(place, [*chain(*needed), run])
    return sequences


def _shared_zero(rules: Ruleset) -> str:
    ender = f"the player who {ending_verb(rules, past=True)}"
    if rules.hole.ender_tie == "safe":
        return f"If {ender} ties for it, they take the 0 alone; otherwise all who tie take it."
    return f"All who tie take the 0, apart from {ender}."


def _sequence_sentence(sequence: list[_Run], rules: Ruleset) -> Sentence:
    hole = rules.hole
    can_go_below_0 = any(rule.subtract is not None for rule in hole.adjust) or len(hole.adjust) > 2
    negatives = can_go_below_0 or has_negatives(rules)
    texts, picked = [], set()
    for place, run in enumerate(sequence):
        order = ""
        if len(sequence) > 1:
            order = "then " if place else "first, "
        deeds = ", then ".join(deed(step, negatives=negatives) for step in run)
        texts.append(sentence(f"{order}{_subject(run[0], rules)} {deeds}"))
        if run[0].who is LOWEST_HAND:
            texts.append(_shared_zero(rules))
        picked |= _may_pick(run[0], rules)
    names = ["ender", "penalty" if "beaten" in picked else "reward"]
    names += [f"ender-{standing}" for standing in sorted(picked)]
    if any(step.action == "multiply" for run in sequence for step in run):
        names.append("doubling")
    return Sentence(" ".join(texts), keys="hole", names=" ".join(names))


def no_adjustment(rules: Ruleset) -> Iterator[Sentence]:
    """Say so, where the ender has nothing to lose or to gain."""
    picked = {standing for step in steps_of(rules.hole) for standing in _may_pick(step, rules)}
    if not rules.play.has_ender or own_words(rules, "ending"):
        if not picked:
            text = "There is no penalty or reward: every hand scores its total."
            yield Sentence(text, keys="hole", names="no-adjustment", on_page=False)
        return
    ender = f"a player who {ending_verb(rules)}"
    if "beaten" not in picked:
        text = f"There is no penalty for {ender} and is not lowest."
        names = "ender ender-beaten no-penalty"
        yield Sentence(text, "hole", names, brief="", on_page=not rules.play.face_up)
    if "lowest" not in picked:
        text = f"There is no reward for {ender} and is lowest: they score their hand."
        yield Sentence(text, keys="hole", names="ender ender-lowest reward", on_page=False)


def adjustments(rules: Ruleset) -> Iterator[Sentence]:
    """The rules that make a score differ from the hand."""
    for sequence in _sequences(rules):
        yield _sequence_sentence(sequence, rules)
    for hand in rules.hole.exact_hands:
        yield Sentence(
            f"A hand of exactly {', '.join(hand.ranks)} ({hand.name}) scores {hand.scores} and "
            f"gives everyone else {hand.others_score}, in place of all other scoring.",
            keys=f"hole.exact-hand.{hand.name}",
            names="exact-hand",
            about=hand.name,
            words=rank_words(hand.ranks),
        )


def hole_winner(rules: Ruleset) -> Iterator[Sentence]:
    hole = rules.hole
    text, brief = "The lowest score wins the hole.", ""
    if hole.won_by == "hand":
        text = "The lowest hand wins the hole, whatever anyone then scores."
        brief = "The lowest hand wins the hole."
    if hole.empty_hand_wins:
        text += " An empty hand beats any other, and is written as 0."
    yield Sentence(text, keys="hole.won-by hole.empty-hand-wins", names="hole-winner", brief=brief)

    text, brief = "In a hole, a tie shares the win.", ""
    if hole.ender_tie == "loses":
        brief = f"A player who {ending_verb(rules)} loses a tie."
        text = f"{brief} Any others who tie for a hole share the win."
    yield from step(
        rules,
        "tie",
        Sentence(
            text,
            keys="hole.ender-tie",
            names="ender-tied" if hole.ender_tie == "loses" else "",
            brief=brief,
            unless="ender-tied",
        ),
    )
