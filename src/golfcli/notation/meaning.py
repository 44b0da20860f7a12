"""A layout's one meaning, or the question that settles it."""

import re

from golfcli.cards.layout import Layout, Order
from golfcli.notation.parse import holds_several_hands, parse_layout
from golfcli.notation.split import Groups, split_groups
from golfcli.questions import Choice, Question, ask
from golfcli.rules.model import Ruleset
from golfcli.scoring.score import score_layout
from golfcli.text.normalise import check_length

_DATE = re.compile(r"\s*\d\d?/\d\d?/\d\d?\s*")


def read_layout(
    text: str | Groups,
    rules: Ruleset,
    order: Order | None = None,
    decks: int | None = None,
    *,
    face_down: bool = False,
    spots_matter: bool = False,
    is_one_hand: bool = False,
) -> Layout:
    """Read new input. `order` is the one that the user gave, which outranks the ruleset's.

    Two readings with one total need no question, unless `spots_matter`, as they do for a swap.
    """
    groups = text if isinstance(text, Groups) else split_groups(check_length(text))
    if order == "columns" and groups.listed and groups.meant_as and not rules.grid.loose:
        groups = groups._replace(meant_as=order)
    order = order or rules.order
    layout = parse_layout(groups, rules, order or "columns", decks, face_down=face_down)
    if not (rules.grid.fixed or is_one_hand):
        _confirm_one_hand(str(text), groups, layout, rules)
    if order is None and layout.order and _may_lie_either_way(groups, layout):
        return _as_meant(layout, rules, spots_matter)
    return layout


def _may_lie_either_way(groups: Groups, layout: Layout) -> bool:
    """A flat list is by columns. That says nothing of groups, or of a table's strange headings."""
    parts = len(groups.words) if len(groups.words) > 1 else len(groups.flat)  # 7K5 is a group
    return groups.unsure or parts == layout.height


def _as_meant(by_columns: Layout, rules: Ruleset, spots_matter: bool) -> Layout:
    layouts = {"columns": by_columns, "rows": by_columns.read_other_way()}
    totals = {order: score_layout(layout, rules).total for order, layout in layouts.items()}
    same_spots = layouts["rows"].cards == by_columns.cards
    if same_spots or (totals["rows"] == totals["columns"] and not spots_matter):
        return by_columns
    choices = [
        Choice(order, f"{layout}, by {order}, which scores {totals[order]}")
        for order, layout in layouts.items()
    ]
    message = "these cards could be in either order, by columns or by rows"
    return layouts[ask(Question(message, choices, "order"))]._replace(order=None)


def _confirm_one_hand(text: str, groups: Groups, layout: Layout, rules: Ruleset) -> None:
    """In a hand of any size, no count shows that some numbers are not its cards."""
    other_meaning = "a date" if _DATE.fullmatch(text) else _other_meaning(groups, layout, rules)
    if other_meaning:
        total = score_layout(layout, rules).total
        choice = Choice("one hand", f"the one hand {layout}, which scores {total}")
        hint = "give one hand at a time, with only spaces between its cards"
        ask(Question(f"this could be one hand, or {other_meaning}", [choice], "hand", hint))


def _other_meaning(groups: Groups, layout: Layout, rules: Ruleset) -> str | None:
    is_oversized = len(layout.cards) > rules.grid.cells
    if holds_several_hands(groups, rules) or (is_oversized and groups.listed and groups.meant_as):
        return "several"
    if groups.meant_as or groups.listed or len(groups.words) < 2 or not rules.grid.loose:
        return None
    if is_oversized and re.fullmatch("[A-Z][a-z]{2,}(?: [^a-z]+)+", " ".join(groups.flat)):
        return f"{groups.flat[0]}'s hand"  # as in Jack,2,3,4,5
    sizes = [len(group) for group in groups.words]
    *others, last = score_layout(layout, rules).points
    ends_with_its_sum = sizes[-1] == 1 and is_oversized and sum(others) == last
    return "a hand and its total" if min(sizes) == 1 < max(sizes) or ends_with_its_sum else None
