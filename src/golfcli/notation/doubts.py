"""Layouts that are read as the manual says, although another reading looks likely."""

from golfcli.cards.layout import Layout, Order, from_rows
from golfcli.notation.parse import holds_several_hands
from golfcli.notation.split import Groups, split_groups
from golfcli.rules.model import Ruleset
from golfcli.scoring.score import Score, score_layout


def doubt_about(
    text: str | Groups, score: Score, rules: Ruleset, order: Order | None
) -> str | None:
    """`order` is the one that was asked for, if any was."""
    layout = score.layout
    if rules.grid.fixed and layout.height != layout.width:
        return None
    groups = text if isinstance(text, Groups) else split_groups(text)
    too_many = bool(rules.grid.loose) and groups.listed and len(layout.cards) > rules.grid.cells
    if holds_several_hands(groups, rules) or (too_many and groups.meant_as == "rows"):
        return "these groups are read as one hand; if they are several, give one a line"
    sizes = sorted(map(len, groups.words))
    if rules.grid.loose and not groups.meant_as and sizes[0] == 1 < sizes[-1]:
        return "every number is read as a card; if one is a total, give the table a header"
    if groups.listed and groups.meant_as == "rows" and layout.height == layout.width > 1:
        turned = score_layout(Layout(from_rows(layout.cards, layout.height), layout.height), rules)
        likelier = order == "columns" or (not order and len(turned.matches) > len(score.matches))
        if likelier and turned.total != score.total:
            return (
                "a list of lists is read as rows, whatever --order says; as columns this one "
                f"scores {turned.total}, and columns are written with | between them"
            )
    return None
