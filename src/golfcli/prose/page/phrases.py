"""Players' words for the sentences of the rules, from phrases.toml."""

from functools import cache
from pathlib import Path

import tomli

from golfcli.prose.rules.sentence import Sentence
from golfcli.rules.model import Ruleset


@cache
def _phrases() -> dict[str, dict[str, str]]:
    return tomli.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def listed_under(name: str) -> tuple[set[str], set[str]]:
    """A heading's subjects, and its other words."""
    heading = _phrases()[name]
    return set(heading["about"].split()), set(heading["words"].replace(",", " ").split())


def with_phrases(sentence: Sentence, rules: Ruleset) -> Sentence:
    """The sentence with the words under each of its names added to its own."""
    headings = [_phrases().get(name, {}) for name in sentence.names.split()]
    about = " ".join([*(heading.get("about", "") for heading in headings), sentence.about])
    words = ", ".join([*(heading.get("words", "") for heading in headings), sentence.words])
    verb = rules.play.ends
    return sentence._replace(
        about=about.replace("{verb}", verb), words=words.replace("{verb}", verb)
    )
