"""Reading a question: its terms, its typing slips, and whether it is about the game at all."""

import re
from itertools import pairwise

from golfcli.cards.card import JOKER, RANK_WORDS, RANKS, Card, find_card, spellings
from golfcli.prose.page.index import Index
from golfcli.prose.page.terms import (
    FILLER,
    ONLY_IN_PHRASES,
    rank_term,
    searchable,
    synonym_words,
    terms_of,
    with_synonyms,
    words_of,
)
from golfcli.prose.rules.names import card_name
from golfcli.rules.model import Ruleset
from golfcli.text.english import nearest
from golfcli.text.normalise import is_integer

_MOST_WORDS = 100
_SHORTEST_MENDED, _ALIKE_ENOUGH = 4, 0.82
# A number before one of these counts it.
_COUNTED = {"card", "player", "deck", "hole", "column", "row", "pair", "ofakind", "match", "point"}
_COUNTED |= {"turn", "time", "more", "hidden", "faceup", "left", "of", "hand", "or"}
_BEFORE_A_CARD = {"the", "is", "are", "red", "black", "and"}
_AFTER_A_CARD = {"worth", "does", "and", "count", "score"}
_SUITS = {"clubs", "diamonds", "hearts", "spades"}
_NAMED_RANKS = {JOKER, *RANK_WORDS.values()}
_SETS = {"2": ["pair"], "3": ["triple"], "4": ["4", "ofakind"]}
# Subjects that come up in any other talk too, and so do not prove that a question is about Golf.
_EVERYDAY = {"reset", "first", "last", "final", "call", "start", "end", "lead", "total", "empty"}
_EVERYDAY |= {"look", "move", "place", "life", "lives", "grow", "goal", "length", "power", "win"}
_EVERYDAY |= {"game", "worth", "stock", "pass", "colour", "remove", "lose", "turn", "draw", "setup"}
_EVERYDAY |= {"clock", "timer", "accident", "teams", "wise", "notes"}


def _with_cards_spelled_out(text: str, rules: Ruleset) -> str:
    """The text with "queen of spades" for QS, "ace" for A, and the card for its nickname."""
    for rank, nickname in rules.deck.nicknames.items():
        spelled = r"[\s-]+".join(map(re.escape, words_of(nickname)))
        text = re.sub(rf"(?i)\b{spelled}s?\b", card_name(Card(rank)), text)
    words = text.split()
    for place, word in enumerate(words):
        card = find_card(word.strip("?,."), spellings(()))
        # As words, "a", "as", "ad", "ah" and "7s" mostly mean something else.
        stands_alone = len(words) == 1 and not word.endswith("s")
        if card and (stands_alone or (word.isupper() and place > 0)):
            words[place] = card_name(card)
    return " ".join(words)


def _is_rank(term: str) -> bool:
    return term in _NAMED_RANKS or re.fullmatch(r"rank(minus)?\d+", term) is not None


def _is_a_card(terms: list[str], place: int) -> bool:
    """Whether the number at this place is a card ("a 7"), and not a count ("7 players")."""
    before = terms[place - 1] if place else ""
    after, after_that, *_ = *terms[place + 1 :], "", ""
    if terms[place].startswith("-") or before in ("a", "an") or after_that in _SUITS:
        return True
    if _is_rank(after) or after.isdigit() or after.removesuffix("s") in _COUNTED:
        return False
    if before in ("which", "first", "any", "last", "only", "all"):
        return False
    return (
        terms[place + 1 :] == ["do"]
        or before in _BEFORE_A_CARD
        or after in _AFTER_A_CARD
        or len(terms) <= 2
    )


def _with_ranks(terms: list[str], rules: Ruleset) -> list[str]:
    """The terms, with each number that is a card marked as one."""
    numbers = {rank for rank in (*rules.deck.ranks, *RANKS) if is_integer(rank)}
    marked = list(terms)
    for place, term in enumerate(terms):
        if place and terms[place - 1] == "negative" and f"-{term}" in numbers:
            marked[place] = rank_term(f"-{term}")
        elif term in numbers and _is_a_card(terms, place):
            marked[place] = rank_term(term)
    return marked


def _with_sets(terms: list[str]) -> list[str]:
    """The terms, with "pair" for the two in "two 7s", or before the second of "a 7 and a 7"."""
    with_sets: list[str] = []
    for term, after in pairwise([*terms, ""]):
        if _is_rank(term) and term in with_sets:
            with_sets += ["match", "pair"]
        with_sets += _SETS[term] if term in _SETS and _is_rank(after) else [term]
    return with_sets


def _mended(words: list[str], index: Index) -> list[str]:
    """The words, with each unknown one replaced by a known one that is spelled nearly alike."""
    listed = FILLER | ONLY_IN_PHRASES | synonym_words()
    mended = []
    for word in words:
        could_be_a_slip = len(word) >= _SHORTEST_MENDED and word.isalpha() and word not in listed
        if could_be_a_slip and not index.knows(*terms_of(word)):
            known = sorted(other for other in index.vocabulary | listed if other[0] == word[0])
            jumbled = [other for other in known if sorted(other) == sorted(word)]
            # Too many real words are one letter away from a short or an idle one.
            telling = [other for other in known if len(other) > 3 and other not in FILLER]
            if len(word) == _SHORTEST_MENDED:
                telling = [other for other in telling if other in listed]
            word = jumbled[0] if jumbled else nearest(word, telling, _ALIKE_ENOUGH) or word
        mended.append(word)
    return mended


def _is_about_golf(terms: list[str], index: Index) -> bool:
    """Whether the known words outweigh the unknown ones. One word of the game's own will do."""
    content = [term for term in terms if term not in ONLY_IN_PHRASES]
    known = [term for term in content if index.knows(term)]
    subjects = [term for term in known if index.has_subject(term)]
    if len(known) == len(content) or any(term not in _EVERYDAY for term in subjects):
        return True
    has_phrase = any(index.knows(*pair) for pair in pairwise(terms) if set(pair) & set(known))
    has_keyword = any(map(index.has_keyword, known))
    return 2 * len(known) >= len(content) and (has_phrase or has_keyword)


def question_terms(text: str, rules: Ruleset, index: Index) -> list[str]:
    """The terms to search for. There are none if the question is not about the game."""
    words = words_of(_with_cards_spelled_out(text, rules))[:_MOST_WORDS]
    call = words_of(rules.play.call or "")
    words = ["call" if [word] == call else word for word in words]
    terms = _with_sets(_with_ranks(with_synonyms(_mended(words, index)), rules))
    # "What does a 7 do?" asks for its power, though "do" is filler elsewhere.
    if terms[-1:] == ["do"] and rules.powers and any(map(_is_rank, terms)):
        terms.append("power")
    terms = searchable(terms)
    content = [term for term in terms if term not in ONLY_IN_PHRASES]
    if len(content) > 1 and all(map(_is_rank, content)):  # a list of cards asks their worth
        terms = [word for rank in content for word in (rank, "worth")]
    return terms if _is_about_golf(terms, index) else []
