"""Standard cards run together, as in 77KQ25."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice

from golfcli.cards.card import FACE_DOWN_WORDS, JOKER, find_card
from golfcli.errors import GolfError
from golfcli.notation.split import Groups
from golfcli.rules.model import Ruleset
from golfcli.text.english import quoted
from golfcli.text.normalise import folded

_SUIT = "[cdhs♣♧♦♢♥♡❤♠♤]"
_JK = "jk"  # inside a run: the joker, or a jack and a king
_CARD = re.compile(f"joker|{_JK}(?!{_SUIT})|0{_SUIT}|(?:10|[2-9atjqk]){_SUIT}?|[?_🂡-🃟]")
_MOST_JKS = 10


def cards_in_run(word: str, rules: Ruleset) -> list[str]:
    """The cards that a word runs together. Empty if it is one card, or anything else."""
    if rules.deck.own_cards or word in FACE_DOWN_WORDS or find_card(word, rules.deck.spellings):
        return []
    if word.isalpha() and word.istitle() and "a" in word.lower():  # Kat and Tad are people
        return []
    cards: list[str] = _CARD.findall(plain := folded(word))
    return cards if "".join(cards) == plain else []


def card_counts(words: Sequence[str], rules: Ruleset) -> range:
    """How many cards these words could be."""
    runs = [cards_in_run(word, rules) for word in words]
    fewest = sum(len(run) or 1 for run in runs)
    jks = sum(run.count(_JK) for run in runs)
    most = fewest + jks  # where every JK is a jack and a king
    if JOKER not in rules.deck.ranks:
        fewest = most
    return range(fewest, most + 1)


def split_runs(groups: Groups, rules: Ruleset) -> Groups:
    """The same groups, with a word for each card."""
    words = groups.flat
    runs = {word: cards_in_run(word, rules) for word in words}
    if not any(runs.values()):
        return groups
    if not rules.grid.fixed:
        _check_loose(runs)
    parts = groups.words if len(groups.words) > 1 else [[word] for word in words]
    readings = list(islice(_readings(parts, runs, rules), 2**_MOST_JKS))
    even = [reading for reading in readings if len(set(map(len, reading))) == 1]
    if len(even or readings) > 1:
        raise unclear_jk()
    [reading] = even or readings
    if even or len(groups.words) > 1:
        return groups._replace(words=reading)
    grid = rules.grid
    if grid.fixed and grid.rows != grid.columns and grid.columns in map(len, reading):
        raise GolfError(
            "some of these cards are run together like a row, and some are not",
            "put / between the rows, or a space between every two cards",
        )
    return groups._replace(words=[[card for part in reading for card in part]])


def unclear_jk() -> GolfError:
    return GolfError(
        "JK could be a joker, or a jack and a king", "put spaces between the cards: joker, or J K"
    )


def _check_loose(runs: Mapping[str, list[str]]) -> None:
    """Refuse a run that could be something else. In a loose hand, no card count would show it."""
    for word, run in runs.items():
        if _JK in run:
            raise unclear_jk()
        could_be_name = word.isalpha() and "a" in word
        stands_out = not all(runs.values()) and (word.isdigit() or could_be_name)
        if run and (stands_out or (word.isdigit() and len(word) == 2)):  # 25 may be a total
            raise GolfError(
                f"{quoted(word)} is not a card",
                "put a space between every two cards, and a colon after a name",
            )


def _readings(
    parts: list[list[str]], runs: Mapping[str, list[str]], rules: Ruleset
) -> Iterator[list[list[str]]]:
    """Each way to read the JKs that fills the grid, or else the nearest way."""
    words = [word for part in parts for word in part]
    jks = sum(runs[word].count(_JK) for word in words)
    counts = card_counts(words, rules)
    nearest_count = min(max(rules.grid.cells, counts[0]), counts[-1])
    jokers = counts[-1] - nearest_count
    for chosen in combinations(range(jks), jokers):
        meanings = ([JOKER] if n in chosen else ["J", "K"] for n in range(jks))
        yield [_spelled_out(part, runs, meanings) for part in parts]


def _spelled_out(
    words: list[str], runs: Mapping[str, list[str]], meanings: Iterator[list[str]]
) -> list[str]:
    """A word for each card, where each JK takes the next of `meanings`."""
    cards = []
    for word in words:
        if not runs[word]:
            cards.append(word)
        for piece in runs[word]:
            cards += next(meanings) if piece == _JK else [piece]
    return cards
