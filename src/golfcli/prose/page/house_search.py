"""Finding house rules by their words."""

import re
from collections.abc import Sequence
from contextlib import closing

from golfcli.cards.card import find_card, spellings
from golfcli.prose.page.index import Index, all_sentences
from golfcli.prose.page.phrases import with_phrases
from golfcli.prose.page.terms import terms_of
from golfcli.prose.rules.sentence import Sentence
from golfcli.rules import find
from golfcli.rules.house.read import keys_set_by
from golfcli.rules.load import load
from golfcli.rules.model import HouseRule

_MOST_FOUND = 6
_LEAST_SHARE = 0.5  # of the best score
_ENDER_WORDS = "knock, call, go out"  # players use any of them for ending the hole


def house_rules_about(words: str, house_rules: Sequence[HouseRule]) -> list[HouseRule]:
    """Those whose names, topics and summaries have the words, the best first."""
    usual = load(find.DEFAULT_VARIANT)
    sentences = [with_phrases(each, usual) for each in all_sentences(usual)]
    by_sentence = {_as_sentence(rule, sentences): rule for rule in house_rules}
    with closing(Index(list(by_sentence))) as index:
        ranked = index.ranked(terms_of(words))[:_MOST_FOUND]
    return [by_sentence[each] for each, score in ranked if score >= _LEAST_SHARE * ranked[0][1]]


def _as_sentence(rule: HouseRule, sentences: Sequence[Sentence]) -> Sentence:
    """A house rule that sets one key of play is asked for as the sentence on that key is."""
    keys = list(keys_set_by(rule.layer))
    words = [rule.topic, _ENDER_WORDS if "hole" in rule.layer else ""]
    if len(keys) == 1 and "play" in rule.layer:
        words += [each.words for each in sentences if keys[0] in each.keys.split()]
    return Sentence(rule.summary, about=rule.name.replace("-", " "), words=", ".join(words))


def value_asked_for(words: str) -> str | None:
    """What --value would be given for words such as "queens are 12"."""
    found = re.search(r"(?i)\b(\w+?)s? (?:(?:are|is|counts?|worth|scores?|as) )+([-+]?\d+)", words)
    card = found and find_card(found[1], spellings(()))
    return f"{card}={found[2]}" if found and card else None
