"""A question about a hole in play, checked and answered."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from golfcli import limits
from golfcli.cards.card import GAP, Card
from golfcli.cards.layout import Layout, Order
from golfcli.chances.against import Contest, contest_against
from golfcli.chances.by_ranks import Chances
from golfcli.chances.deals import Pool, Spread, hidden_spots, unseen
from golfcli.chances.moves import Option, ranked_moves
from golfcli.errors import FaceDownError, GolfError, TooManyCopiesError, within
from golfcli.game.entries import Labelled, is_total, read_entry
from golfcli.notation.parse import check_copies, parse_card, parse_layout
from golfcli.notation.runs import cards_in_run, unclear_jk
from golfcli.notation.split import Groups, words_in
from golfcli.rules.model import Ruleset
from golfcli.scoring.matches import places_of
from golfcli.scoring.score import Score, score_layout
from golfcli.text.english import counted
from golfcli.text.normalise import check_length

# With more places for a match, only two cards may be face down.
_MOST_PLACES = 200


class Question(NamedTuple):
    layout: str | Groups
    order: Order = "columns"
    seen: Sequence[str] = ()
    players: int | None = None
    decks: int | None = None
    draw: str | None = None
    against: Sequence[Labelled] = ()


class Outlook(NamedTuple):
    showing: Score
    decks: int
    spread: Spread
    drawn: Card | None
    options: list[Option]  # the best first
    contest: Contest | None


def outlook(question: Question, rules: Ruleset) -> Outlook:
    if question.draw is not None and question.against:
        raise GolfError("a drawn card and opponents are two questions", "ask them one at a time")
    decks = _decks(question, rules)
    read = partial(parse_layout, rules=rules, order=question.order, decks=decks, face_down=True)
    layout = read(question.layout)
    rivals: list[Layout | int] = []
    for number, (name, text) in enumerate(question.against, 1):
        with within(name or f"opponent {number}"):
            totalled = isinstance(text, str) and is_total(text)
            rivals.append(read_entry(text, rules).hand if totalled else read(text))
    with within("the cards seen"):
        seen = _loose_cards(question.seen, rules)
    with within("the drawn card"):
        drawn = [] if question.draw is None else _loose_cards([question.draw], rules)
        if question.draw is not None and len(drawn) != 1:
            raise GolfError(f"there are {len(drawn)} cards here", "give just one")
    layouts = [layout, *(rival for rival in rivals if isinstance(rival, Layout))]
    in_view = [*chain.from_iterable(each.cards for each in layouts), *seen, *drawn]
    check_copies(in_view, rules, decks)
    pool = unseen(rules, decks, in_view)
    _check_size(layouts, pool, rules)
    chances = Chances(rules, pool)
    options = ranked_moves(layout, drawn[0], chances, rules) if drawn else []
    spread = chances.spread(layout)
    contest = contest_against(layout, spread, rivals, pool, rules) if rivals else None
    return Outlook(
        score_layout(layout, rules), decks, spread, next(iter(drawn), None), options, contest
    )


def _decks(question: Question, rules: Ruleset) -> int:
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
            error.message, "a drawn or seen card must be known: type what it is"
        ) from None
    return [card for card in cards if card != GAP]


def _check_size(layouts: Sequence[Layout], pool: Pool, rules: Ruleset) -> None:
    hidden = [len(hidden_spots(layout)) for layout in layouts]
    places = sum(
        len(places_of(rule, rules.grid.rows, rules.grid.columns)) for rule in rules.matches
    )
    if places > _MOST_PLACES and sum(hidden) > 2:
        raise GolfError(
            f"these rules have {places:,} places for a match, and the limit is {_MOST_PLACES}",
            "ask again when two or fewer cards are face down",
        )
    if max(hidden) > limits.FACE_DOWN_CARDS:
        raise GolfError(
            f"a layout may have at most {limits.FACE_DOWN_CARDS} cards face "
            f"down, not {max(hidden)}",
            "ask again when more are up",
        )
    if sum(len(layout.cards) for layout in layouts) > limits.CARDS_IN_ODDS:
        raise GolfError(
            f"these layouts hold more than {limits.CARDS_IN_ODDS} cards in all",
            "give some opponents as totals, or leave them out",
        )
    if sum(hidden) > (left := sum(pool.values())):
        raise TooManyCopiesError(
            f"{counted(sum(hidden), 'card')} lie face down, but only {left} are unseen",
            "check the cards",
        )
