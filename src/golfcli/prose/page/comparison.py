"""Rulesets side by side."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from golfcli.cards.card import Card
from golfcli.prose.rules import game, play, points, setup, summary, values
from golfcli.prose.rules.outline import outline
from golfcli.prose.rules.sentence import page_texts
from golfcli.rules.model import Ruleset
from golfcli.text.english import sentence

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
    powers = [sentence(f"{play.power_cards(power)}: {power.does}") for power in rules.powers]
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


# The parts of the outline that a main row sums up under another label.
_SUMMED_UP_IN = {
    "Card values": ("A two", "Other cards"),
    "Matching": ("What cancels",),
    "The deal": ("Grid",),
    "Hole winner": ("Hole scoring",),
}


def _parts(rules: Ruleset) -> dict[str, list[str]]:
    """Every part of the rules, in full."""
    rows: dict[str, list[str]] = {}
    for chapter in outline(rules):
        for part in chapter.parts:
            said = [each.text for each in part.sentences if each.on_page or each.brief]
            rows.setdefault(part.row, []).extend(said)
    rows["Each deck"] = [setup.deck_contents(rules)]  # the players and decks have main rows
    del rows[""]  # what follows from the rest, or is the same everywhere
    return rows


def _rows(tables: list[dict[str, list[str]]]) -> list[Fact]:
    return [
        Fact(label, [" ".join(table[label]) or _NONE for table in tables]) for label in tables[0]
    ]


def comparison(rulesets: Sequence[Ruleset]) -> list[Fact]:
    """The main facts, and then any other part that differs where they do not show it."""
    rows = {row.label: row for row in _rows(list(map(_main_facts, rulesets)))}
    for part in _rows(list(map(_parts, rulesets))):
        labels = _SUMMED_UP_IN.get(part.label, [part.label])
        summaries = [rows[label] for label in labels if label in rows]
        if _tells_more(part, summaries):
            rows[part.label] = part
    shown = [row for row in rows.values() if set(row.values) != {_NONE}]
    return [*shown, Fact("Follows", [rules.source or _NONE for rules in rulesets])]


def _tells_more(part: Fact, summaries: list[Fact]) -> bool:
    """Whether a part tells apart two rulesets that its summaries do not."""
    return any(
        part.values[a] != part.values[b] and all(s.values[a] == s.values[b] for s in summaries)
        for a, b in combinations(range(len(part.values)), 2)
    )
