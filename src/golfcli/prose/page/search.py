"""Answering a question with the few sentences of the rules that bear on it."""

import textwrap
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import islice

from golfcli.errors import GolfError
from golfcli.prose.page.house import advice, status
from golfcli.prose.page.index import Index, all_sentences
from golfcli.prose.page.model import Page, Section, as_lines
from golfcli.prose.page.phrases import with_phrases
from golfcli.prose.page.question import question_terms
from golfcli.prose.page.terms import FILLER, ONLY_IN_PHRASES
from golfcli.prose.rules.names import title_in_words
from golfcli.prose.rules.sentence import Sentence
from golfcli.prose.rules.sources import introducing_sources
from golfcli.rules import find
from golfcli.rules.change import with_rule
from golfcli.rules.house.read import keys_by_house_rule, read_house_list, read_house_rule, touches
from golfcli.rules.model import HouseRule, Ruleset
from golfcli.text.english import quoted
from golfcli.text.normalise import folded

_MOST_LINES, _WIDTH = 12, 78
_MOST_HOUSE_RULES = 3
# For the first sentence, the second and so on: the share of the best score that it must have.
_LEAST_SHARES = (0.0, 0.25, 0.35, 0.7)
_WHAT_CAN_BE_ASKED = (
    "ask about a card, pairs, the deal, a turn, ending a hole, ties or winning, as in "
    '"who goes first"; with no question, you get the whole page'
)


def answer_page(rules: Ruleset, question: str) -> Page:
    named = _house_rule_named(question)
    # A name such as "jokers" is a question too, where "extra-turn" is only a name.
    is_only_a_name = named is not None and "-" in named.name
    sentences = [] if is_only_a_name else _best_sentences(rules, question)
    if not (sentences or named):
        problem = f"nothing in the rules of {rules.title} bears on {quoted(question)}"
        raise GolfError(problem, _WHAT_CAN_BE_ASKED)
    title = title_in_words(rules)
    texts = _texts(sentences, named, rules)
    while len(sentences) > 1 and _height([title, *texts]) > _MOST_LINES:
        sentences.pop()
        texts = _texts(sentences, named, rules)
    return Page(rules, title, [], [Section("answer", "", as_lines(texts))])


def _height(texts: Sequence[str]) -> int:
    return sum(len(textwrap.wrap(text, _WIDTH, break_on_hyphens=False)) for text in texts)


def _texts(sentences: list[Sentence], named: HouseRule | None, rules: Ruleset) -> list[str]:
    """The sentences, and then what there is to say of house rules."""
    texts = [sentence.text for sentence in sentences]
    changing = list(islice(_house_rules_that_change(sentences, rules), _MOST_HOUSE_RULES))
    if named:
        texts.append(status(named, rules))
    texts += advice([named] if named else changing[:1], rules)
    if changing:
        texts.append(f"House rules that change this: {', '.join(r.name for r in changing)}.")
    return list(introducing_sources(texts))


def _best_sentences(rules: Ruleset, text: str) -> list[Sentence]:
    with closing(Index([with_phrases(each, rules) for each in all_sentences(rules)])) as index:
        terms = question_terms(text, rules, index)
        ranked = index.ranked(terms) if terms else []
    best = []
    for (sentence, score), least_share in zip(ranked, _LEAST_SHARES, strict=False):
        if score >= least_share * ranked[0][1]:
            best.append(sentence)
    return best


def _house_rule_named(question: str) -> HouseRule | None:
    """The house rule whose name is all that the question asks about."""
    aside = FILLER | ONLY_IN_PHRASES | {"house", "force", "playing", "using"}
    words = [word for word in folded(question).rstrip("?").split() if word not in aside]
    if len(words) != 1 or words[0].partition("=")[0] not in find.house_rule_files():
        return None
    is_hyphenated = "-" in words[0]
    if not (is_hyphenated or len(question.split()) == 1 or "house" in folded(question)):
        return None  # as in "how many holes"
    return read_house_list(words)[0]


def _house_rules_that_change(sentences: list[Sentence], rules: Ruleset) -> Iterator[HouseRule]:
    """The house rules that would change these sentences, starting with the first sentence's.

    Only those that set a key which a sentence comes from are tried.
    """
    untried = keys_by_house_rule() if sentences else {}
    shown = {sentence.text for sentence in sentences}
    for sentence in sentences:
        paths = [path for path, keys in untried.items() if touches(keys, sentence.keys.split())]
        paths.sort(key=lambda path: find.name_of(path) not in rules.settle)
        for path in paths:
            del untried[path]
            with suppress(GolfError):  # a broken file of the user's
                rule = read_house_rule(path)
                is_new = not any(change.partition("=")[0] == rule.name for change in rules.changes)
                other = with_rule(rules, rule) if is_new else None
                if other and not shown <= {each.text for each in all_sentences(other)}:
                    yield rule
