"""A sentence of the rules, as a value that every kind of page can select."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from golfcli.rules.model import NO_SENTENCE, Ruleset


class Sentence(NamedTuple):
    """One rule, worded so that it can be read with nothing before it."""

    text: str
    keys: str = ""  # the ruleset keys that it comes from, a space apart
    names: str = ""  # its headings in page/phrases.toml, which has players' words for it
    brief: str | None = None  # on the short card, if not `text`; empty to be left off it
    on_page: bool = True  # false for what is too obvious to print unasked
    # Search words that come from the ruleset, such as its cards' names, in the form of that file.
    about: str = ""
    words: str = ""
    unless: str = ""  # a name of the sentences that are its exceptions, and are shown with it
    is_open: bool = False  # it says what the rules leave unsettled

    @property
    def is_searchable(self) -> bool:
        """False for a sentence that only repeats another."""
        return bool(self.names or self.about or self.words)


def own_words(rules: Ruleset, step: str) -> str | None:
    """What the table says of a step, under [play.says]."""
    words: str | None = getattr(rules.play.says, step) if rules.play.says else None
    return words


def reworded(sentence: Sentence, own: str | None) -> Iterator[Sentence]:
    """The table's own sentence in the place of this one, if it has one. Nothing, if it is empty."""
    if own is None:
        if sentence.text:
            yield sentence
    elif own.lower() != NO_SENTENCE:
        yield sentence._replace(text=own, brief=None, on_page=True)


def step(
    rules: Ruleset, name: str, sentence: Sentence, details_of: Sequence[str] = ()
) -> Iterator[Sentence]:
    """The sentence for a step that a table may reword under [play.says].

    A sentence that only adds detail to other steps is dropped when one of those is reworded,
    since it might then be untrue.
    """
    if any(own_words(rules, other) for other in details_of):
        sentence = sentence._replace(text="")
    key = name.replace("_", "-")
    named = sentence._replace(
        keys=f"{sentence.keys} play.says.{key}", names=f"{key} {sentence.names}"
    )
    return reworded(named, own_words(rules, name))


def as_asked(sentence: Sentence, name: str, rules: Ruleset) -> Sentence:
    """A ruleset's own sentence, to be found by its name and by its words under [play.asked-as]."""
    words = rules.play.asked_as.get(name, "")
    single_words = [word for word in map(str.strip, words.split(",")) if " " not in word]
    return sentence._replace(about=" ".join([name, *single_words]), words=words)


def page_texts(sentences: Iterable[Sentence]) -> list[str]:
    return [sentence.text for sentence in sentences if sentence.on_page]


def brief_texts(sentences: Iterable[Sentence]) -> list[str]:
    texts = []
    for sentence in sentences:
        if sentence.brief is None and sentence.on_page:
            texts.append(sentence.text)
        elif sentence.brief:
            texts.append(sentence.brief)
    return texts
