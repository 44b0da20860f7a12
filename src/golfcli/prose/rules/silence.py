"""What the rules leave open, said as plainly as what they settle."""

from collections.abc import Iterator

from golfcli.prose.rules.sentence import Sentence, as_asked, own_words
from golfcli.rules.model import Ruleset

OPENING = "The rules do not say"
WISDOM = "open-wisdom"  # the name of the sentence on what is wise
_AGREE = "agree on it at the table"
_PUNISH = "agree a rule at the table, and charge any points with --penalty"

# What no source settles in any variant, by its heading in phrases.toml.
_ALWAYS_OPEN = {
    "open-first-dealer": f"who deals first: {_AGREE}",
    "open-misdeal": f"what to do about a misdeal: {_PUNISH}",
    "open-accident": f"what happens when a card is shown by accident: {_PUNISH}",
    "open-out-of-turn": f"what happens after a move out of turn: {_PUNISH}",
    "open-time": f"how long a player may take: {_AGREE}",
    "open-notes": f"whether you may take notes: {_AGREE}",
    "open-talk": f"whether table talk or bluffing is allowed: {_AGREE}",
    "open-teams": f"how to play in teams: {_AGREE}",
    WISDOM: "what is wise: golf odds gives the chances for your own cards",
}
# What tables need settled all the same: the point, and our ruling on it.
_RULINGS = {
    "ruling-joining": (
        "how a player joins late",
        "they join between holes, and the scorecard charges them the highest score of each hole "
        "that they missed",
    ),
    "ruling-leaving": (
        "what happens if a player leaves early",
        "the others play on, and the scorecard keeps that player's scores, but they cannot win",
    ),
    "ruling-wrong-sum": (
        "what to do about a sum that is found wrong later",
        "correct that hole, and the scorecard works out the totals and the winner again",
    ),
    "ruling-taking-back": (
        "whether a move may be taken back",
        "a move stands once the old card is on the discard pile. The scorecard records no moves",
    ),
}


def open_points(rules: Ruleset) -> Iterator[Sentence]:
    for name, point in rules.play.open.items():
        sentence = Sentence(f"{OPENING} {point.rstrip('.')}.", f"play.open.{name}", is_open=True)
        yield as_asked(sentence, name, rules)
    for name, point in _ALWAYS_OPEN.items():
        if name != "open-first-dealer" or not own_words(rules, "next_deal"):
            yield Sentence(f"{OPENING} {point}.", names=name, on_page=False, is_open=True)


def rulings(rules: Ruleset) -> Iterator[Sentence]:
    for name, (point, ruling) in _RULINGS.items():
        on_page = rules.game.holes != 1 or name == "ruling-taking-back"
        text = f"{OPENING} {point}. Our ruling: {ruling}."
        yield Sentence(text, names=name, on_page=on_page, is_open=True)
