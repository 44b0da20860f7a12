"""A JSON object as a record. Its keys are headings, and are chosen among as a table's are."""

import json
from collections.abc import Iterator
from typing import Any

from golfcli.cards.card import GAP, RANK_WORDS, find_card, spellings
from golfcli.errors import GolfError, UnclearColumnsError
from golfcli.game.entering.names import clean_name
from golfcli.notation.parse import holds_several_hands
from golfcli.notation.split import Groups, list_groups, words_in
from golfcli.reading.record import ReadItem, ReadOptions, Record
from golfcli.reading.table.across import entries_across, has_players_across
from golfcli.reading.table.choice import ChosenColumns, choose_columns, unclear
from golfcli.reading.table.columns import HeadedTable
from golfcli.reading.table.hands import Value, hand_in
from golfcli.reading.vocabulary import read_heading
from golfcli.rules.model import Ruleset
from golfcli.text.normalise import check_length, folded
from golfcli.text.numbers import is_number, read_number

_CARD_KEYS = ("code", "rank", "face", "value")  # the surest first, since a value may be points
_SHAPE = 'give an object for each hand, such as {"name": "Ann", "layout": "7 7 K Q 2 5"}'
_RANKS_BY_WORD = {word: rank for rank, word in RANK_WORDS.items()}
_PICTURES = {spelling for spelling, card in spellings(()).items() if not card.rank.isdigit()}
_SUITS_BY_WORD = {
    spelling: name[0].upper()
    for name, glyph in (("club", "♣"), ("diamond", "♦"), ("heart", "♥"), ("spade", "♠"))
    for spelling in (name, f"{name}s", name[0], glyph)
}
_ANY_LIST = "A K Q"  # stands for a list, whose cards are read only if it is chosen
_MOST_CHOICES = 100  # that are remembered


def is_list_of_cards(items: list[Any]) -> bool:
    """Whether a list holds cards as objects, and not hands."""
    return all(isinstance(item, dict) and "suit" in map(folded, item) for item in items)


def _card_word(card: dict[str, Any]) -> str:
    """The usual spelling of a card that a program has written as an object."""
    fields = {folded(key): str(value).strip() for key, value in card.items() if value is not None}
    key = next((key for key in _CARD_KEYS if key in fields), None)
    if key is None:
        raise UnclearColumnsError("it is not clear which card an object is")
    others = [text for name, text in fields.items() if name not in (*_CARD_KEYS, "suit", "id")]
    if key == "value" and any(folded(text) in _PICTURES for text in others):
        raise UnclearColumnsError("a card's value may be its points")  # {"name": "K", "value": 0}
    rank = _RANKS_BY_WORD.get(folded(fields[key]), fields[key])
    # A suit in another language is left out. It is asked for if the value depends on it.
    with_suit = rank + _SUITS_BY_WORD.get(folded(fields.get("suit", "")), "")
    return with_suit if find_card(with_suit, spellings(())) else rank


def _as_cards(items: list[Any], rules: Ruleset) -> list[Any]:
    """A list with a word for each object, whole numbers for 7.0, and a dash or nothing for null."""
    cards: list[Any] = []
    for item in items:
        if isinstance(item, list):
            cards.append(_as_cards(item, rules))
        elif isinstance(item, dict):
            cards.append(_card_word(item))
        elif isinstance(item, float) and item.is_integer():
            cards.append(int(item))
        elif item is not None:
            cards.append(item)
        elif not rules.grid.loose:
            cards.append(GAP.rank)
    return cards


def _flattened(item: dict[str, Any]) -> dict[str, Any]:
    """The object, with the keys of any object inside it brought up: player.name."""
    fields: dict[str, Any] = {}
    for key, value in item.items():
        if isinstance(value, dict) and read_heading(key).role not in ("card", "place"):
            fields |= {f"{key}.{inner}": inner_value for inner, inner_value in value.items()}
        else:
            fields[key] = value
    return fields


def _shown(value: Any) -> str:
    """A value as a cell would show it, for choosing among the keys."""
    if isinstance(value, list | dict):
        return _ANY_LIST
    return "" if isinstance(value, bool | None) else str(value)


