"""Answering a question with the few sentences of the rules that bear on it."""

import textwrap
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from golfcli.errors import GolfError
from golfcli.prose.page.best import Answer, best_answer
from golfcli.prose.page.house import advice, status
from golfcli.prose.page.index import all_sentences
from golfcli.prose.page.model import Page, Section, as_lines
from golfcli.prose.page.routes import routed_page
from golfcli.prose.page.terms import FILLER, ONLY_IN_PHRASES, terms_of
from golfcli.prose.rules.names import title_in_words
from golfcli.prose.rules.sentence import Sentence
from golfcli.prose.rules.silence import WISDOM
from golfcli.prose.rules.sources import introducing_sources
from golfcli.rules import find
from golfcli.rules.change import with_rule
from golfcli.rules.house.read import keys_by_house_rule, read_house_list, read_house_rule, touches
from golfcli.rules.model import HouseRule, Ruleset
from golfcli.text.english import quoted
from golfcli.text.normalise import folded

_MOST_LINES, _WIDTH = 12, 78
_MOST_HOUSE_RULES = 3
_UNSURE = "The nearest rules are these. They may not settle your question."
_WHAT_CAN_BE_ASKED = (
    "ask about a card, pairs, the deal, a turn, ending a hole, ties or winning, as in "
    '"who goes first"; with no question, you get the whole page'
)


def answer_page(rules: Ruleset, question: str, choice: str) -> Page:
    """`choice` is the arguments that choose these rules, for any command in the answer."""
    if page := routed_page(rules, question, choice):
        return page
    named = _house_rule_named(question)
    # A name such as "jokers" is a question too, where "extra-turn" is only a name.
    is_only_a_name = named is not None and "-" in named.name
    sentences, is_sure = Answer([]) if is_only_a_name else best_answer(rules, question)
    if not (sentences or named):
        problem = f"nothing in the rules of {rules.title} bears on {quoted(question)}"
        raise GolfError(problem, _WHAT_CAN_BE_ASKED)
    title, texts = title_in_words(rules), [sentence.text for sentence in sentences]
    first = [] if is_sure else [_UNSURE]
    last = _on_house_rules(question, sentences[:1] if is_sure else [], named, rules)
    if sentences and sentences[0].names == WISDOM:
        from golfcli.prose.page.example import odds_example

        last.append(f"For example: golf odds -v {choice} {odds_example(rules)}")
    while len(texts) > 1 and _height([title, *texts, *last]) > _MOST_LINES:
        texts.pop()
    lines = as_lines(introducing_sources([*first, *texts, *last]))
    return Page(rules, title, [], [Section("answer", "", lines)])


def _height(texts: Sequence[str]) -> int:
    return sum(len(textwrap.wrap(text, _WIDTH, break_on_hyphens=False)) for text in texts)


def _on_house_rules(
    question: str, best: list[Sentence], named: HouseRule | None, rules: Ruleset
) -> list[str]:
    changing = []
    if best and not best[0].is_open:
        changing = list(islice(_house_rules_that_change(best[0], rules), _MOST_HOUSE_RULES))
    texts = [status(named, rules)] if named else []
    asked = set(terms_of(question))
    meant = [rule for rule in changing if asked.issuperset(terms_of(rule.name))]
    texts += advice([named] if named else meant, rules)
    if changing:
        texts.append(f"House rules that change this: {', '.join(r.name for r in changing)}.")
    return texts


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


def _house_rules_that_change(sentence: Sentence, rules: Ruleset) -> Iterator[HouseRule]:
    """The house rules that would change a sentence, of those that set a key that it comes from."""
    keys = sentence.keys.split()
    keys_set = keys_by_house_rule() if keys else {}
    paths = [path for path in keys_set if touches(keys_set[path], keys)]
    paths.sort(key=lambda path: find.name_of(path) not in rules.settle)
    for path in paths:
        with suppress(GolfError):  # a broken file of the user's
            rule = read_house_rule(path)
            is_new = not any(change.partition("=")[0] == rule.name for change in rules.changes)
            other = with_rule(rules, rule) if is_new else None
            if other and not any(sentence.text.startswith(s.text) for s in all_sentences(other)):
                yield rule
