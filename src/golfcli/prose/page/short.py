"""The card for the table: everything that scores, and a hole from start to end."""

import textwrap

from golfcli.prose.page.model import Item, Line, Page, Section
from golfcli.prose.rules import ending, game, play, points, setup, values, winning
from golfcli.prose.rules.names import title_in_words
from golfcli.prose.rules.sentence import Sentence, brief_texts
from golfcli.rules.model import Ruleset

_SCREEN_LINES = 23  # under the title
_TEXT_WIDTH = 69  # beside the labels, on 80 columns


def short_card(rules: Ruleset, players: int | None = None) -> Page:
    rows = _rows(rules, players, list(play.turn(rules)))
    lines = sum(len(textwrap.wrap(text, _TEXT_WIDTH)) for text in rows.values())
    if lines > _SCREEN_LINES:
        rows = _rows(rules, players, [_cut_short(each, rules) for each in play.turn(rules)])
    items: list[Item] = [Line(text, label) for label, text in rows.items() if text]
    return Page(rules, title_in_words(rules), [], [Section("short", "", items)], players)


def _cut_short(sentence: Sentence, rules: Ruleset) -> Sentence:
    """Keep only the first sentence of an extra rule, and leave its details to the full page."""
    first, more, _ = sentence.text.partition(". ")
    if more and sentence.text in rules.play.extra.values():
        return sentence._replace(brief=f"{first}.")
    return sentence


def _rows(rules: Ruleset, players: int | None, turn: list[Sentence]) -> dict[str, str]:
    powers = []
    if rules.powers:
        listed = "; ".join(f"{play.power_cards(power)}: {power.does}" for power in rules.powers)
        powers = [Sentence(f"{listed}."), *play.discarded_power(rules)]
    the_end = list(ending.ending(rules))
    if ending.stock_ends_hole(rules):
        the_end += play.empty_stock(rules)
    sentences = {
        "Values": [Sentence(f"{values.values_in_brief(rules)}.")],
        "Matches": list(points.matches(rules)),
        "Deal": [*setup.players_and_decks(rules, players), *setup.dealing(rules)],
        "Start": [*setup.stock(rules), *setup.opening(rules), *setup.looking(rules)],
        "Turn": turn,
        "Powers": powers,
        "Hole ends": [*the_end, *ending.counting(rules)],
        "Scoring": [*winning.adjustments(rules), *winning.hole_winner(rules)],
        "Game": list(game.game(rules)),
    }
    return {label: " ".join(brief_texts(row)) for label, row in sentences.items()}
