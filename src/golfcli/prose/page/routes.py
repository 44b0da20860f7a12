"""Questions that no one sentence answers: about the whole game, a section, or a layout."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from golfcli.cards.card import find_card
from golfcli.errors import GolfError
from golfcli.notation.parse import parse_layout
from golfcli.notation.runs import cards_in_run
from golfcli.prose.page.model import Item, Line, Page, Section
from golfcli.prose.page.phrases import listed_under
from golfcli.prose.page.terms import FILLER, words_of
from golfcli.prose.rules.names import title_in_words
from golfcli.rules.model import Ruleset
from golfcli.scoring.score import Score, score_layout

_ASKING = {"how", "hows", "what", "whats", "which", "explain", "teach", "give", "show", "does"}
_FEWEST_LOOSE_CARDS = 3
_TOKEN = re.compile(r"[/|]|[^\s/|,;:!?.()\[\]\"']+")
_COUNTED = re.compile(r"(?i)players?|people|decks?|holes?|rounds?|powers?")  # 2, 3, 4 players


def routed_page(rules: Ruleset, question: str, choice: str) -> Page | None:
    """The page for such a question. Each kind is imported only if it is wanted."""
    if score := next(_layouts_in(question, rules), None):
        return _scored(score, rules)
    words = set(words_of(question))
    own_name = set(words_of(f"{rules.name} {rules.title}"))
    for topic in ("scoring", "setup"):
        if words & _ASKING and _is_only_about(topic, words, own_name):
            from golfcli.prose.page.full import build_page

            return build_page(rules, topic=topic)
    is_only_its_name = words & _ASKING and words <= _ASKING | FILLER | own_name  # what is Skyjo?
    if is_only_its_name or _is_only_about("summary", words, own_name):
        from golfcli.prose.page.short import short_card

        return short_card(rules, choice)
    return None


def _is_only_about(topic: str, words: set[str], own_name: set[str]) -> bool:
    subjects, others = listed_under(f"whole-{topic}")
    allowed = subjects | others | _ASKING | FILLER | own_name
    return len(words) > 1 and bool(words & subjects) and words <= allowed


def _is_notation(token: str, rules: Ruleset) -> bool:
    is_a_run = any(map(str.isdigit, token)) and len(cards_in_run(token, rules)) > 2  # 77KQ25
    return token in ("/", "|", "-") or is_a_run or bool(find_card(token, rules.deck.spellings))


def _layouts_in(question: str, rules: Ruleset) -> Iterator[Score]:
    """Each run of cards in the question that makes a whole hand."""
    groups = groupby(_TOKEN.findall(question), lambda token: _is_notation(token, rules))
    runs = [list(tokens) for _, tokens in groups]
    for run, after in zip(runs, [*runs[1:], [""]], strict=False):
        if not _is_notation(run[0], rules) or _COUNTED.fullmatch(after[0]):
            continue
        run = " ".join(run).strip("- ").split() if rules.grid.fixed else run
        readings = [run]
        if run[:1] == ["a"]:  # an ace only if the grid needs it: "I have a 7 7 K Q 2 5"
            readings = [run[1:]] if rules.grid.loose else [run[1:], run]
        for cards in readings:
            with suppress(GolfError):
                layout = parse_layout(" ".join(cards), rules, rules.order or "columns")
                fewest = _FEWEST_LOOSE_CARDS if rules.grid.loose else rules.grid.cells
                has_shrunk = rules.grid.removable and {"/", "|", "-"} & set(cards)
                if len(layout.cards) >= fewest or has_shrunk:
                    yield score_layout(layout, rules)


def _scored(score: Score, rules: Ruleset) -> Page:
    from golfcli.prose.results.notes import named_hands, other_way

    total = f"Those cards come to a total of {score.total}."
    items: list[Item] = [Line(" ".join([total, *named_hands(score, rules)])), score]
    if other := other_way(score, rules):
        way = f"by {other.layout.order}, as {other.layout}"
        items.append(Line(f"If you typed them {way}, the total is {other.total}."))
    return Page(rules, title_in_words(rules), [], [Section("answer", "", items)])
