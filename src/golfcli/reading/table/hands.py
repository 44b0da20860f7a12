"""From the cells of one row, or the values of one object, to a hand."""

from collections.abc import Sequence

from golfcli.cards.card import GAP
from golfcli.errors import GolfError
from golfcli.game.entries import is_total
from golfcli.notation.parse import parse_layout
from golfcli.notation.split import Groups, split_groups
from golfcli.reading.record import ReadOptions
from golfcli.reading.table.choice import ChosenColumns
from golfcli.rules.model import Ruleset
from golfcli.text.normalise import folded
from golfcli.text.numbers import is_number, read_number

Value = str | Groups


def hand_in(values: Sequence[Value], choice: ChosenColumns, options: ReadOptions) -> Value:
    if not choice.is_whole:
        return _spread(list(map(str, values)), choice, options.rules)
    columns = [
        n for n in (*choice.cards.columns, *choice.rivals) if values[n]
    ] or choice.cards.columns
    # Rows say the most about how the cards lie, and a flat list the least.
    columns.sort(key=lambda n: choice.table.headings[n].phrase != "rows")
    hand, *others = (_whole(values[n], n, choice, options) for n in columns)
    if not all(_agree(hand, other, options.rules) for other in others):
        raise GolfError(f"{choice.table.titles(columns)} disagree", "keep one of them")
    return hand


def _whole(value: Value, column: int, choice: ChosenColumns, options: ReadOptions) -> Value:
    """A cell that is the whole hand. Under a heading for cards, 5,1 is two cards."""
    if isinstance(value, Groups) or not is_number(value):
        return value
    if "," in value and not (options.is_hole and choice.table.headings[column].role != "hand"):
        return value
    return str(read_number(value)) if options.is_total(value) else _one_card(value, options.rules)


def _agree(hand: Value, other: Value, rules: Ruleset) -> bool:
    if any(isinstance(each, str) and is_total(each) for each in (hand, other)):
        return hand == other
    first, second = parse_layout(hand, rules), parse_layout(other, rules)
    if second.order and not first.order:  # a flat list does not say how it lies
        return sorted(first.cards) == sorted(second.cards)
    return first.cards == second.cards


def _one_card(cell: str, rules: Ruleset) -> str:
    """A card that is written as a number. Brackets make it negative only if the deck has such."""
    if not is_number(cell):
        return cell
    number = read_number(cell)
    has_negatives = any(rank.startswith("-") for rank in rules.deck.ranks)
    return str(abs(number) if "(" in cell and not has_negatives else number)


def _spread(cells: Sequence[str], choice: ChosenColumns, rules: Ruleset) -> Groups:
    """A hand that lies in several cells."""
    cards, grid = choice.cards, rules.grid
    are_cards = choice.table.headings[cards.columns[0]].role == "card"
    has_one_card_each = are_cards or len(cards.columns) > max(grid.rows, grid.columns)

    def words_of(cell: str) -> list[str]:
        if not grid.fixed and folded(cell) in (GAP.rank, "null"):
            return []
        if has_one_card_each or "," not in cell:
            cell = _one_card(cell, rules)
        return split_groups(cell).flat

    groups = [[words_of(cells[column]) for column in group] for group in cards.groups]
    if grid.removable:
        groups = _without_removed(groups, choice, rules)
    elif grid.fixed and cards.meant_as and not all(map(all, groups)):
        raise GolfError("a cell that should hold cards is empty", "fill it")
    words = [[word for cell in group for word in cell] for group in groups]
    if grid.loose:
        words = [group for group in words if group]
    while words and not words[-1]:
        words.pop()
    return Groups(words or [[]], cards.meant_as, unsure=cards.is_guess)


def _without_removed(
    groups: list[list[list[str]]], choice: ChosenColumns, rules: Ruleset
) -> list[list[list[str]]]:
    """The groups of cells, allowing for the empty columns of a grid that has shrunk."""
    if choice.cards.meant_as == "columns":
        kept = [group for group in groups if any(group)]
        sizes = {sum(map(len, group)) for group in kept}
        if len(kept) > 1 and sizes != {rules.grid.rows}:
            raise GolfError(
                f"each column of the grid needs {rules.grid.rows} cards",
                "put a whole column in each cell, or leave the cell empty",
            )
        return kept
    cells = [cell for group in groups for cell in group]
    is_a_short_list = len(groups) == len(cells) and all(cells[: sum(map(bool, cells))])
    if is_a_short_list:
        return groups
    return [[cell or [GAP.rank] for cell in group] for group in groups]
