"""Choosing the sentences that answer a question, or admitting that none does."""

import re
from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

from golfcli.prose.page.index import Index, all_sentences
from golfcli.prose.page.phrases import with_phrases
from golfcli.prose.page.question import question_terms
from golfcli.prose.page.terms import FILLER, ONLY_IN_PHRASES, terms_of, words_of
from golfcli.prose.rules.sentence import Sentence
from golfcli.rules.model import Ruleset

_Ranked = list[tuple[Sentence, float]]

# For the first sentence, the second and so on: the share of the best score that it must have.
_FOR_A_QUESTION = (0.0, 0.6, 0.6)
_FOR_A_KEYWORD = (0.0, 0.25, 0.35, 0.7)
_LONGEST_KEYWORD = 2  # words, as in "discard pile"
_WEAK_COVER = 0.6  # of a question's telling words; a best sentence with no more is only the nearest
_WIDEST_GAP = 2  # terms, between two of one phrase


class Answer(NamedTuple):
    sentences: list[Sentence]  # the best first; none for a question that is not about the game
    is_sure: bool = True


def best_answer(rules: Ruleset, text: str) -> Answer:
    sentences = [with_phrases(each, rules) for each in all_sentences(rules)]
    with closing(Index(sentences)) as index:
        terms = question_terms(text, rules, index)
        ranked = index.ranked(terms)
        if point := _open_point(terms, ranked):
            return Answer([point])
        settled = [(sentence, score) for sentence, score in ranked if not sentence.is_open]
        if not settled:
            return Answer([])
        best, top_score = settled[0]
        telling = set(terms) - ONLY_IN_PHRASES or set(terms)
        covered = sum(index.holds(best, term) for term in telling) / len(telling)
    words = words_of(text)
    is_a_keyword = len(words) <= _LONGEST_KEYWORD and FILLER.isdisjoint(words)
    shares = zip(settled, _FOR_A_KEYWORD if is_a_keyword else _FOR_A_QUESTION, strict=False)
    near = [sentence for (sentence, score), share in shares if score >= share * top_score]
    return Answer(list(_with_exceptions(near, sentences)), covered > _WEAK_COVER)


def _with_exceptions(chosen: list[Sentence], sentences: list[Sentence]) -> Iterator[Sentence]:
    """Each rule joined to its exceptions, so that no cut can part them. Nothing is said twice."""
    said: list[Sentence] = []
    for rule in chosen:
        exceptions = [each for each in sentences if rule.unless in each.names.split()]
        if new := [each for each in (rule, *exceptions) if each not in said]:
            said += new
            yield rule._replace(text=" ".join(each.text for each in new))


def _open_point(terms: list[str], ranked: _Ranked) -> Sentence | None:
    """The open point that the question asks about, if it does.

    Such a point shares its everyday words with many rules, so one of its own phrases decides.
    """
    for place, (sentence, _) in enumerate(ranked):
        if sentence.is_open:
            has_no_phrases = not sentence.words.strip(", ")  # as a table's own may not
            if (has_no_phrases and place == 0) or _is_asked_for(sentence, terms):
                return sentence
        elif place == 0 and re.match(r"play\.extra(?!-)", sentence.keys):
            return None  # what no source settles, a table may have settled in its own words
    return None


def _is_asked_for(sentence: Sentence, terms: list[str]) -> bool:
    phrases = sentence.words.split(",")
    if sentence.names:  # and not the name of a table's own point, which may be any word
        phrases += sentence.about.split()
    singular = [term.removesuffix("s") for term in terms]
    return any(_holds(singular, phrase) for phrase in map(terms_of, phrases) if phrase)


def _holds(terms: list[str], phrase: list[str], within: int | None = None) -> bool:
    """Whether the terms have those of the phrase in order, and close together."""
    if not phrase:
        return True
    return any(
        term == phrase[0].removesuffix("s") and _holds(terms[after:], phrase[1:], _WIDEST_GAP + 1)
        for after, term in enumerate(terms[:within], 1)
    )
