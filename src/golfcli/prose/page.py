"""The rules page: every section in order, with departures from the standard marked."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from golfcli.cards.card import describe_ranks
from golfcli.cards.layout import Layout, into_rows
from golfcli.errors import GolfError
from golfcli.notation.parse import parse_layout
from golfcli.prose import play, points, winning
from golfcli.prose.slips import page_slips
from golfcli.rules.house import is_settled, read_house_list
from golfcli.rules.load import fits
from golfcli.rules.model import Ruleset
from golfcli.scoring.score import Score, score_layout

_VALUES = "Card values"


class Line(NamedTuple):
    text: str
    label: str = ""  # set for a row of a two-column list
    changed: bool = False


class Drawing(NamedTuple):
    rows: list[list[str]]


Item = Line | Drawing | Score


class Section(NamedTuple):
    topic: str  # what --section calls it
    title: str
    items: list[Item]


class Page(NamedTuple):
    rules: Ruleset
    players: int | None
    intro: list[str]
    sections: list[Section]


def build_page(rules: Ruleset, players: int | None = None, topic: str | None = None) -> Page:
    if players is not None:
        play.check_table_size(players, rules)
    sections = _rule_sections(rules, players)
    if rules.standard:
        sections = _marked(sections, _rule_sections(rules.standard, players))
    sections += [
        Section("source", "Whose rules these are", _lines(_sources(rules))),
        Section("settle", "Settle before the first hole", _rows(_to_settle(rules))),
    ]
    shown = [section for section in sections if section.items and topic in (None, section.topic)]
    return Page(rules, players, list(_intro(rules, shown)), shown)


def _lines(texts: Iterable[str]) -> list[Item]:
    return [Line(text) for text in texts]


def _rows(pairs: Iterable[tuple[str, str]]) -> list[Item]:
    return [Line(text, label) for label, text in pairs]


def _rule_sections(rules: Ruleset, players: int | None) -> list[Section]:
    setup = _lines([*play.players_and_decks(rules, players), play.deal(rules)])
    powers = _rows(play.powers(rules))
    values: list[Item] = [
        Line(worth.value, describe_ranks(worth.cards), worth.changed)
        for worth in points.card_values(rules)
    ]
    return [
        Section("setup", "Set-up", [*setup, *_drawing(rules), *_lines(play.start(rules))]),
        Section("turn", "A turn", _lines(play.turn(rules))),
        Section("turn", "Powers", [Line(play.powers_intro(rules)), *powers] if powers else []),
        Section("ending", "How the hole ends", _lines(play.ending(rules))),
        Section("scoring", _VALUES, values + _lines(points.unpublished(rules))),
        Section("scoring", "Matches", _lines(points.matches(rules))),
        Section("scoring", "A worked example", list(_example(rules))),
        Section("scoring", "Who wins the hole", _lines(winning.hole_result(rules))),
        Section("game", "The game", _lines(winning.game(rules))),
        Section("slips", "Common slips", _lines(page_slips(rules))),
    ]


def _marked(sections: list[Section], standard: list[Section]) -> list[Section]:
    usual = {item for section in standard for item in section.items if isinstance(item, Line)}

    def mark(item: Item, section: Section) -> Item:
        # Values come marked card by card, since a change to one regroups its neighbours.
        if not isinstance(item, Line) or (item.label and section.title == _VALUES):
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
    yield Line("The numbers show the order in which golf score reads a list of cards.")


def _example(rules: Ruleset) -> Iterator[Score]:
    """The sample, scored afresh; or, if it does not suit these rules, cards off the deck."""
    with suppress(GolfError):
        yield score_layout(parse_layout((rules.sample or ""), rules), rules)
        return
    one_of_each = {card.rank: card for card in reversed(list(rules.values))}
    cards = [one_of_each[rank] for rank in rules.deck.ranks if rank in one_of_each]
    if cards:
        grid = rules.grid
        first_column = [cards[len(cards) // 2]] * (grid.rows - 1)
        rest = [cards[(len(cards) // 2 + n) % len(cards)] for n in range(grid.cells)]
        yield score_layout(Layout(tuple([*first_column, *rest][: grid.cells]), grid.rows), rules)


def _intro(rules: Ruleset, sections: list[Section]) -> Iterator[str]:
    yield "Swap your cards for lower ones: the lowest score wins."
    if rules.changes:
        yield f"House rules: {', '.join(rules.changes)}."
    items = (item for section in sections for item in section.items)
    if rules.standard and any(isinstance(item, Line) and item.changed for item in items):
        yield f"A * marks what differs from standard {rules.standard.title}."


def _sources(rules: Ruleset) -> Iterator[str]:
    source = rules.source
    yield f"These rules follow {source}." if source else "These rules name no source."
    yield from rules.notes
    for rule in rules.house:
        if rule.source or rule.note:
            credit = f" Source: {rule.source}." if rule.source else ""
            yield f"House rule {rule}.{credit} {rule.note or ''}".rstrip()
    rulings = "who wins a hole or a tie, how the deal passes, and reshuffling the stock"
    if rules.standard and rules.hole.failed_ender != rules.standard.hole.failed_ender:
        rulings = f"when an ender has failed, which scores can be multiplied, {rulings}"
    reported = " That ranks alone make a match is reported." if rules.matches else ""
    yield f"Where the sources are silent, these are our rulings: {rulings}.{reported}"


def _to_settle(rules: Ruleset) -> Iterator[tuple[str, str]]:
    for name in rules.settle:
        [rule] = read_house_list([name])
        if fits(rule, rules) and not is_settled(rule, rules):
            yield f"--house {rule.name}", rule.summary
