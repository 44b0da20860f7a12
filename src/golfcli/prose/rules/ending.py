"""How a hole ends."""

from collections.abc import Iterator

from golfcli.prose.rules.names import ending_verb
from golfcli.prose.rules.sentence import Sentence, own_words, step
from golfcli.rules.model import Ruleset

_UNANNOUNCED_ENDS = {
    "all-up": "You go out when all your cards are face up.",
    "everyone-up": "Nobody knocks: the hole ends when every player's cards are all face up.",
    "stock": "The hole ends when the stock runs out, and no player can end it sooner.",
}


def stock_ends_hole(rules: Ruleset) -> bool:
    return rules.play.empty_stock == "ends" or rules.play.ends == "stock"


def ending_the_hole(rules: Ruleset) -> Iterator[Sentence]:
    play = rules.play
    text, brief = _UNANNOUNCED_ENDS.get(play.ends, ""), None
    if not text:
        act = f'call "{play.call}"' if play.call and play.ends == "call" else play.ends
        text = (
            f"To {act} is to announce that the hole is about to end. "
            "Do it when you think that your hand is lowest."
        )
        brief = f"When you think that your hand is lowest, {act}."
    sentence = Sentence(
        text, keys="play.ends play.call", names=f"ending-by-{play.ends}", brief=brief
    )
    yield from step(rules, "ending", sentence)
    if play.ends == "all-up" and not own_words(rules, "ending"):
        text = "Nobody knocks or calls: only turning up your last card ends the hole."
        yield Sentence(text, keys="play.ends", names="no-knock", on_page=False)


def when_to_knock(rules: Ruleset) -> Iterator[Sentence]:
    verb = rules.play.ends
    text, brief = {
        None: ("", ""),
        "instead-of-turn": (
            f"A {verb} takes your whole turn, so you may not draw as well.",
            "That takes your whole turn.",
        ),
        "during-turn": (
            f"You {verb} during your turn, and still play it.",
            "Do it during your turn.",
        ),
        "after-turn": (
            f"You {verb} at the end of your turn, after playing it as usual.",
            "Do it at the end of your turn.",
        ),
    }[rules.play.knock_when]
    sentence = Sentence(
        text,
        keys="play.knock-when",
        names="ender",
        brief=brief,
    )
    return step(rules, "knock_when", sentence, details_of=["ending"])


def last_turns(rules: Ruleset) -> Iterator[Sentence]:
    play = rules.play
    when = f"When someone {ending_verb(rules)}"
    if own_words(rules, "ending"):
        when = "When someone brings on the end"
    if not play.has_ender:
        text = brief = ""
    elif play.extra_turn:
        can_knock = play.ends == "knock" and not own_words(rules, "ending")
        no_knock = ", in which nobody may knock" if can_knock else ""
        text = f"{when}, each other player has one more turn{no_knock}, and the hole ends."
        brief = "The others have one more turn each."
    else:
        text = f"{when}, the hole ends at once, and nobody gets another turn."
        brief = "The hole then ends at once."
    sentence = Sentence(
        text,
        keys="play.extra-turn play.ends",
        names="" if play.face_up else "last-turns-after-knocking",
        brief=brief,
    )
    return step(rules, "last_turns", sentence)


def other_endings(rules: Ruleset) -> Iterator[Sentence]:
    yield from step(rules, "other_ending", Sentence("", names="out-of-cards"))
    if rules.hole.empty_hand_wins:
        text = "Getting rid of all your cards wins at once, whatever the others hold."
        yield Sentence(text, keys="hole.empty-hand-wins", names="out-of-cards empty-hand-wins")


def counting(rules: Ruleset) -> Iterator[Sentence]:
    sentence = Sentence("When the hole ends, turn all the cards up and count them.", brief="")
    return step(rules, "counting", sentence)


def ending(rules: Ruleset) -> Iterator[Sentence]:
    """Every sentence on bringing a hole to its end, in the order of the page."""
    for part in (ending_the_hole, when_to_knock, last_turns, other_endings):
        yield from part(rules)
