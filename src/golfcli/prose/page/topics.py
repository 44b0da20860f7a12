"""The topics that can be looked up: the words for each, and the lines that bear on it."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from golfcli.cards.card import JOKER, RANK_WORDS, Card, plural
from golfcli.prose.rules import play, points, winning
from golfcli.prose.rules.points import card_worth
from golfcli.prose.rules.setup import jokers_added, players_and_decks
from golfcli.prose.rules.slips import discard_slip, match_slips, wasted_negatives
from golfcli.prose.rules.winning import ending_verb
from golfcli.rules.model import Ruleset
from golfcli.rules.shapes import SHAPES
from golfcli.text.english import capitalised, sentence


class Topic(NamedTuple):
    words: tuple[str, ...]  # the first is its title
    lines: Callable[[Ruleset], Iterable[str]]


def _matching(rules: Ruleset) -> list[str]:
    return [*points.matches(rules, brief=True), *match_slips(rules)]


def _shape_topic(name: str, *words: str) -> Topic:
    shape = SHAPES[name]

    def lines(rules: Ruleset) -> list[str]:
        said = [
            line
            for line in points.matches(rules, brief=True)
            if shape.where in line or name in line
        ]
        return (
            said
            if rules.matches_of(shape)
            else [f"No rule is about cards {shape.where}.", *points.cancelling(rules)]
        )

    return Topic((shape.plural, name, *words), lines)


def _bonuses(rules: Ruleset) -> list[str]:
    earning = [line for line in points.cancelling(rules) if " earns " in line]
    return [*earning, *points.bonuses(rules)] or ["No match earns a bonus."]


def _adjustments(rules: Ruleset) -> list[str]:
    free = f"There is no penalty or reward for the player who {ending_verb(rules)}."
    return list(winning.adjustments(rules)) or [
        free if rules.play.has_ender else "Every hand scores its total."
    ]


def _ties(rules: Ruleset) -> list[str]:
    in_hole = [
        line
        for line in winning.adjustments(rules)
        if re.search(r"\btie|at or below|else\b.*scores", line) and "exactly" not in line
    ]
    return [*in_hole, *winning.hole_winner(rules), *winning.game_winner(rules)]


def _powers(rules: Ruleset, about: str = "") -> list[str]:
    found = [power for power in rules.powers if re.search(about, f"{power.name} {power.does}")]
    return [f"{capitalised(play.power_cards(power))}: {power.does}." for power in found]


def _all_powers(rules: Ruleset) -> list[str]:
    return [play.powers_intro(rules), *_powers(rules)] if rules.powers else ["No card has a power."]


def _flipping(rules: Ruleset) -> list[str]:
    alone = play.steps(rules, "flipping") or ["A turn cannot be spent just turning one card up."]
    return [*play.steps(rules, "opening", "placing", "throwing_away"), *alone]


def _suits(rules: Ruleset) -> list[str]:
    ranks = [rank for rank in rules.deck.ranks if card_worth(Card(rank), rules) is None]
    if rules.deck.own_cards:
        return ["These cards have no suits."]
    values = f"{points.values_in_brief(rules, ranks)}." if ranks else "Suits never change a value."
    matching = ["Cards match by rank, whatever their suits."] * bool(rules.matches)
    return [values, *matching, *points.wild_cards(rules)]


def _topic(words: str, lines: Callable[[Ruleset], Iterable[str]]) -> Topic:
    return Topic(tuple(word.replace("_", " ") for word in words.split()), lines)


def _steps(*names: str) -> Callable[[Ruleset], list[str]]:
    return lambda rules: play.steps(rules, *names)


TOPICS = [
    _topic("values value worth point negative minus", lambda r: [f"{points.values_in_brief(r)}."]),
    _topic(
        "scoring score count counting total",
        lambda r: [
            f"{points.values_in_brief(r)}.",
            *points.matches(r, brief=True),
            *winning.adjustments(r),
        ],
    ),
    _topic(
        "pairs pair match cancel cancelling cancelled set triple triplet kind column remove",
        _matching,
    ),
    _shape_topic("row", "line"),
    _shape_topic("diagonal"),
    _shape_topic("block", "square"),
    _topic("bonuses bonus reward", _bonuses),
    _topic(
        "wild_cards wild wildcard", lambda r: list(points.wild_cards(r)) or ["No card is wild."]
    ),
    _topic("suits suit colour color red black", _suits),
    _topic("players player deck pack", players_and_decks),
    _topic("the_deal deal dealer setup layout grid shuffle", _steps("deal", "stock", "next_deal")),
    _topic(
        "the_start start starter begin beginning open opening first lead clockwise",
        _steps("opening", "first_turn"),
    ),
    _topic(
        "looking look peek spy see hidden down hold",
        lambda r: [*play.steps(r, "opening", "looking"), *_powers(r, "peek|look|see|spy")],
    ),
    _topic("turning_cards_up flip flipping flipped reveal up", _flipping),
    _topic(
        "a_turn turn draw swap swapping replace exchange trade take pick", _steps(*play.TURN[1:-1])
    ),
    _topic(
        "discards discard throw",
        lambda r: [*play.steps(r, "draw", "throwing_away", "discard"), *discard_slip(r)],
    ),
    _topic(
        "the_stock stock reshuffle empty",
        lambda r: play.steps(r, "stock", "empty_stock", *["ending"] * (r.play.ends == "stock")),
    ),
    _topic("rearranging rearrange move", _steps("rearranging")),
    _topic("powers power action special ability", _all_powers),
    _topic(
        "ending_the_hole knock knocker call caller out end ender ending finish last final",
        lambda r: [*play.ending(r), *_adjustments(r)],
    ),
    _topic("penalties penalty double doubling fail wrong", _adjustments),
    _topic("ties tie tiebreak tiebreaker equal", _ties),
    _topic(
        "winning win winner lose",
        lambda r: [*winning.hole_winner(r), *winning.knock_outs(r), *winning.game_winner(r)],
    ),
    _topic("the_game game hole round length reset life lives elimination", winning.game),
]


def card_topic(rank: str) -> Topic:
    def lines(rules: Ruleset) -> Iterator[str]:
        if rank not in rules.deck.ranks:
            yield f"There are no {plural(rank)}."
            return
        value, name = card_worth(Card(rank), rules), RANK_WORDS.get(rank, rank)
        one = f"{'an' if re.match('a|8|11|X', name) else 'a'} {name}"
        if value is not None:
            yield sentence(f"{one} is worth {value}")
        else:  # its suits differ, or its value is not published
            yield sentence(points.values_in_brief(rules, [rank]).replace(" not ", ": value not "))
        if rank == JOKER and not rules.deck.own_cards:
            yield f"Each deck has {jokers_added(rules)}."
        if any(card.rank == rank for card in rules.wilds):
            yield from points.wild_cards(rules)
        yield from list(points.cancelling(rules, rank)) or [f"Equal {plural(rank)} do not cancel."]
        if (value or 0) < 0 and rules.matches:
            yield from list(wasted_negatives(rules, [rank])) or [points.cancelled_score(rules)]
        yield from points.bonuses(rules, rank)
        for power in rules.powers:
            if any(card.rank == rank for card in power.cards):
                yield f"The power of {play.power_cards(power)}: {power.does}."
        exact = [hand.name for hand in rules.hole.exact_hands if rank in hand.ranks]
        yield from (line for line in winning.adjustments(rules) if any(n in line for n in exact))

    return Topic((plural(rank), RANK_WORDS.get(rank, rank)), lines)


def named_topic(name: str) -> Topic:
    """A name that only these rules use, such as that of an exact hand."""

    def lines(rules: Ruleset) -> list[str]:
        exact = [line for line in winning.adjustments(rules) if f"({name})" in line]
        return [
            *exact,
            *_powers(rules, re.escape(name)),
            *filter(None, [rules.play.extra.get(name)]),
        ]

    return Topic((name,), lines)
