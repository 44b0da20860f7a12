"""The rules page: every section in order, with departures from the standard marked."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from golfcli.cards.card import describe_ranks
from golfcli.cards.layout import into_rows
from golfcli.errors import GolfError
from golfcli.prose.page.example import worked_example, worked_hole
from golfcli.prose.rules import play, points, winning
from golfcli.prose.rules.setup import players_and_decks
from golfcli.prose.rules.slips import page_slips
from golfcli.prose.rules.sources import source_line, source_notes
from golfcli.rules.change import with_rule
from golfcli.rules.house.apply import is_settled
from golfcli.rules.house.read import read_house_list
from golfcli.rules.model import HouseRule, Ruleset
from golfcli.scoring.score import Score

_VALUES = "Card values"
SOURCES = "sources"  # a section that is shown only when it is asked for


class Line(NamedTuple):
    text: str
    label: str = ""  # set for a row of a two-column list
    changed: bool = False


class Drawing(NamedTuple):
    rows: list[list[str]]


Item = Line | Drawing | Score


class Section(NamedTuple):
    topic: str  # what --section calls it
    title: str  # empty on a page that needs no headings
    items: list[Item]


class Page(NamedTuple):
    rules: Ruleset
    title: str
    intro: list[str]
    sections: list[Section]
    players: int | None = None


def build_page(rules: Ruleset, players: int | None = None, topic: str | None = None) -> Page:
    if topic == SOURCES:
        notes = Section(SOURCES, "Sources", as_lines(source_notes(rules)))
        return Page(rules, rules.full_title, [], [notes], players)
    sections = _rule_sections(rules, players)
    if rules.standard:
        sections = _marked(sections, _rule_sections(rules.standard, players))
    sections += [
        Section("source", "Whose rules these are", as_lines([source_line(rules)])),
        Section("settle", "House rules to settle before the first hole", _rows(_to_settle(rules))),
    ]
    shown = [section for section in sections if section.items and topic in (None, section.topic)]
    return Page(rules, rules.title, list(_intro(rules, shown)), shown, players)


def as_lines(texts: Iterable[str]) -> list[Item]:
    return [Line(text) for text in texts]


def _rows(pairs: Iterable[tuple[str, str]]) -> list[Item]:
    return [Line(text, label) for label, text in pairs]


def _rule_sections(rules: Ruleset, players: int | None) -> list[Section]:
    setup = as_lines([*players_and_decks(rules, players), *play.steps(rules, "deal")])
    start = as_lines(play.steps(rules, *play.START))
    powers = _rows((play.power_cards(power), power.does) for power in rules.powers)
    values: list[Item] = [
        Line(worth.value, describe_ranks(worth.cards), worth.changed)
        for worth in points.card_values(rules)
    ]
    values += as_lines([*points.unpublished(rules), *advice(rules.house, rules)])
    example = worked_example(rules)
    worked = [example, *as_lines(worked_hole(example, rules))] if example else []
    hole = [*winning.adjustments(rules), *winning.hole_winner(rules)]
    deal = play.steps(rules, "next_deal") if rules.game.holes != 1 else []
    return [
        Section("scoring", _VALUES, values),
        Section("scoring", "Matches", as_lines(points.matches(rules))),
        Section("setup", "Set-up", [*setup, *_drawing(rules), *start]),
        Section("turn", "A turn", as_lines(play.turn(rules))),
        Section("turn", "Powers", [Line(play.powers_intro(rules)), *powers] if powers else []),
        Section(
            "ending",
            "How the hole ends",
            as_lines(play.ending(rules) + play.steps(rules, "counting")),
        ),
        Section("scoring", "Who wins the hole", as_lines(hole)),
        Section("scoring", "A worked example", worked),
        Section("game", "The game", as_lines([*winning.game(rules), *deal])),
        Section("slips", "Common slips", as_lines(page_slips(rules))),
    ]


def _marked(sections: list[Section], standard: list[Section]) -> list[Section]:
    usual = {item for section in standard for item in section.items if isinstance(item, Line)}

    def mark(item: Item, section: Section) -> Item:
        # Values come marked card by card, since a change to one regroups its neighbours.
        if not isinstance(item, Line) or section.title == _VALUES:
            return item
        return item._replace(changed=item not in usual)

    return [part._replace(items=[mark(item, part) for item in part.items]) for part in sections]


def _drawing(rules: Ruleset) -> Iterator[Item]:
    grid = rules.grid
    if grid.loose:
        yield Drawing([["?"] * grid.cells])
        return
    spots = tuple(str(number) for number in range(1, grid.cells + 1))
    yield Drawing([list(row) for row in into_rows(spots, grid.rows)])
    yield Line("The numbers show the order in which to type the cards for scoring.")


def _intro(rules: Ruleset, sections: list[Section]) -> Iterator[str]:
    yield "Each deal is called a hole. Swap your cards for lower ones: the lowest score wins."
    if rules.changes:
        yield f"House rules: {', '.join(rules.changes)}."
    items = (item for section in sections for item in section.items)
    if rules.standard and any(isinstance(item, Line) and item.changed for item in items):
        yield f"A * marks what differs from standard {rules.standard.title}."


def _is_open(rule: HouseRule, rules: Ruleset) -> bool:
    return not is_settled(rule, rules) and with_rule(rules, rule) is not None


def advice(house: Iterable[HouseRule], rules: Ruleset) -> Iterator[str]:
    """What these house rules say of others that usually go with them, and are not yet settled."""
    for rule in house:
        if rule.advice and (
            not rule.goes_with or any(_is_open(r, rules) for r in _named(rule.goes_with))
        ):
            yield rule.advice


def _named(name: str) -> list[HouseRule]:
    try:
        return read_house_list([name])
    except GolfError:  # a game may have come from a computer that had this rule
        return []


def _to_settle(rules: Ruleset) -> Iterator[tuple[str, str]]:
    for rule in chain.from_iterable(map(_named, rules.settle)):
        if _is_open(rule, rules):
            yield rule.name, " ".join([rule.summary, *advice([rule], rules)])