def _is_names_to_hands(fields: dict[str, Any]) -> bool:
    """Whether an object could be a whole hole, as {"Ann": 13, "Bob": 22} is."""
    if any(read_heading(key).is_known for key in fields):
        return False
    return all(isinstance(value, str | int | float | list) for value in fields.values())


def _another_shape() -> GolfError:
    return GolfError("this JSON has another shape than golf reads", _SHAPE)


def _with_the_shape_wanted(error: UnclearColumnsError, item: Any) -> GolfError:
    """No choice of keys helps where the hands lie deeper, as in {"players": [{...}, {...}]}."""
    for value in item.values():
        has_objects = isinstance(value, list) and any(isinstance(each, dict) for each in value)
        if has_objects or isinstance(value, dict):
            return GolfError(error.message, _SHAPE)
    return error.with_hint(_SHAPE)


class ObjectReader:
    def __init__(self, options: ReadOptions) -> None:
        self._options = options
        self._choices: dict[object, ChosenColumns] = {}

    def records(self, number: int, item: object) -> Iterator[ReadItem]:
        name = None
        try:
            if not isinstance(item, dict):
                raise GolfError("this is not an object", _SHAPE)
            if {"columns", "data"} <= item.keys():  # as pandas splits a table
                raise _another_shape()
            fields = _flattened(item)
            cells = [_shown(value) for value in fields.values()]
            table = HeadedTable([read_heading(key) for key in fields], [cells])
            if _is_names_to_hands(fields) and has_players_across(table, self._options):
                hands = [self._as_text(value) for value in fields.values()]
                yield from entries_across(table._replace(rows=[hands]), number)
                return
            if not fields:
                raise GolfError("this object has no cards", _SHAPE)
            if item.get("error") and not table.having("hand"):
                name = clean_name(_shown(item.get("label")))
                raise GolfError(f"this is a saved error: {item['error']}", "correct the layout")
            choice = self._choice(table)
            if choice.doubt:  # keys have no order to go by
                raise unclear(f"no key says which are the cards: {table.titles(table.columns)}")
            if choice.name is not None and cells[choice.name] != _ANY_LIST:
                name = clean_name(check_length(cells[choice.name]))
            expected = None if choice.expect is None else read_number(cells[choice.expect])
            yield Record(number, name, self._hand(fields, cells, choice), None, expected)
        except UnclearColumnsError as error:
            yield Record(number, name, "", _with_the_shape_wanted(error, item))
        except GolfError as error:
            yield Record(number, name, "", error)

    def _as_text(self, value: Any) -> str:
        if not isinstance(value, list):
            return _shown(value)
        # As JSON, so that a list of one card does not pass for a total.
        return json.dumps(_as_cards(value, self._options.rules), ensure_ascii=False)

    def _choice(self, table: HeadedTable) -> ChosenColumns:
        """The choice of keys, which is the same for objects whose values are of the same kinds."""
        if self._options.is_hole:  # where the values themselves can decide it
            return choose_columns(table, self._options)
        kinds = tuple((is_number(cell), len(words_in(cell))) for cell in table.rows[0])
        key = (tuple(table.headings), kinds)
        if key not in self._choices:
            if len(self._choices) == _MOST_CHOICES:
                self._choices.clear()
            self._choices[key] = choose_columns(table, self._options)
        return self._choices[key]

    def _hand(self, fields: dict[str, Any], cells: list[str], choice: ChosenColumns) -> Value:
        values: list[Value] = list(cells)
        items = list(fields.items())
        for column in (*choice.cards.columns, *choice.rivals):
            key, value = items[column]
            if isinstance(value, list):
                groups = self._groups(key, value)
                values[column] = groups if choice.is_whole else " ".join(groups.flat)
            elif isinstance(value, dict):
                values[column] = _card_word(value)
            elif isinstance(value, int | float) and choice.is_whole and not self._options.is_hole:
                raise GolfError(
                    f"{key} is a number, and not cards", "give the cards as text or a list"
                )
        return hand_in(values, choice, self._options)

    def _groups(self, key: str, items: list[Any]) -> Groups:
        rules = self._options.rules
        groups = list_groups(_as_cards(items, rules))
        if folded(key) == "rows" and len(groups.words) > 1:
            return groups._replace(meant_as="rows", listed=holds_several_hands(groups, rules))
        return groups
