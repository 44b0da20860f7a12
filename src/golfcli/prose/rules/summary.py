"""The rules in a few words each, for a listing, a comparison or the top of a scorecard."""

from collections.abc import Callable, Iterable

from golfcli.cards.card import plural
from golfcli.prose.rules import ending, game, play, points, values, winning
from golfcli.prose.rules.sentence import Sentence, brief_texts, own_words, page_texts
from golfcli.rules.model import Ruleset
from golfcli.text.english import listing


def grid(rules: Ruleset) -> str:
    shape = rules.grid
    if shape.loose:
        return f"loose hand of {shape.cells}"
    size = f"{shape.rows}x{shape.columns}"
    return f"{size}, shrinking" if shape.removable else size


def cancels(rules: Ruleset) -> str:
    if any(match.says for match in rules.matches):
        return " ".join(page_texts(points.cancelling(rules))).rstrip(".") or "nothing"
    phrases = []
    for match in rules.matches:
        phrase = points.match_phrase(match, rules)
        phrases.append(f"{phrase}, earning {match.earns}" if match.earns else phrase)
    if not phrases:
        return "nothing"
    if not (rules.shares_cards or own_words(rules, "sharing")):
        best = ", for the lowest total" if rules.scoring.best_matches else ""
        phrases.append(f"a card serves once{best}")
    if rules.scoring.negatives_keep_value and not own_words(rules, "cancelled"):
        phrases.append("negatives keep their value")
    if rules.scoring.keep_value and not own_words(rules, "cancelled"):
        phrases.append(f"{listing(map(plural, rules.scoring.keep_value))} keep their value")
    return "; ".join(phrases)


def is_ending_reworded(rules: Ruleset) -> bool:
    return bool(own_words(rules, "ending") or own_words(rules, "last_turns"))


def hole_ends(rules: Ruleset) -> str:
    """Say when a hole ends, such as "on a knock, after one more turn each"."""
    way = rules.play
    if is_ending_reworded(rules):
        return " ".join(page_texts(ending.ending(rules)))
    if not way.has_ender:
        return "when the stock runs out" if way.ends == "stock" else "when every grid is all up"
    when = "when a grid is all up" if way.face_up else f"on a {way.ends}"
    return f"{when}, after one more turn each" if way.extra_turn else f"at once, {when}"


def hole_scoring(rules: Ruleset) -> list[str]:
    texts = brief_texts([*winning.adjustments(rules), *winning.hole_winner(rules)])
    if rules.hole.empty_hand_wins:
        texts.append("An empty hand wins.")
    return texts


def card_title(rules: Ruleset) -> str:
    return f"{rules.title}: {game.game_length(rules)}"


def card_rules(rules: Ruleset) -> list[str]:
    """Every rule that bears on a score, as paragraphs to go under a scorecard's title."""
    worth = " ".join([f"Layout: {grid(rules)}.", *brief_texts(values.value_answers(rules))])
    parts: list[Callable[[Ruleset], Iterable[Sentence]]]
    parts = [points.matches, points.wild_cards, points.bonuses, points.removal, ending.ending]
    parts += [play.empty_stock, ending.counting, winning.adjustments, winning.hole_winner]
    parts += [game.resets, game.knock_outs, game.game_winner]
    texts = [text for part in parts for text in brief_texts(part(rules))]
    paragraphs = [f"House rules: {', '.join(rules.changes)}"] if rules.changes else []
    return [*paragraphs, worth, " ".join([*texts, *page_texts(play.extra_rules(rules))])]
