"""A word such as "out" or "knocked" after a hand, which marks who ended the hole."""

import re
from collections.abc import Mapping, Sequence

from golfcli.cards.card import find_card
from golfcli.errors import GolfError
from golfcli.game.entries import hand_named
from golfcli.notation.split import Groups
from golfcli.rules.model import Ruleset
from golfcli.text.english import listing
from golfcli.text.normalise import folded

OUT = "out"
_USUAL_WORDS = (OUT, "went", "goes", "called", "calls", "knocked", "knocks", "knock")
_LONGEST_MARK = 3  # words
_LAST_WORD = re.compile(r"(?:^|[\s,;])([^\W\d_]+!?)\s*$")


def is_out_mark(word: str, rules: Ruleset) -> bool:
    """Whether a word is a mark or part of one. What a player calls, such as Cabo, is a mark too."""
    marks = [*_USUAL_WORDS, *re.findall(r"[^\W\d_]{2,}", folded(rules.play.call or ""))]
    word = folded(word).removesuffix("!")
    return word in marks and not (find_card(word, rules.deck.spellings) or hand_named(word, rules))


def split_mark(text: str, rules: Ruleset) -> tuple[str, bool]:
    """The text without any mark at its end, and whether it had one."""
    hand = text
    for _ in range(_LONGEST_MARK):
        last = _LAST_WORD.search(hand)
        if last and is_out_mark(last[1], rules) and not hand_named(hand, rules):
            hand = hand[: last.start()].rstrip(" ,;")
    return hand, hand != text


def with_marks_joined(arguments: Sequence[str], rules: Ruleset) -> list[str]:
    """The arguments, where a mark that came as one of its own has joined the hand before it."""
    joined: list[str] = []
    for argument in arguments:
        if joined and is_out_mark(argument, rules):
            joined[-1] += f" {OUT}"
        else:
            joined.append(argument)
    return joined


def without_marks(
    texts: Mapping[str, str | Groups], rules: Ruleset
) -> tuple[dict[str, str | Groups], str | None]:
    """Each player's hand, and who is marked. A mark with no hand before it gives no hand."""
    hands, marked = dict(texts), []
    for player, text in texts.items():
        if isinstance(text, str):
            hands[player], is_marked = split_mark(text, rules)
            if is_marked:
                marked.append(player)
                if not hands[player]:
                    del hands[player]
    if len(marked) > 1:
        raise GolfError(f"{listing(marked)} are each marked {OUT}", "only one player ends a hole")
    return hands, marked[0] if marked else None
