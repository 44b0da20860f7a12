"""The rules in a few words each, for a listing or the top of a scorecard."""

from collections.abc import Iterator

from golfcli.prose.rules import points, winning
from golfcli.prose.rules.winning import ending_verb
from golfcli.rules.model import Ruleset


def grid(rules: Ruleset) -> str:
    shape = rules.grid
    if shape.loose:
        return f"loose hand of {shape.cells}"
    return f"{shape.rows}x{shape.columns}{', shrinking' * shape.removable}"


def cancels(rules: Ruleset) -> str:
    phrases = [
        points.match_phrase(match, rules) + (f", earning {match.earns}" if match.earns else "")
        for match in rules.matches
    ]
    if phrases and not rules.shares_cards:
        phrases.append("a card serves once" + ", for the lowest total" * rules.scoring.best_matches)
    if phrases and rules.scoring.negatives_keep_value:
        phrases.append("negatives keep their value")
    return "; ".join(phrases) or "nothing"


def hole_ends(rules: Ruleset) -> str:
    play = rules.play
    if not play.has_ender:
        return "when the stock runs out" if play.ends == "stock" else "when every grid is all up"
    when = "when a grid is all up" if play.face_up else f"on a {play.ends}"
    return f"{when}, after one more turn each" if play.extra_turn else f"at once, {when}"


def hole_scoring(rules: Ruleset) -> Iterator[str]:
    yield from winning.adjustments(rules)
    if rules.hole.ender_tie == "loses":
        yield f"A player who {ending_verb(rules)} loses a tie."
    if rules.hole.empty_hand_wins:
        yield "An empty hand wins."


def card_title(rules: Ruleset) -> str:
    return f"{rules.title}: {winning.game_length(rules)}"


def card_rules(rules: Ruleset) -> list[str]:
    """The rules in force, to go under a card's title."""
    lines = [f"House rules: {', '.join(rules.changes)}"] * bool(rules.changes)
    lines.append(f"Layout: {grid(rules)}. {points.values_in_brief(rules)}.")
    others = [f"What cancels: {cancels(rules)}.", *points.wild_cards(rules), *points.bonuses(rules)]
    others += [f"A hole ends {hole_ends(rules)}.", *hole_scoring(rules), *winning.resets(rules)]
    if rules.game.knocks_out or rules.game.won_by != "total":
        others += [*winning.knock_outs(rules), *winning.game_winner(rules)]
    return [*lines, " ".join([*others, *rules.play.extra.values()])]
