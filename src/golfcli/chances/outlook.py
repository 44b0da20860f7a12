"""A question about a hole in play, checked and answered."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from golfcli import limits
from golfcli.cards.card import GAP, Card
from golfcli.cards.layout import Layout, Order
from golfcli.chances.against import Contest, contest_against
from golfcli.chances.deals import Pool, Spread, hidden_spots, unseen
from golfcli.chances.methods import Chances
from golfcli.chances.moves import (
    Option,
    TakeOrDraw,
    open_spots,
    ranked_moves,
    take_or_draw,
    with_contests,
)
from golfcli.errors import FaceDownError, GolfError, NotACardError, TooManyCopiesError, within
from golfcli.game.entries import Labelled, is_total, read_entry
from golfcli.notation.meaning import read_layout
from golfcli.notation.parse import check_copies, parse_card
from golfcli.notation.runs import cards_in_run, unclear_jk
from golfcli.notation.split import Groups, words_in
from golfcli.rules.model import Ruleset
from golfcli.scoring.score import Score, score_layout
from golfcli.text.english import counted, listing
from golfcli.text.normalise import check_length


class OddsQuestion(NamedTuple):
    layout: str | Groups
    order: Order | None = None
    seen: Sequence[str] = ()
    players: int | None = None
    decks: int | None = None
    draw: str | None = None
    against: Sequence[Labelled] = ()
    discard: str | None = None


class Outlook(NamedTuple):
    showing: Score
    decks: int
    spread: Spread
    drawn: Card | None
    options: list[Option]  # the best first
    contest: Contest | None
    choice: TakeOrDraw | None


def outlook(question: OddsQuestion, rules: Ruleset) -> Outlook:
    asked = _further_questions(question)
    if question.discard is not None and len(asked) > 1:
        raise GolfError(f"{listing(asked)} are different questions", "ask them one at a time")
    decks = _decks(question, rules)
    read = partial(_layout, rules=rules, order=question.order, decks=decks)
    layout = read(question.layout)
    rivals: list[Layout | int] = []
    for number, (name, text) in enumerate(question.against, 1):
        with within(name or f"opponent {number}"):
            totalled = isinstance(text, str) and is_total(text)
            rivals.append(read_entry(text, rules).hand if totalled else read(text))
    with within("the cards seen"):
        seen = _loose_cards(question.seen, rules)
    with within("the drawn card"):
        drawn = _one_card(question.draw, rules)
    with within("the discard"):
        discard = _one_card(question.discard, rules)
    layouts = [layout, *(rival for rival in rivals if isinstance(rival, Layout))]
    in_view = [*chain.from_iterable(each.cards for each in layouts), *seen]
    in_view += filter(None, [drawn, discard])
    check_copies(in_view, rules, decks)
    pool = unseen(rules, decks, in_view)
    _check_size(layouts, pool)
    if discard:
        _check_choice(layout, pool)
    chances = Chances(rules, pool)
    spread = chances.spread(layout, parts=3 if asked else 1)  # any further question gets most work

    def contest(hand: Layout, parts: int) -> Contest:
        return contest_against(hand, rivals, chances, rules, parts)

    as_it_stands = contest(layout, parts=3 if drawn else 1) if rivals else None
    options = ranked_moves(layout, drawn, chances, rules) if drawn else []
    if drawn and rivals:
        options = with_contests(options, layout, drawn, contest)
    return Outlook(
        showing=score_layout(layout, rules),
        decks=decks,
        spread=spread,
        drawn=drawn,
        options=options,
        contest=as_it_stands,
        choice=take_or_draw(layout, discard, chances) if discard else None,
    )


def _layout(text: str | Groups, rules: Ruleset, order: Order | None, decks: int) -> Layout:
    try:
        return read_layout(text, rules, order, decks, face_down=True, spots_matter=True)
    except NotACardError as error:
        if re.fullmatch(r"(?i)[0-9atjqkcdhs?]*[x*][0-9atjqkcdhs?x*]*", error.word):
            raise GolfError(error.message, "write ? for a card that is face down") from None
        raise


def _further_questions(question: OddsQuestion) -> list[str]:
    """What is asked beyond the layout's own chances."""
    asked = {
        "the discard": question.discard is not None,
        "a drawn card": question.draw is not None,
        "opponents": bool(question.against),
    }
    return [what for what in asked if asked[what]]


def _one_card(text: str | None, rules: Ruleset) -> Card | None:
    if text is None:
        return None
    cards = _loose_cards([text], rules)
    if len(cards) != 1:
        raise GolfError(f"there are {len(cards)} cards here", "give just one")
    return cards[0]


def _check_choice(layout: Layout, pool: Pool) -> None:
    if not open_spots(layout):
        raise GolfError("this layout has no card for the discard to replace", "check the cards")
    if sum(pool.values()) == len(hidden_spots(layout)):
        raise TooManyCopiesError("no unseen card is left to draw", "check the cards")


def _decks(question: OddsQuestion, rules: Ruleset) -> int:
    given = 1 + len(question.against)
    if question.players is not None and question.decks is not None:
        raise GolfError("both the players and the decks are given", "give one or the other")
    if given > (question.players or limits.PLAYERS):
        most = question.players or limits.PLAYERS
        raise GolfError(f"there are {given} hands for {most} players", "give fewer opponents")
    return question.decks or rules.deck.decks_for(question.players or max(given, rules.players.min))


def _loose_cards(texts: Sequence[str], rules: Ruleset) -> list[Card]:
    words = [word for text in texts for word in words_in(check_length(text))]
    runs = [cards_in_run(word, rules) or [word] for word in words]
    if any(len(run) > 1 and "jk" in run for run in runs):
        raise unclear_jk()
    try:
        cards = [parse_card(word, rules) for run in runs for word in run]
    except FaceDownError as error:
        raise GolfError(
            error.message, "a drawn, seen or discarded card must be known: type what it is"
        ) from None
    return [card for card in cards if card != GAP]


def _check_size(layouts: Sequence[Layout], pool: Pool) -> None:
    hidden = [len(hidden_spots(layout)) for layout in layouts]
    if max(hidden) > limits.FACE_DOWN_CARDS:
        raise GolfError(
            f"a layout may have at most {limits.FACE_DOWN_CARDS} cards face "
            f"down, not {max(hidden)}",
            "ask again when more are up",
        )
    if sum(len(layout.cards) for layout in layouts) > limits.CARDS_IN_ODDS:
        raise GolfError(
            f"these layouts hold more than {limits.CARDS_IN_ODDS} cards in all",
            "give some opponents' hands as numbers, or leave them out",
        )
    if sum(hidden) > (left := sum(pool.values())):
        raise TooManyCopiesError(
            f"{counted(sum(hidden), 'card')} lie face down, but only {left} are unseen",
            "check the cards",
        )
