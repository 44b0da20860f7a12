"""Rulesets side by side."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from golfcli.cards.card import Card
from golfcli.prose.rules import ending, game, play, points, setup, summary, values
from golfcli.prose.rules.sentence import Sentence, own_words, page_texts
from golfcli.rules.model import Ruleset

_NONE = "none"


class Fact(NamedTuple):
    label: str
    values: list[str]  # for each ruleset

    @property
    def differs(self) -> bool:
        return len(set(self.values)) > 1


def _two(rules: Ruleset) -> str:
    """The worth of a 2, which is the card that the variants disagree on most."""
    if (value := values.card_worth(Card("2"), rules)) is not None:
        return f"{value:+}" if value else "0"
    return values.values_in_brief(rules, ["2"]) if "2" in rules.deck.ranks else _NONE


def _main_facts(rules: Ruleset) -> dict[str, list[str]]:
    powers = [f"{play.power_cards(power)}: {power.does}." for power in rules.powers]
    if powers and rules.play.powers_work != "when-drawn":
        powers.insert(0, "When discarded.")
    decks = setup.deck_counts(rules)
    other_ranks = [rank for rank in rules.deck.ranks if rank != "2"]
    return {
        "Grid": [summary.grid(rules)],
        "Players": [setup.player_range(*rules.players)],
        "Decks": [f"{decks} of its own" if rules.deck.own_cards else decks],
        "At the start": page_texts(setup.opening(rules)),
        "Hole ends": [summary.hole_ends(rules)],
        "A two": [_two(rules)],
        "Other cards": [values.values_in_brief(rules, other_ranks)],
        "What cancels": [summary.cancels(rules)],
        "Wild cards": page_texts(points.wild_cards(rules)),
        "Bonuses": page_texts(points.bonuses(rules)),
        "Powers": powers,
        "Hole scoring": summary.hole_scoring(rules),
        "Game": [game.game_length(rules)],
        "Knocked out": page_texts(game.knock_outs(rules)),
        "Reset": page_texts(game.resets(rules)),
        "Other rules": page_texts(play.extra_rules(rules)),
    }


def _details(rules: Ruleset) -> dict[str, list[str]]:
    """The rest of the page, which earns a row only where it differs."""
    sentences: dict[str, Iterable[Sentence]] = {
        "The stock": [*setup.stock(rules), *play.empty_stock(rules)],
        "Looking": setup.looking(rules),
        "Who starts": play.first_turn(rules),
        "Drawing": [*play.drawing(rules), *play.taking_the_discard(rules), *play.passing(rules)],
        "Swapping": play.swapping(rules),
        "A new card": play.placing(rules),
        "Throwing away": play.throwing_away(rules),
        "Flipping": play.flipping(rules),
        "Your cards": play.rearranging(rules),
        "Power cards": play.discarded_power(rules),
        "Going out": ending.ending(rules),
        "Counting": ending.counting(rules),
        "Next deal": game.next_deal(rules),
        "Taken off": points.removal(rules),
        "Winner": game.game_winner(rules),
    }
    return {
        "Each deck": [setup.deck_contents(rules)],
        # The main rows sum these up, so they are shown only in a table's own words.
        "The deal": _reworded(rules, "shuffling", "deal"),
        "Matching": _reworded(rules, "cancelled", "suits", "leftovers", "sharing"),
        **{label: page_texts(row) for label, row in sentences.items()},
    }


def _reworded(rules: Ruleset, *steps: str) -> list[str]:
    return [text for step in steps if (text := own_words(rules, step))] or ["as usual"]


def _rows(tables: list[dict[str, list[str]]]) -> list[Fact]:
    return [
        Fact(label, [" ".join(table[label]) or _NONE for table in tables]) for label in tables[0]
    ]


def comparison(rulesets: Sequence[Ruleset]) -> list[Fact]:
    main = [row for row in _rows(list(map(_main_facts, rulesets))) if set(row.values) != {_NONE}]
    details = [row for row in _rows(list(map(_details, rulesets))) if row.differs]
    return [*main, *details, Fact("Follows", [rules.source or _NONE for rules in rulesets])]
