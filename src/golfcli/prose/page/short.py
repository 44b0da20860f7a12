"""The card for the table: everything that scores, and how a hole starts and ends."""

from golfcli.cards.card import JOKER
from golfcli.prose.page.full import Item, Line, Page, Section
from golfcli.prose.rules import play, points, winning
from golfcli.prose.rules.setup import deck_counts, jokers_added
from golfcli.rules.model import Ruleset
from golfcli.text.english import counted


def short_card(rules: Ruleset, players: int | None = None) -> Page:
    decks = (
        deck_counts(rules) if players is None else counted(rules.deck.decks_for(players), "deck")
    )
    jokers = f", with {jokers_added(rules)} in each" * (JOKER in rules.deck.ranks)
    powers = "; ".join(f"{play.power_cards(power)}: {power.does}" for power in rules.powers)
    own_turn = [step for step in play.TURN[1:] if play.own_words(rules, step)]
    if rules.play.flip_on_discard != "never" and "throwing_away" not in own_turn:
        own_turn.append("throwing_away")
    looking = ["looking"] * bool(play.own_words(rules, "looking"))
    rows = {
        "Values": [f"{points.values_in_brief(rules)}."],
        "Matches": list(points.matches(rules, brief=True)),
        "Deal": [f"Use {decks}{jokers}.", *play.steps(rules, "deal")],
        "Start": play.steps(rules, "opening", *looking),
        "Turn": [*play.steps(rules, *own_turn, "flipping"), *rules.play.extra.values()],
        "Powers": [f"{powers}."] * bool(powers),
        "Hole ends": play.ending(rules),
        "Scoring": [*winning.adjustments(rules), *winning.hole_winner(rules)],
        "Game": list(winning.game(rules)),
    }
    items: list[Item] = [Line(" ".join(texts), label) for label, texts in rows.items() if texts]
    return Page(rules, rules.full_title, [], [Section("short", "", items)], players)
