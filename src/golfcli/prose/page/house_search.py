"""Finding house rules by their words."""

from collections.abc import Sequence
from contextlib import closing

from golfcli.prose.page.index import Index
from golfcli.prose.page.terms import terms_of
from golfcli.prose.rules.sentence import Sentence
from golfcli.rules.model import HouseRule

_MOST_FOUND = 6
_LEAST_SHARE = 0.5  # of the best score
_ENDER_WORDS = "knock, call, go out"  # players use any of them for ending the hole


def house_rules_about(words: str, house_rules: Sequence[HouseRule]) -> list[HouseRule]:
    """Those whose names, topics and summaries have the words, the best first."""
    by_sentence = {_as_sentence(rule): rule for rule in house_rules}
    with closing(Index(list(by_sentence))) as index:
        ranked = index.ranked(terms_of(words))[:_MOST_FOUND]
    return [by_sentence[each] for each, score in ranked if score >= _LEAST_SHARE * ranked[0][1]]


def _as_sentence(rule: HouseRule) -> Sentence:
    words = f"{rule.topic}, {_ENDER_WORDS}" if "hole" in rule.layer else rule.topic
    return Sentence(rule.summary, about=rule.name.replace("-", " "), words=words)
