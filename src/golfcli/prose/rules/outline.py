"""The one list of the parts of the rules.

The page, the summary, the top of a scorecard, the comparison and the look-up are all made from it,
so a sentence that is added to a part reaches every one of them.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from golfcli.prose.rules import ending, game, play, points, setup, silence, values, winning
from golfcli.prose.rules.sentence import Sentence
from golfcli.prose.rules.slips import slips
from golfcli.rules.model import Ruleset

Topic = Literal["setup", "turn", "ending", "scoring", "game", "slips"]  # as --section takes them
VALUES = "Card values"


class Part(NamedTuple):
    row: str  # its label in a comparison; empty to be left out of it
    sentences: Iterable[Sentence]  # which can be gone through only once


class Chapter(NamedTuple):
    title: str  # on the page
    topic: Topic
    label: str  # in the summary; empty to be left out of it
    parts: list[Part]

    @property
    def sentences(self) -> Iterator[Sentence]:
        return (sentence for part in self.parts for sentence in part.sentences)


def outline(rules: Ruleset, players: int | None = None) -> list[Chapter]:
    """The chapters in the order of the page."""
    deal = [
        Part("Each deck", setup.players_and_decks(rules, players)),
        Part("The deal", setup.dealing(rules)),
        Part("The stock", setup.stock(rules)),
        Part("At the start", setup.opening(rules)),
    ]
    turn = [
        Part("Who starts", play.first_turn(rules)),
        Part("Drawing", play.drawing(rules)),
        Part("Swapping", play.swapping(rules)),
        Part("A new card", play.placing(rules)),
        Part("Throwing away", play.throwing_away(rules)),
        Part("Drawing", play.taking_the_discard(rules)),
        Part("Flipping", play.flipping(rules)),
        Part("Drawing", play.passing(rules)),
        Part("", play.knocking_instead(rules)),
    ]
    powers = [Part("Powers", play.powers(rules)), Part("Power cards", play.discarded_power(rules))]
    extras = list(play.extra_rules(rules))
    on_calling = [each for each in extras if re.search(r"(?i)\b(call|knock)", each.text)]
    in_play = [
        Part("Other rules", [each for each in extras if each not in on_calling]),
        Part("Looking", setup.looking(rules)),
        Part("Your cards", play.rearranging(rules)),
    ]
    the_end = [Part("Going out", ending.ending(rules)), Part("Other rules", on_calling)]
    empty_stock = Part("The stock", play.empty_stock(rules))
    (the_end if ending.stock_ends_hole(rules) else in_play).append(empty_stock)
    the_end.append(Part("Counting", ending.counting(rules)))
    worth = [
        Part("Card values", values.value_answers(rules)),
        Part("Card names", [*values.nicknames(rules), *values.unpublished(rules)]),
    ]
    matches = [
        Part("Matching", points.matches(rules)),
        Part("Wild cards", points.wild_cards(rules)),
        Part("Bonuses", points.bonuses(rules)),
        Part("Taken off", points.removal(rules)),
    ]
    hole = [
        Part("Hole scoring", winning.adjustments(rules)),
        Part("", winning.no_adjustment(rules)),
        Part("Hole winner", winning.hole_winner(rules)),
    ]
    whole_game = [
        Part("Game", game.length(rules)),
        Part("Next deal", game.next_deal(rules)),
        Part("Who starts", play.later_first_turns(rules)),
        Part("Reset", game.resets(rules)),
        Part("Knocked out", game.knock_outs(rules)),
        Part("Winner", game.game_winner(rules)),
    ]
    left_open = [Part("Left open", silence.open_points(rules)), Part("", silence.rulings(rules))]
    return [
        Chapter("The cards and the deal", "setup", "Deal", deal),
        Chapter("A turn", "turn", "Turn", turn),
        Chapter("Powers", "turn", "Powers", powers),
        Chapter("More rules of play", "turn", "Also", in_play),
        Chapter("How the hole ends", "ending", "End", the_end),
        Chapter(VALUES, "scoring", "Score", worth),
        Chapter("Matches", "scoring", "Score", matches),
        Chapter("Who wins the hole", "scoring", "Score", hole),
        Chapter("The end of the game", "game", "Game", whole_game),
        Chapter("Common slips", "slips", "", [Part("", slips(rules))]),
        Chapter("Where the rules are silent", "slips", "", left_open),
    ]
