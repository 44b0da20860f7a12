"""What the rules leave open, said as plainly as what they settle."""

from collections.abc import Iterator

from golfcli.prose.rules.sentence import Sentence, as_asked, own_words
from golfcli.rules.model import Ruleset

OPENING = "The rules do not say"
WISDOM = "open-wisdom"  # the name of the sentence on what is wise

# What no source settles in any variant, by its heading in phrases.toml.
_ALWAYS_OPEN = {
    "open-first-dealer": "who deals first",
    "open-misdeal": "what to do about a misdeal",
    "open-accident": "what happens when a card is shown by accident",
    "open-out-of-turn": "what happens after a move out of turn",
    "open-time": "how long a player may take",
    "open-notes": "whether you may take notes",
    "open-talk": "whether table talk or bluffing is allowed",
    "open-teams": "how to play in teams",
    WISDOM: "what is wise",
}


def own_open_points(rules: Ruleset) -> Iterator[Sentence]:
    for name, point in rules.play.open.items():
        sentence = Sentence(f"{OPENING} {point.rstrip('.')}.", f"play.open.{name}", is_open=True)
        yield as_asked(sentence, name, rules)


def common_open_points(rules: Ruleset) -> Iterator[Sentence]:
    for name, point in _ALWAYS_OPEN.items():
        if name != "open-first-dealer" or not own_words(rules, "next_deal"):
            yield Sentence(f"{OPENING} {point}.", names=name, on_page=False, is_open=True)
