"""What a page or an answer says about house rules that are not in force."""

from collections.abc import Iterable, Iterator

from golfcli.errors import GolfError
from golfcli.prose.rules.sentence import own_words
from golfcli.rules.change import with_rule
from golfcli.rules.house.apply import holds, is_settled
from golfcli.rules.house.read import keys_set_by, read_house_list, touches
from golfcli.rules.model import HouseRule, Ruleset

_ENDER_KEYS = ("play.knock-when", "play.extra-turn", "hole")


def _is_open(rule: HouseRule, rules: Ruleset) -> bool:
    """Whether a table has yet to decide on a house rule that would fit."""
    if own_words(rules, "ending") and touches(keys_set_by(rule.layer), _ENDER_KEYS):
        return False  # it would speak of an ending that the table has replaced
    return not is_settled(rule, rules) and with_rule(rules, rule) is not None


def _named(name: str) -> list[HouseRule]:
    try:
        return read_house_list([name])
    except GolfError:  # a game may have come from a computer that had this rule
        return []


def advice(house: Iterable[HouseRule], rules: Ruleset) -> Iterator[str]:
    """What these house rules say of others that usually go with them, and are not yet settled."""
    for rule in house:
        if not rule.advice:
            continue
        if not rule.goes_with or any(_is_open(other, rules) for other in _named(rule.goes_with)):
            yield rule.advice


def summary_with_number(rule: HouseRule) -> str:
    return rule.summary + ("" if rule.number is None else " You may choose another number.")


def to_settle(rules: Ruleset) -> list[HouseRule]:
    """The house rules that the variant suggests, and that are still open."""
    return [rule for name in rules.settle for rule in _named(name) if _is_open(rule, rules)]


def is_in_force(rule: HouseRule, rules: Ruleset) -> bool:
    names = [change.partition("=")[0] for change in rules.changes]
    return rule.name in names or (with_rule(rules, rule) is not None and holds(rule, rules.toml))


def status(rule: HouseRule, rules: Ruleset) -> str:
    """Say whether a house rule is in force, and what it does."""
    for change in rules.changes:
        if change.partition("=")[0] == rule.name:
            [as_chosen] = _named(change) or [rule]
            return f"The house rule {change} is in force: {as_chosen.summary}"
    if with_rule(rules, rule) is None:
        state = f"is not in force, and does not fit {rules.title}. Elsewhere it means"
    elif holds(rule, rules.toml):
        state = f"is in force already, as part of {rules.title}"
    else:
        state = "is not in force. If it were"
    return f"The house rule {rule.name} {state}: {summary_with_number(rule)}"
