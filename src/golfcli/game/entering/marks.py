"""The word "out" after a hand, which marks who ended the hole."""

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
_AT_THE_END = re.compile(rf"(?i)(?:^|[\s,;]){OUT}\s*$")


def is_out_mark(word: str, rules: Ruleset) -> bool:
    return folded(word) == OUT and not find_card(word, rules.deck.spellings)


def split_mark(text: str, rules: Ruleset) -> tuple[str, bool]:
    """The text without any mark at its end, and whether it had one."""
    mark = _AT_THE_END.search(text)
    if mark is None or not is_out_mark(OUT, rules) or hand_named(text, rules):
        return text, False
    return text[: mark.start()].rstrip(" ,;"), True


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
