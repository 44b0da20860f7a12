"""Ranking the sentences of a ruleset against a question, with SQLite's full-text search."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import combinations, pairwise
from typing import TYPE_CHECKING, NamedTuple

from golfcli.errors import GolfError
from golfcli.prose.page.terms import ONLY_IN_PHRASES, terms_of, words_of
from golfcli.prose.rules import setup
from golfcli.prose.rules.outline import outline
from golfcli.prose.rules.sentence import Sentence
from golfcli.prose.rules.silence import OPENING
from golfcli.rules.model import Ruleset

if TYPE_CHECKING:
    from sqlite3 import Connection

_WINDOW = 5  # how far apart two terms of a question may be, and still make a pair


class _Search(NamedTuple):
    """One way of matching a question. A sentence's score is the sum over all of them."""

    columns: str
    weights: tuple[float, ...]  # of a match in each column of `_Document`
    share: float


_WORDS = _Search("about singles text", (30, 8, 2, 0, 0), 1.0)
_WORDS_OF_PHRASES = _Search("phrases", (0, 0, 0, 2, 0), 0.5)
_IN_A_ROW = _Search("text phrases", (0, 0, 2, 8, 0), 0.4)
_NEAR_EACH_OTHER = _Search("pairs", (0, 0, 0, 0, 8), 0.6)


def all_sentences(rules: Ruleset) -> Iterator[Sentence]:
    """Every sentence that can answer a question."""
    yield setup.overview()
    for chapter in outline(rules):
        yield from (sentence for sentence in chapter.sentences if sentence.is_searchable)


class _Document(NamedTuple):
    """A sentence as the index holds it."""

    about: str
    singles: str  # players' words for it that stand alone
    text: str
    phrases: str  # players' phrases for it
    pairs: str  # every two terms of those phrases, in alphabetical order


@lru_cache(maxsize=1024)  # for the next question at the prompt
def _row(sentence: Sentence) -> _Document:
    entries = [terms_of(entry) for entry in sentence.words.split(",")]
    phrases = [terms for terms in entries if len(terms) > 1]
    pairs = {tuple(sorted(pair)) for terms in phrases for pair in combinations(terms, 2)}
    return _Document(
        about=_apart(terms_of(word.replace("_", " ")) for word in sentence.about.split()),
        singles=_apart(terms for terms in entries if len(terms) == 1),
        text=" ".join(terms_of(sentence.text.removeprefix(OPENING))),
        phrases=_apart(phrases),
        pairs=_apart(sorted(pairs)),
    )


def _apart(phrases: Iterable[Sequence[str]]) -> str:
    """Phrases with a word between them, so that the ends of two do not make a third."""
    return " phrasebreak ".join(" ".join(terms) for terms in phrases)


def _quoted(*terms: str) -> str:
    """A phrase for a query. Terms hold only letters and digits, so quotes keep them text."""
    return '"' + " ".join(terms) + '"'


def _with_search_table(columns: str) -> "Connection":
    no_search = GolfError(
        "this Python has no SQLite with full-text search, which a question needs",
        "with no question, you get the whole page",
    )
    try:
        import sqlite3
    except ImportError:
        raise no_search from None
    database = sqlite3.connect(":memory:")
    try:
        database.execute(f"CREATE VIRTUAL TABLE rules USING fts5({columns}, tokenize=porter)")
    except sqlite3.OperationalError:
        database.close()
        raise no_search from None
    return database


class Index:
    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self._sentences = sentences
        columns = ", ".join(_Document._fields)
        self._database = _with_search_table(columns)
        self._database.executemany(
            f"INSERT INTO rules(rowid, {columns}) VALUES (?, ?, ?, ?, ?, ?)",
            [(number, *_row(sentence)) for number, sentence in enumerate(sentences)],
        )

    def close(self) -> None:
        self._database.close()

    def _finds(self, query: str) -> bool:
        found = self._database.execute("SELECT 1 FROM rules WHERE rules MATCH ? LIMIT 1", [query])
        return found.fetchone() is not None

    def knows(self, *terms: str) -> bool:
        """Whether any sentence has this term, or these terms in a row."""
        return self._finds(_quoted(*terms))

    def holds(self, sentence: Sentence, term: str) -> bool:
        query = "SELECT 1 FROM rules WHERE rules MATCH ? AND rowid = ?"
        found = self._database.execute(query, [_quoted(term), self._sentences.index(sentence)])
        return found.fetchone() is not None

    def has_subject(self, term: str) -> bool:
        return self._finds(f"about: {_quoted(term)}")

    def has_keyword(self, term: str) -> bool:
        """Whether this term alone is among players' words for some sentence."""
        return self._finds(f"{{about singles}}: {_quoted(term)}")

    @cached_property
    def vocabulary(self) -> set[str]:
        texts = (f"{each.about} {each.words} {each.text}" for each in self._sentences)
        return set(words_of(" ".join(texts)))

    def ranked(self, terms: Sequence[str]) -> list[tuple[Sentence, float]]:
        """The sentences that have any of the terms, each with its score, the best first."""
        telling = [term for term in terms if term not in ONLY_IN_PHRASES] or terms
        words = {_quoted(term) for term in telling}
        near = set()
        for place, term in enumerate(terms):
            near |= {_quoted(*sorted([term, later])) for later in terms[place + 1 :][:_WINDOW]}
        scores: dict[int, float] = {}
        for search, phrases in (
            (_WORDS, words),
            (_WORDS_OF_PHRASES, words),
            (_IN_A_ROW, {_quoted(*pair) for pair in pairwise(terms)}),
            (_NEAR_EACH_OTHER, near),
        ):
            for number, score in self._scores(search, phrases):
                scores[number] = scores.get(number, 0) + search.share * score
        best_first = sorted(scores, key=lambda number: (-scores[number], number))
        return [(self._sentences[number], scores[number]) for number in best_first]

    def _scores(self, search: _Search, phrases: set[str]) -> list[tuple[int, float]]:
        if not phrases:
            return []
        return self._database.execute(
            "SELECT rowid, -bm25(rules, ?, ?, ?, ?, ?) FROM rules WHERE rules MATCH ?",
            [*search.weights, f"{{{search.columns}}}: ({' OR '.join(sorted(phrases))})"],
        ).fetchall()
