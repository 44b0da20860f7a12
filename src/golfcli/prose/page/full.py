"""The full rules page: every section in order, with departures from the standard marked."""

from collections.abc import Iterator

from golfcli.cards.layout import into_rows, spot_numbers
from golfcli.prose.page.example import worked_example, worked_hole
from golfcli.prose.page.house import advice, to_settle
from golfcli.prose.page.model import (
    Drawing,
    Item,
    Line,
    Page,
    Section,
    as_lines,
    with_sources_introduced,
)
from golfcli.prose.rules import play, setup, values
from golfcli.prose.rules.names import title_in_words
from golfcli.prose.rules.outline import VALUES, outline
from golfcli.prose.rules.sentence import own_words, page_texts
from golfcli.prose.rules.sources import source_line, source_notes
from golfcli.rules.model import Ruleset
from golfcli.text.english import capitalised

_SOURCES = "sources"  # a section that is shown only when it is asked for


def build_page(rules: Ruleset, players: int | None = None, topic: str | None = None) -> Page:
    if topic == _SOURCES:
        notes = Section(_SOURCES, "Sources", as_lines(source_notes(rules)))
        return Page(rules, title_in_words(rules), [], with_sources_introduced([notes]), players)
    sections = _rule_sections(rules, players)
    if rules.standard:
        sections = _marked(sections, _rule_sections(rules.standard, players))
    whose = [source_line(rules), *(remark.says for remark in rules.remarks if remark.on_page)]
    whose += advice(rules.house, rules)
    sections += [
        Section("source", "Whose rules these are", as_lines(whose)),
        Section("settle", "House rules to settle before the first hole", _settle(rules)),
    ]
    shown = [section for section in sections if section.items and topic in (None, section.topic)]
    intro = list(_intro(rules, shown))
    return Page(rules, rules.title, intro, with_sources_introduced(shown), players)


def _rule_sections(rules: Ruleset, players: int | None) -> list[Section]:
    sections: list[Section] = []
    example = worked_example(rules)
    for chapter in outline(rules, players):
        sections.append(Section(chapter.topic, chapter.title, []))
        for part in chapter.parts:
            sections[-1].items.extend(as_lines(page_texts(part.sentences)))
            if shown := _TABLES_AND_PICTURES.get(part.row):
                sections[-1].items.extend(shown(rules))
            if example and part.row == "Hole scoring":
                sections[-1].items.extend(as_lines(worked_hole(example, rules)))
        if example and chapter.parts[0].row == "Matching":  # the last of what scores a hand
            sections.append(Section("scoring", "A worked example", [example]))
    return sections


def _values(rules: Ruleset) -> list[Item]:
    return [Line(worth.value, worth.label, worth.changed) for worth in values.card_values(rules)]


def _powers(rules: Ruleset) -> list[Item]:
    table = [Line(power.does, capitalised(play.power_cards(power))) for power in rules.powers]
    return [Line(play.powers_intro(rules)), *table] if table else []


def _drawing(rules: Ruleset) -> list[Item]:
    grid = rules.grid
    if grid.loose:  # whose own sentence may give the deal another shape than a row
        return [] if own_words(rules, "deal") else [Drawing([["?"] * grid.cells])]
    spots = spot_numbers(grid.cells, grid.rows, rules.order)
    return [
        Drawing([list(row) for row in into_rows(spots, grid.rows)]),
        Line(
            "Those cards are your hand, and each lies on a spot in your grid. Spots one above "
            "another are a column. The numbers give the order in which to type a hand."
        ),
    ]


_TABLES_AND_PICTURES = {
    "The deal": _drawing,
    "Powers": _powers,
    "Card values": _values,
}


def _marked(sections: list[Section], standard: list[Section]) -> list[Section]:
    """The sections, with each line marked as changed unless the standard has it too."""
    usual = {item for section in standard for item in section.items if isinstance(item, Line)}

    def mark(item: Item, section: Section) -> Item:
        # Values come marked card by card, since a change to one regroups its neighbours.
        if not isinstance(item, Line) or section.title == VALUES:
            return item
        return item._replace(changed=item not in usual)

    return [part._replace(items=[mark(item, part) for item in part.items]) for part in sections]


def _intro(rules: Ruleset, sections: list[Section]) -> Iterator[str]:
    yield setup.overview().text
    items = (item for section in sections for item in section.items)
    if rules.standard and any(isinstance(item, Line) and item.changed for item in items):
        yield f"A * marks what differs from standard {rules.standard.title}."


def _settle(rules: Ruleset) -> list[Item]:
    open_rules = to_settle(rules)
    items: list[Item] = [
        Line(" ".join([rule.summary, *advice([rule], rules)]), str(rule)) for rule in open_rules
    ]
    if any(rule.number is not None for rule in open_rules):
        items.append(Line("Where a name has a number, you may choose another."))
    return items
