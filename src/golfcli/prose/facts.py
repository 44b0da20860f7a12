"""The rules in a few words each, for a comparison, a listing or the top of a scorecard."""

from collections.abc import Iterator

from golfcli.cards.card import Card, describe_ranks
from golfcli.game.standings import Game
from golfcli.prose import play, points, winning
from golfcli.rules.adjustments import ender_matters
from golfcli.rules.model import Ruleset
from golfcli.text.normalise import is_integer

_NONE = "none"


def grid(rules: Ruleset) -> str:
    shape = rules.grid
    if shape.loose:
        return f"loose hand of {shape.cells}"
    return f"{shape.rows}x{shape.columns}{', shrinking' * shape.removable}"


def cancels(rules: Ruleset) -> str:
    phrases = [
        points.match_phrase(match) + (f", earning {match.earns}" if match.earns else "")
        for match in rules.matches
    ]
    if len(phrases) > 1 and not rules.scoring.share_cards:
        phrases.append("a card serves once")
    if phrases and rules.scoring.negatives_keep_value:
        phrases.append("negatives keep their value")
    return "; ".join(phrases) or "nothing"


def _values(rules: Ruleset, ranks: list[str] | None = None) -> str:
    def phrase(worth: points.Worth) -> str:
        if is_integer(worth.value):
            return "=".join([*worth.cards, worth.value])
        at = "at " if worth.value == points.FACE_VALUE else ""
        return f"{describe_ranks(worth.cards)} {at}{worth.value}"

    return ", ".join(map(phrase, points.card_values(rules, ranks)))


def _two(rules: Ruleset) -> str:
    """The card that the variants disagree on most."""
    if (value := rules.values.get(Card("2"))) is not None:
        return f"{value:+}" if value else "0"
    return _values(rules, ["2"]) if "2" in rules.deck.ranks else _NONE


def _ending(rules: Ruleset) -> str:
    when = "when a grid is all up" if rules.play.face_up else f"on a {rules.play.ends}"
    return f"{when}, after one more turn each" if rules.play.extra_turn else f"at once, {when}"


def _hole_scoring(rules: Ruleset) -> Iterator[str]:
    yield from winning.adjustments(rules)
    if rules.hole.ender_tie == "loses":
        yield "The ender loses a tie."
    elif rules.hole.ender_tie == "fails" and ender_matters(rules.hole):
        yield "An ender who ties has failed."
    if rules.hole.empty_hand_wins:
        yield "An empty hand wins."


def _facts(rules: Ruleset) -> dict[str, str]:
    return {
        "Grid": grid(rules),
        "Players": play.player_range(rules.players.min, rules.players.max),
        "Decks": play.deck_counts(rules) + " of its own" * bool(rules.deck.own_cards),
        "At the start": play.opening(rules),
        "Hole ends": _ending(rules),
        "A two": _two(rules),
        "Other cards": _values(rules, [rank for rank in rules.deck.ranks if rank != "2"]),
        "What cancels": cancels(rules),
        "Column bonus": points.column_bonuses(rules) or _NONE,
        "Powers": "; ".join(cards for cards, _ in play.powers(rules)) or _NONE,
        "Hole scoring": " ".join(_hole_scoring(rules)) or _NONE,
        "Game": winning.game_length(rules),
        "Reset": " ".join(winning.resets(rules)) or _NONE,
        "Follows": (rules.source or _NONE),
    }


def comparison(rulesets: list[Ruleset]) -> dict[str, list[str]]:
    """Each fact for each ruleset, leaving out those that none of them has."""
    facts = [_facts(rules) for rules in rulesets]
    table = {label: [fact[label] for fact in facts] for label in facts[0]}
    return {label: row for label, row in table.items() if set(row) != {_NONE}}


def card_heading(game: Game) -> list[str]:
    """A title, and then the rules in force."""
    rules = game.rules
    lines = [f"{rules.title}: {winning.game_length(rules)}"]
    if game.changes:
        lines.append(f"House rules: {', '.join(game.changes)}")
    lines.append(f"Layout: {grid(rules)}. {_values(rules)}.")
    others = [f"What cancels: {cancels(rules)}."]
    if bonuses := points.column_bonuses(rules):
        others.append(f"Matched columns of one rank earn {bonuses}.")
    others += [f"A hole ends {_ending(rules)}.", *_hole_scoring(rules), *winning.resets(rules)]
    return [*lines, " ".join([*others, *rules.play.extra.values()])]
