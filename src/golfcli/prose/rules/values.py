"""What each card is worth."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from golfcli.cards.card import COLOURS, JOKER, RANKS, SUITS, Card, describe_ranks, plural
from golfcli.prose.rules.names import all_cards, card_name, one_card, rank_words, value_keys
from golfcli.prose.rules.sentence import Sentence
from golfcli.rules.model import NOT_PUBLISHED, Ruleset
from golfcli.text.english import capitalised, listing, sentence
from golfcli.text.normalise import is_integer

_FACE_VALUE = "face value"


def _is_priced(rank: str, rules: Ruleset) -> bool:
    return any(Card(rank, suit) in rules.values for suit in ("", *SUITS))


def has_negatives(rules: Ruleset) -> bool:
    earnings = [rule.earns for rule in rules.matches] + [rule.earns for rule in rules.bonuses]
    return min([0, *rules.values.values(), *earnings, *rules.scoring.column_bonus]) < 0


def card_worth(card: Card, rules: Ruleset) -> int | None:
    """A card's value, if all its suits agree on one."""
    if card in rules.values:
        return rules.values[card]
    by_suit = {rules.values.get(Card(card.rank, suit)) for suit in card.possible_suits}
    return by_suit.pop() if len(by_suit) == 1 else None


def _priced_cards(rank: str, rules: Ruleset) -> list[Card]:
    """The fewest cards that give all the values of a rank."""
    if card_worth(Card(rank), rules) is not None or not _is_priced(rank, rules):
        return [Card(rank)]
    cards = []
    for colour, suits in COLOURS.items():
        if card_worth(Card(rank, colour), rules) is not None:
            cards.append(Card(rank, colour))
        else:
            cards += [Card(rank, suit) for suit in suits]
    return cards


class Worth(NamedTuple):
    """Neighbouring cards of one worth, such as 3 to 10 at face value."""

    cards: list[Card]
    value: str
    changed: bool  # from the standard

    @property
    def label(self) -> str:
        names = describe_ranks(map(card_name, self.cards))
        return capitalised(names)


def card_values(rules: Ruleset, ranks: Sequence[str] | None = None) -> Iterator[Worth]:
    def worth(card: Card) -> tuple[str, bool]:
        value = card_worth(card, rules)
        changed = value != card_worth(card, rules.standard or rules)
        if value is None:
            return NOT_PUBLISHED, changed
        return _FACE_VALUE if str(value) == str(card) else str(value), changed

    chosen = rules.deck.ranks if ranks is None else ranks
    cards = [card for rank in chosen for card in _priced_cards(rank, rules)]
    for (value, changed), group in groupby(cards, worth):
        alike = list(group)
        if value == _FACE_VALUE and len(alike) == 1:
            value = alike[0].rank
        yield Worth(alike, value, changed)


def values_in_brief(rules: Ruleset, ranks: Sequence[str] | None = None) -> str:
    """Give the values in a line: "Aces 1; 2s -2; 3 to 10 face value; jacks and queens 10"."""
    phrases = []
    for worth in card_values(rules, ranks):
        if is_integer(worth.value):
            cards = listing(map(all_cards, worth.cards))
        else:
            cards = describe_ranks(map(card_name, worth.cards))
        phrases.append(f"{cards} {worth.value}")
    return capitalised("; ".join(phrases))


def unpublished(rules: Ruleset) -> Iterator[Sentence]:
    if not all(_is_priced(rank, rules) for rank in rules.deck.ranks):
        yield Sentence("Where a card's value is not published, agree on one before you start.")


def nicknames(rules: Ruleset) -> Iterator[Sentence]:
    for rank, nickname in rules.deck.nicknames.items():
        if rank in rules.deck.ranks:
            yield Sentence(f'The {rank} is called the "{nickname}".', words=rank_words([rank]))


def _single_values(rules: Ruleset) -> Iterator[Sentence]:
    for rank in rules.deck.ranks:
        for card in _priced_cards(rank, rules):
            value = card_worth(card, rules)
            name, names, words = one_card(card), "worth", []
            if nickname := rules.deck.nicknames.get(rank):
                name = f"{name}, the {nickname},"
            if value is None:
                text = f"the value of {name} is not published"
            else:
                text = f"{name} is worth {value}"
            if rank in ("J", "Q", "K"):
                names += " picture-card"
            if card.suit:
                suits = [
                    card_name(Card(rank, suit)) for suit in (*card.possible_suits, card.colour)
                ]
                words += [*suits, f"{plural(rank)} {suits[0].split()[-1]}"]
            if value is not None and value <= 0:
                names += " good-card"
                words.append(f"{plural(rank)} {'negative' if value else '0'}")
            yield Sentence(
                sentence(text),
                keys=value_keys(rank),
                names=names,
                about=rank_words([rank]),
                words=", ".join(words),
                on_page=False,
            )


def _absent_cards(rules: Ruleset) -> Iterator[Sentence]:
    if JOKER not in rules.deck.ranks:
        yield Sentence(
            "There are no jokers.", keys="values.joker", names="no-jokers", on_page=False
        )
    absent = [rank for rank in RANKS if rank not in rules.deck.ranks]
    if absent:
        text = f"This deck has no {listing(map(plural, absent), 'or')}."
        yield Sentence(
            text, keys="deck.cards", names="absent-ranks", about=rank_words(absent), on_page=False
        )


def _extremes(rules: Ruleset) -> Iterator[Sentence]:
    cards = [card for rank in rules.deck.ranks for card in _priced_cards(rank, rules)]
    priced = {card: value for card in cards if (value := card_worth(card, rules)) is not None}
    for word, pick in (("lowest", min), ("highest", max)):
        if priced:
            value = pick(priced.values())
            names = listing(all_cards(card) for card in priced if priced[card] == value)
            yield Sentence(
                f"The {word} card value is {value}, for {names}.",
                names=f"{word}-card",
                on_page=False,
            )


def _suits(rules: Ruleset) -> Sentence:
    suited = [rank for rank in rules.deck.ranks if len(_priced_cards(rank, rules)) > 1]
    if rules.deck.own_cards:
        text = "These cards have no suits."
    elif suited:
        text = f"Suit or colour changes the value of {listing(map(plural, suited))}, and no others."
    else:
        text = "Suit and colour never change a card's value."
    return Sentence(text, keys="values", names="suit-and-value", on_page=False)


def value_answers(rules: Ruleset) -> Iterator[Sentence]:
    """What the page's table of values says, as sentences that can answer a question."""
    yield Sentence(
        f"Card values: {values_in_brief(rules)}.",
        keys="values",
        names="values",
        brief=f"{values_in_brief(rules)}.",
        on_page=False,
    )
    yield from _single_values(rules)
    yield from _absent_cards(rules)
    yield from _extremes(rules)
    yield _suits(rules)
    if has_negatives(rules):
        text = "A hand may add up to less than 0, and then lowers your total."
        yield Sentence(text, names="negative-hand", on_page=False)
