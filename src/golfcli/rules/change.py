"""Adding house rules and card values to a ruleset."""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from golfcli.cards.card import Card, find_card, read_card
from golfcli.errors import GolfError, within
from golfcli.rules import find
from golfcli.rules.build import build
from golfcli.rules.house.apply import apply_house_rules, check_needs, holds, misfit, still_in_force
from golfcli.rules.house.read import read_house_list
from golfcli.rules.merge import deck_spellings, merge, merge_values
from golfcli.rules.model import PLAY_KEYS, RESOLVED, HouseRule, Ruleset
from golfcli.rules.stored import for_a_game, length_keys
from golfcli.storage.schema import Data, fill, without
from golfcli.text.english import listing, quoted
from golfcli.text.normalise import read_integer

# The endings of the keys that hold a reward, and the sign of a number that takes points off.
_REWARD_SIGNS = {"earns": -1, "column-bonus": -1, "subtract": 1}


def changed(rules: Ruleset, house: Sequence[HouseRule] = (), values: Sequence[str] = ()) -> Ruleset:
    """The rules with these house rules, and then these values, which are written CARD=N."""
    if not (house or values):
        return _credited(rules)
    for rule in house:
        _check_sign(rule)
    toml = apply_house_rules(rules.toml, house, rules.name)
    notes = list(_house_notes(house, toml))
    changed_values = dict(rules.changed_values)
    # A rank's value clears those of its suits, so it comes first, and a narrower one stays.
    given = [_read_value(option, toml) for option in values]
    for card, number in sorted(given, key=lambda value: bool(value[0].suit)):
        notes += _wiped(card, number, toml, dict(given))
        toml = merge(toml, {"values": {str(card): number}})
        changed_values = merge_values(changed_values, {str(card): number}, deck_spellings(toml))
    check_needs(house, toml, rules.name)
    try:
        # Other rules give other totals, so the examples stay behind.
        new = derived(build(rules.name, without(toml, "examples")), rules, house)
    except GolfError as error:
        if not house:
            raise
        raise misfit(_to_blame(rules, house), rules.name, error.message) from None
    return _credited(replace(new, changed_values=changed_values, overruled=tuple(notes)))


def with_rule(rules: Ruleset, rule: HouseRule) -> Ruleset | None:
    """The rules with one more house rule, or None if it does not fit."""
    try:
        return changed(rules, [rule])
    except GolfError:
        return None


def derived(rules: Ruleset, base: Ruleset, house: Sequence[HouseRule] = ()) -> Ruleset:
    """`rules`, with a record of the standard that they depart from and of each change to it."""
    surviving = [name for name in base.earlier_changes if _survives(name, base, rules)]
    return replace(
        rules,
        house=still_in_force([*base.house, *house], rules.toml),
        changed_values=base.changed_values,
        standard=base.standard or base,
        in_title=base.in_title,
        earlier_changes=tuple(surviving),
    )


def _survives(change: str, before: Ruleset, after: Ruleset) -> bool:
    """Whether a change that is known only by its name is still in force."""
    if card := find_card(change.partition("=")[0], before.deck.spellings):
        return before.values.get(card) == after.values.get(card)
    try:
        [rule] = read_house_list([change])
    except GolfError:  # its file has gone
        return True
    return holds(rule, after.toml) or not holds(rule, before.toml)


def _to_blame(rules: Ruleset, house: Sequence[HouseRule]) -> HouseRule:
    """The first house rule with which the rules no longer hold together."""
    for count, rule in enumerate(house[:-1], 1):
        try:
            build(rules.name, apply_house_rules(rules.toml, house[:count], rules.name))
        except GolfError:
            return rule
    return house[-1]


def _check_sign(rule: HouseRule) -> None:
    for key in rule.number_keys:
        if (rule.number or 0) * _REWARD_SIGNS.get(key.rpartition(".")[2], 0) < 0:
            fix = f"write {rule.name}={-(rule.number or 0)}"
            raise GolfError(f"{rule} would add points, though it is a reward", fix)


def _read_value(option: str, toml: Data) -> tuple[Card, int]:
    word, equals, digits = option.partition("=")
    with within(f"value {quoted(option)}"):
        if not equals:
            raise GolfError("expected CARD=N", "write it as K=-2, red-K=-1, QS=13 or joker=-5")
        return read_card(word.strip(), deck_spellings(toml)), read_integer(digits)


def _wiped(card: Card, number: int, toml: Data, given: Container[Card]) -> Iterator[str]:
    """A note, if a value for a whole rank replaces the values of single suits or colours."""
    if card.suit:
        return
    lost = []
    for key, value in toml["values"].items():
        other = read_card(key, deck_spellings(toml))
        if other.suit and card.covers(other) and value != number and other not in given:
            lost.append(f"{other}={value}")
    if lost:
        yield f"{card}={number} replaces {listing(lost)}; to keep an exception, give it too"


def _house_notes(house: Sequence[HouseRule], toml: Data) -> Iterator[str]:
    with suppress(GolfError):
        filled = fill(RESOLVED, toml)
        for rule in house[:-1]:
            if not holds(rule, filled):
                yield f"a later house rule overrules part of {rule.name}"


def _credited(rules: Ruleset) -> Ruleset:
    """The rules with a source that admits the table's changes, so that they are not Pagat's."""
    standard, credit = rules.standard, ", apart from the table's own changes"
    if not (standard and rules.source and rules.source == standard.source):
        return rules
    if rules.source.endswith(credit) or same_play(rules, standard):
        return rules
    source = rules.source + credit
    return replace(rules, source=source, toml={**rules.toml, "source": source})


def same_play(first: Ruleset, second: Ruleset, but_for: Container[str] = ()) -> bool:
    """Whether two rulesets play and score alike, apart from the [headings] in `but_for`."""
    keys = (key for key in PLAY_KEYS if key not in but_for)
    return all((first.toml.get(key) or {}) == (second.toml.get(key) or {}) for key in keys)


def is_played_by(kept: Ruleset, asked: Ruleset, but_for: Container[str] = ()) -> bool:
    """Whether the rules that a game keeps are those asked for.

    A game keeps a built-in variant as it was when the game began, so there the names decide.
    """
    if same_play(kept, asked, but_for):
        return True
    path = find.look_up(asked.name)
    is_built_in = path is not None and find.is_built_in(path) and asked.title == kept.title
    same_names = (kept.name, kept.changes) == (asked.name, for_a_game(asked).changes)
    same_length = "game" in but_for or length_keys(kept) == length_keys(asked)
    return is_built_in and same_names and same_length
