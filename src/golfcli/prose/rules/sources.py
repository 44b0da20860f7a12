"""Whose rules these are, and which of them are only reported or ruled."""

import re
from collections.abc import Iterable, Iterator

from golfcli.prose.rules.ending import stock_ends_hole
from golfcli.prose.rules.sentence import own_words
from golfcli.rules.adjustments.steps import steps_of
from golfcli.rules.model import Ruleset

_SOURCES = {"Pagat": "a website of card game rules", "Bicycle": "a maker of playing cards"}
_ADDRESSES = {"Pagat": "https://www.pagat.com/draw/golf.html"}


def _follows(rules: Ruleset) -> str:
    return f"These rules follow {rules.source}." if rules.source else "These rules name no source."


def source_line(rules: Ruleset) -> str:
    bases = {remark.basis for remark in rules.remarks} | {rule.basis for rule in rules.house}
    if "reported" in bases:
        weaker = "Some details are reported at second hand, and some are our own rulings."
    else:
        weaker = "Some details are our own rulings."
    return f"{_follows(rules)} {weaker}"


def introducing_sources(texts: Iterable[str]) -> Iterator[str]:
    """The same texts, saying what each source is where it is first named."""
    unmet = dict(_SOURCES)
    for text in texts:
        for name, meaning in list(unmet.items()):
            text, found = re.subn(rf"\b{name}\b(?!')", f"{name} ({meaning})", text, count=1)
            if found:
                del unmet[name]
        yield text


def source_notes(rules: Ruleset) -> Iterator[str]:
    notes = list(_notes(rules))
    yield from notes
    for name, address in _ADDRESSES.items():
        if any(name in note for note in notes):
            yield f"{name}'s page is at {address}"


def _notes(rules: Ruleset) -> Iterator[str]:
    yield _follows(rules)
    yield from rules.notes
    yield from (remark.says for remark in rules.remarks)
    for rule in rules.house:
        if rule.source or rule.note:
            credit = f" Source: {rule.source}." if rule.source else ""
            yield f"House rule {rule}.{credit} {rule.note or ''}".rstrip()
    rulings = ["who wins a hole"]
    if not own_words(rules, "tie"):
        rulings.append("that a tie shares the win")
    if not (stock_ends_hole(rules) or own_words(rules, "empty_stock")):
        rulings.append("reshuffling the stock")
    if rules.standard and steps_of(rules.hole) != steps_of(rules.standard.hole):
        rulings += ["whether a tie counts as beaten", "that only a positive score is doubled"]
    yield f"Where the sources are silent, these are our rulings: {'; '.join(rulings)}."
