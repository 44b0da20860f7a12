"""The comparison and the listings on the terminal."""

from itertools import chain

from rich.text import Text

from golfcli.output.reports import Comparison, HouseRuleList, HouseRuleStatus, Variant, VariantList
from golfcli.output.terminal.screen import HEADING, Cell, Lines, Screen
from golfcli.output.terminal.tables import grouped_list, name_list
from golfcli.prose.page.comparison import Fact
from golfcli.prose.page.house import advice, status, summary_with_number
from golfcli.prose.rules import summary
from golfcli.prose.rules.names import title_in_words
from golfcli.prose.rules.sources import introducing_sources
from golfcli.text.english import listing

_NARROWEST_COMPARED = 14
_GAP = 2


def _label(fact: Fact) -> str:
    return f"{'*' if fact.differs else ' '} {fact.label}"


def comparison_lines(screen: Screen, comparison: Comparison) -> Lines:
    """A column for each variant; or, where they would not fit, a short list for each fact."""
    names, facts = list(comparison.names), list(comparison.facts)
    if comparison.totals:
        facts.insert(0, Fact("This hand", list(map(str, comparison.totals))))
    if not facts:
        return screen.paragraph("These rules do not differ.")
    legend = []
    if any(fact.differs for fact in facts):
        legend = screen.paragraph(Text("A * marks what differs.", "dim"))
    label_width = screen.widest(map(_label, facts))
    room_for_each = (screen.width - label_width) // len(names) - _GAP
    if room_for_each < _NARROWEST_COMPARED:
        return [*chain.from_iterable(_stacked(screen, names, fact) for fact in facts), *legend]

    widths = [label_width]
    for column in zip(names, *(fact.values for fact in facts), strict=True):
        widths.append(min(room_for_each, max(2, screen.widest(column))))
    whole_width = sum(widths) + _GAP * len(names)
    lines = screen.row(["", *(screen.text(name, HEADING) for name in names)], widths)
    lines.append(Text(screen.drawn("─" * whole_width), "dim"))
    for fact in facts:
        label = Text(_label(fact), "bold yellow" if fact.differs else "bold")
        row = screen.row([label, *fact.values], widths)
        if len(row) > 1 and not fact.differs and len(names) > 1:
            once: list[Cell] = [label, f"all: {fact.values[0]}"]
            row = screen.row(once, [label_width, whole_width - label_width - _GAP])
        lines += [*row, Text()]
    return lines + legend if legend else lines[:-1]


def _stacked(screen: Screen, names: list[str], fact: Fact) -> Lines:
    named = zip(names, fact.values, strict=True) if fact.differs else [("all", fact.values[0])]
    pairs = [(screen.text(name, "bold"), text) for name, text in named]
    return [Text(_label(fact).strip(), HEADING), *screen.pairs(pairs, ["  "] * len(pairs)), Text()]


def variant_lines(screen: Screen, listed: VariantList) -> Lines:
    rows = [(variant.rules.name, _summary(variant)) for variant in listed.variants]
    rows += [(name, "cannot be loaded") for name in listed.broken]
    return name_list(screen, rows)


def _summary(variant: Variant) -> str:
    rules = variant.rules
    text = f"{rules.title}: {summary.grid(rules)}"
    if rules.aliases:
        text += f" (also {listing(rules.aliases)})"
    if not variant.built_in:
        text += "; your own"
        if rules.standard:
            text += f", based on {rules.standard.name}"
    return text


def house_rule_lines(screen: Screen, listed: HouseRuleList) -> Lines:
    groups: dict[str, list[tuple[str, str]]] = {}
    for rule in listed.house_rules:
        sentences = [summary_with_number(rule)]
        if listed.fitting:
            sentences += advice([rule], listed.fitting)
        else:
            if rule.advice:
                sentences.append(rule.advice)
            if rule.needs:
                sentences.append(f"Needs {listing(rule.needs)}.")
        usage = rule.name if rule.number is None else f"{rule.name}[=N]"
        groups.setdefault(rule.topic, []).append((usage, " ".join(sentences)))
    return grouped_list(screen, groups)


def status_lines(screen: Screen, asked: HouseRuleStatus) -> Lines:
    rule, rules = asked
    lines = screen.title(title_in_words(rules))
    for text in introducing_sources([status(rule, rules), *advice([rule], rules)]):
        lines += screen.paragraph(text)
    return lines
