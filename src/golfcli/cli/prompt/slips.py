"""The questions that keep a tired host's slip from costing a hole."""

from golfcli.cli.prompt.draft import Draft
from golfcli.game.entering.line import Said
from golfcli.questions import Choice, Question, ask
from golfcli.text.english import listing


def is_for_the_next_hole(said: Said, draft: Draft) -> bool:
    """Whether a line comes from the next deal, typed in the belief that this hole was whole."""
    replaced = [player for player in said.hands if player in draft.hands]
    if len(replaced) < 2:
        return False
    lacking = f"a hand for {listing(draft.waiting)}" if draft.waiting else "its ender"
    question = Question(
        f"hole {draft.number} still lacks {lacking}, and has hands for {listing(replaced)}",
        [
            Choice("correction", "this line corrects those hands"),
            Choice("next hole", f"this line is the next hole: finish hole {draft.number} first"),
        ],
        hint="a line that corrects only one hand needs no question",
        details=[f"So far: {draft.summary()}"],
    )
    return ask(question) == "next hole"


def was_typed_twice(draft: Draft) -> bool:
    if not any(map(draft.equals, draft.game.holes[-1:])):
        return False
    question = Question(
        f"hole {draft.number} has the same hands as hole {draft.number - 1}",
        [
            Choice("twice", "it was typed twice: leave it out"),
            Choice("new hole", "it is a new hole: add it"),
        ],
    )
    return ask(question) == "twice"
