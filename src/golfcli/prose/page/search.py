"""Finding the topics that were asked about, and answering each in a few lines."""

import re
import textwrap
from collections.abc import Sequence

from golfcli.cards.card import JOKER, RANK_WORDS, find_card, plural, spellings
from golfcli.errors import GolfError, HouseRuleNamedError
from golfcli.prose.page.full import Page, Section, advice, as_lines
from golfcli.prose.page.topics import TOPICS, Topic, card_topic, named_topic
from golfcli.rules import find
from golfcli.rules.change import with_rule
from golfcli.rules.house.read import readable_house_rules
from golfcli.rules.model import Ruleset
from golfcli.text.english import NUMBER_WORDS, capitalised, quoted, suggest
from golfcli.text.normalise import folded

_MOST_LINES, _WIDTH = 12, 78
_SMALL_WORDS = {
    *[
        "a",
        "an",
        "the",
        "of",
        "in",
        "on",
        "and",
        "or",
        "to",
        "for",
        "card",
        "cards",
        "pile",
        "rule",
        "rules",
        "face",
        "go",
        "going",
    ]
}
_SMALL_WORDS |= {
    *[
        "who",
        "what",
        "when",
        "how",
        "many",
        "do",
        "does",
        "is",
        "are",
        "can",
        "may",
        "i",
        "my",
        "second",
    ]
}
_CARD_WORDS = {word: str(n) for n, word in enumerate(NUMBER_WORDS) if n}
_CARD_WORDS |= {"zero": "0", "deuce": "2", "eleven": "11", "twelve": "12", "thirteen": "13"}


def _stems(word: str) -> list[str]:
    endings = [
        ("ies", "y"),
        ("es", ""),
        ("s", ""),
        ("'s", ""),
        ("ing", ""),
        ("ing", "e"),
        ("ed", ""),
        ("d", ""),
    ]
    return [word, *(word.removesuffix(old) + new for old, new in endings if word.endswith(old))]


def _own_names(rules: Ruleset) -> list[str]:
    return [
        *(hand.name for hand in rules.hole.exact_hands),
        *(p.name for p in rules.powers),
        *rules.play.extra,
    ]


def _topic_for(word: str, rules: Ruleset) -> Topic | None:
    for stem in _stems(word):
        stem = _CARD_WORDS.get(stem, stem)
        if card := find_card(stem, rules.deck.spellings) or find_card(stem, spellings(())):
            return card_topic(card.rank)
        if topic := next((topic for topic in TOPICS if stem in topic.words), None):
            return topic
        if name := next((name for name in _own_names(rules) if folded(name) == stem), None):
            return named_topic(name)
    return None


def topic_words(rules: Ruleset) -> list[str]:
    cards = [JOKER, *RANK_WORDS.values(), *(f"{word}s" for word in NUMBER_WORDS[2:6])]
    return [
        *(word for topic in TOPICS for word in topic.words if " " not in word),
        *cards,
        *_own_names(rules),
    ]


def find_topics(asked: Sequence[str], rules: Ruleset) -> list[Topic]:
    found: dict[str, Topic] = {}
    for phrase in asked:
        whole = folded(phrase).rstrip("?")
        if not _topic_for(whole, rules) and whole in find.house_rule_files():
            raise HouseRuleNamedError(whole)
        for word in [whole] if _topic_for(whole, rules) else re.split(r"[\s,-]+", whole):
            if word in _SMALL_WORDS and (len(asked) > 1 or word != whole):
                continue
            if not (topic := _topic_for("value" if word in ("card", "cards") else word, rules)):
                choices = [*find.variant_names(), *topic_words(rules)]
                usual = (
                    "try a card, or pair, knock, discard, start or tie; golf "
                    "variants lists the variants"
                )
                raise GolfError(
                    f"{quoted(phrase)} is neither a variant nor a topic",
                    suggest(word, choices, usual),
                )
            found.setdefault(topic.words[0], topic)
    return list(found.values()) or TOPICS[:1]


def _said(topic: Topic, rules: Ruleset) -> list[str]:
    """The topic's lines, and any of the table's own that speak of it."""
    words = "|".join(map(re.escape, topic.words[:4]))
    own = [
        text
        for text in rules.play.extra.values()
        if re.search(rf"(?i)\b(?:{words})(?:s|ed|ing)?\b", text)
    ]
    return list(dict.fromkeys([*topic.lines(rules), *own])) or ["These rules say nothing of it."]


def _within_limit(title: str, lines: list[str], last: list[str]) -> list[str]:
    def height(texts: list[str]) -> int:
        return sum(len(textwrap.wrap(text, _WIDTH, break_on_hyphens=False)) for text in texts)

    kept, more = list(lines), ["The full page has more."]
    while len(kept) > 1 and height([title, *kept, *more * (kept != lines), *last]) > _MOST_LINES:
        kept.pop()
    return [*kept, *more * (kept != lines), *last]


def topic_page(rules: Ruleset, asked: Sequence[str]) -> Page:
    topics = find_topics(asked, rules)
    others = [(rule, with_rule(rules, rule)) for rule in readable_house_rules()]
    title = rules.full_title if len(topics) > 1 else f"{rules.full_title}: {topics[0].words[0]}"
    sections = []
    for topic in topics:
        lines = _said(topic, rules)
        changing = [rule for rule, other in others if other and _said(topic, other) != lines]
        last = [f"House rules that change this: {', '.join(r.name for r in changing)}."] * bool(
            changing
        )
        if topic.words[0] in (plural(JOKER), plural("2")):
            lines += advice([*rules.house, *changing], rules)
        heading = capitalised(topic.words[0]) if len(topics) > 1 else ""
        sections.append(
            Section(topic.words[0], heading, as_lines(_within_limit(title, lines, last)))
        )
    return Page(rules, title, [], sections)
