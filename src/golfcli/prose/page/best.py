"""Choosing the sentences that answer a question, or admitting that none does."""

import re
from contextlib import closing

from golfcli.prose.page.index import Index, all_sentences
from golfcli.prose.page.phrases import with_phrases
from golfcli.prose.page.question import Question, read_question
from golfcli.prose.page.terms import FILLER, terms_of, words_of
from golfcli.prose.rules.sentence import Sentence
from golfcli.prose.rules.silence import OPENING
from golfcli.rules.model import Ruleset
from golfcli.text.english import listing, quoted

_Ranked = list[tuple[Sentence, float]]

# For the first sentence, the second and so on: the share of the best score that it must have.
_FOR_A_QUESTION = (0.0, 0.6, 0.6)
_FOR_A_KEYWORD = (0.0, 0.25, 0.35, 0.7)
_LONGEST_KEYWORD = 2  # words, as in "discard pile"
_SURE_SCORE = 12  # which a sentence needs, to answer a question whose words are mostly unknown
_WIDEST_GAP = 2  # terms, between two of one phrase


def best_sentences(rules: Ruleset, text: str) -> list[Sentence]:
    """The best first. There are none for a question that is not about the game."""
    with closing(Index([with_phrases(each, rules) for each in all_sentences(rules)])) as index:
        question = read_question(text, rules, index)
        ranked = index.ranked(question.terms) if question.terms else []
    settled = [(sentence, score) for sentence, score in ranked if not sentence.is_open]
    if point := _open_point(question, ranked):
        return [point]
    if not settled:
        return []
    words, top_score = words_of(text), settled[0][1]
    is_a_keyword = len(words) <= _LONGEST_KEYWORD and FILLER.isdisjoint(words)
    shares = zip(settled, _FOR_A_KEYWORD if is_a_keyword else _FOR_A_QUESTION, strict=False)
    near = [sentence for (sentence, score), share in shares if score >= share * top_score]
    if question.is_mostly_unknown and top_score < _SURE_SCORE:
        unknown = listing(map(quoted, question.unknown[:3]), "or")
        return [Sentence(f"{OPENING} anything about {unknown}.", is_open=True), *near[:2]]
    return near


def _open_point(question: Question, ranked: _Ranked) -> Sentence | None:
    """The open point that the question asks about, if it does.

    Such a point shares its everyday words with many rules, so one of its own phrases decides.
    """
    for place, (sentence, _) in enumerate(ranked):
        if sentence.is_open:
            has_no_phrases = not sentence.words.strip(", ")  # as a table's own may not
            if (has_no_phrases and place == 0) or _is_asked_for(sentence, question.terms):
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
