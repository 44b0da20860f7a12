"""Layouts that are read as the manual says, although another reading would score otherwise."""

import re

from golfcli.cards.layout import Layout, Order, from_rows
from golfcli.notation.parse import holds_several_hands
from golfcli.notation.split import Groups, split_groups
from golfcli.notes import Note, doubt
from golfcli.rules.model import Ruleset
from golfcli.scoring.score import Score, score_layout

_DATE = re.compile(r"\s*\d\d?/\d\d?/\d\d?\s*")
_GROUP_MARKS = re.compile(r"[,;\t\[(]")


def doubt_about(
    text: str | Groups, score: Score, rules: Ruleset, order: Order | None
) -> Note | None:
    """The doubt about how a layout was read, if any. `order` is the one asked for, if one was."""
    if isinstance(text, str) and rules.grid.fixed and not _GROUP_MARKS.search(text):
        return None
    if isinstance(text, str) and _DATE.fullmatch(text):
        return doubt(
            "this is read as three cards, and not as a date", kind="hands that look like dates"
        )
    groups = text if isinstance(text, Groups) else split_groups(text)
    return _several_hands(groups, score, rules) or _order(groups, score, rules, order)


def _several_hands(groups: Groups, score: Score, rules: Ruleset) -> Note | None:
    """In a hand of any size, no count shows that some numbers are not its cards."""
    is_oversized = bool(rules.grid.loose) and len(score.points) > rules.grid.cells
    is_long_list = is_oversized and groups.listed and groups.meant_as == "rows"
    if holds_several_hands(groups, rules) or is_long_list:
        text = "these groups are read as one hand; if they are several, give one a line"
        return doubt(text, kind="groups that may be several hands")
    if not rules.grid.loose or groups.meant_as or len(groups.words) < 2:
        return None
    sizes = [len(group) for group in groups.words]
    others = score.total - score.points[-1]
    ends_with_its_sum = sizes[-1] == 1 and is_oversized and others == score.points[-1]
    if min(sizes) == 1 < max(sizes) or ends_with_its_sum:
        text = "every number is read as a card; if one is a total, give the table a header"
        if sizes[-1] == 1:
            text = f"every number is read as a card; if the last is a total, the hand is {others}"
        return doubt(text, kind="hands that may hold a total")
    return None


def _order(groups: Groups, score: Score, rules: Ruleset, order: Order | None) -> Note | None:
    """Doubt groups that could be rows or columns, and a flat list under strange headings."""
    layout, kind = score.layout, "layouts that may lie the other way"
    is_grouped = len(groups.words) > 1 and len(groups.words[0]) > 1
    if layout.order and order is None and (is_grouped or groups.unsure):
        other = score_layout(layout.read_other_way(), rules)
        if other.total != score.total:
            totals = f"and scores {score.total}; as rows it scores {other.total}"
            text = f"this is read as columns, {totals}"
            return doubt(text, kind=kind, settled_by="order")
    if groups.listed and groups.meant_as == "rows" and layout.height == layout.width > 1:
        turned = score_layout(Layout(from_rows(layout.cards, layout.height), layout.height), rules)
        likelier = order == "columns" or (not order and len(turned.matches) > len(score.matches))
        if likelier and turned.total != score.total:
            text = f"a list of lists is read as rows; as columns this one scores {turned.total}"
            return doubt(text, kind=kind, settled_by="column marks")
    return None
