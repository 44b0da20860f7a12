"""Whose rules these are, and which of them are only reported or ruled."""

from collections.abc import Iterator

from golfcli.prose.rules.play import own_words, stock_ends_hole
from golfcli.rules.adjustments.steps import steps_of
from golfcli.rules.model import Ruleset


def _follows(rules: Ruleset) -> str:
    return f"These rules follow {rules.source}." if rules.source else "These rules name no source."


def source_line(rules: Ruleset) -> str:
    bases = {remark.basis for remark in rules.remarks} | {rule.basis for rule in rules.house}
    reported = "reported at second hand, and some are " * ("reported" in bases)
    return f"{_follows(rules)} Some details are {reported}our own rulings."


def source_notes(rules: Ruleset) -> Iterator[str]:
    yield _follows(rules)
    yield from rules.notes
    yield from (remark.says for remark in rules.remarks)
    for rule in rules.house:
        if rule.source or rule.note:
            credit = f" Source: {rule.source}." if rule.source else ""
            yield f"House rule {rule}.{credit} {rule.note or ''}".rstrip()
    rulings = ["who wins a hole", "that a tie shares the win"]
    if not (stock_ends_hole(rules) or own_words(rules, "empty_stock")):
        rulings.append("reshuffling the stock")
    if rules.standard and steps_of(rules.hole) != steps_of(rules.standard.hole):
        rulings += ["whether a tie counts as beaten", "that only a positive score is doubled"]
    yield f"Where the sources are silent, these are our rulings: {'; '.join(rulings)}."
