"""Rulesets side by side."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from golfcli.cards.card import Card
from golfcli.prose.rules import play, points, summary, winning
from golfcli.prose.rules.points import card_worth
from golfcli.prose.rules.setup import deck_contents, deck_counts, player_range
from golfcli.rules.model import Ruleset

_NONE = "none"


class Fact(NamedTuple):
    label: str
    values: list[str]  # for each ruleset

    @property
    def differs(self) -> bool:
        return len(set(self.values)) > 1


def _two(rules: Ruleset) -> str:
    """The card that the variants disagree on most."""
    if (value := card_worth(Card("2"), rules)) is not None:
        return f"{value:+}" if value else "0"
    return points.values_in_brief(rules, ["2"]) if "2" in rules.deck.ranks else _NONE


def _main_facts(rules: Ruleset) -> dict[str, Iterable[str]]:
    powers = [f"{play.power_cards(power)}: {power.does}." for power in rules.powers]
    when_discarded = ["When discarded."] * (bool(powers) and rules.play.powers_work != "when-drawn")
    return {
        "Grid": [summary.grid(rules)],
        "Players": [player_range(*rules.players)],
        "Decks": [deck_counts(rules) + " of its own" * bool(rules.deck.own_cards)],
        "At the start": play.steps(rules, "opening"),
        "Hole ends": [summary.hole_ends(rules)],
        "A two": [_two(rules)],
        "Other cards": [points.values_in_brief(rules, [r for r in rules.deck.ranks if r != "2"])],
        "What cancels": [summary.cancels(rules)],
        "Wild cards": islice(points.wild_cards(rules), 1),
        "Bonuses": points.bonuses(rules),
        "Powers": [*when_discarded, *powers],
        "Hole scoring": summary.hole_scoring(rules),
        "Game": [winning.game_length(rules)],
        "Knocked out": winning.knock_outs(rules),
        "Reset": winning.resets(rules),
        "Other rules": rules.play.extra.values(),
    }


def _details(rules: Ruleset) -> dict[str, Iterable[str]]:
    """The rest of the page, which earns a row only where it differs."""
    steps = {
        "The stock": ["stock", "empty_stock"],
        "Looking": ["looking"],
        "Who starts": ["first_turn"],
        "Drawing": ["draw", "discard"],
        "A new card": ["placing"],
        "Throwing away": ["throwing_away"],
        "Flipping": ["flipping"],
        "Your cards": ["rearranging"],
        "Going out": play.ENDING,
        "Counting": ["counting"],
        "Next deal": ["next_deal"],
    }
    return {
        "Each deck": [deck_contents(rules)],
        "The deal": filter(None, [play.own_words(rules, "deal")]),
        **{label: play.steps(rules, *names) for label, names in steps.items()},
        "Taken off": points.removal(rules),
        "Winner": winning.game_winner(rules),
    }


def _rows(tables: list[dict[str, Iterable[str]]]) -> list[Fact]:
    return [
        Fact(label, [" ".join(table[label]) or _NONE for table in tables]) for label in tables[0]
    ]


def comparison(rulesets: Sequence[Ruleset]) -> list[Fact]:
    main = [row for row in _rows(list(map(_main_facts, rulesets))) if set(row.values) != {_NONE}]
    details = [row for row in _rows(list(map(_details, rulesets))) if row.differs]
    return [*main, *details, Fact("Follows", [rules.source or _NONE for rules in rulesets])]
