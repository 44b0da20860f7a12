"""A hole in play: how a layout stands, where a drawn card should go, and who is lower."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from golfcli import limits
from golfcli.cards.card import FACE_DOWN, GAP, Card
from golfcli.cards.layout import Layout, Order
from golfcli.chances.by_ranks import MOST_DEALS, Chances
from golfcli.chances.deals import Pool, Spread, deals, filled, hidden_spots, unseen
from golfcli.errors import GolfError, TooManyCopiesError, within
from golfcli.game.entries import Entry, Labelled, is_total, read_entry
from golfcli.game.hole import Hole, HoleScore, lowest, score_hole
from golfcli.notation.parse import check_copies, parse_card, parse_layout
from golfcli.notation.runs import cards_in_run, unclear_jk
from golfcli.notation.split import Groups, words_in
from golfcli.rules.model import ExactHand, Ruleset
from golfcli.scoring.matches import places_of
from golfcli.scoring.score import Score, score_layout
from golfcli.text.english import counted
from golfcli.text.normalise import check_length

OUTCOMES = ("lowest", "tied", "beaten")
_YOU = "you"
# With more places for a match, or more spots to try a card in, only two cards may be face down.
_MOST_PLACES, _MOST_MOVES = 200, 30


class Question(NamedTuple):
    layout: str | Groups
    order: Order = "columns"
    seen: Sequence[str] = ()
    players: int | None = None
    decks: int | None = None
    draw: str | None = None
    against: Sequence[Labelled] = ()


class Option(NamedTuple):
    """A place for the drawn card."""

    spot: int | None  # None to throw it away
    expected: float
    margin: float | None
    goes_out: bool


class Contest(NamedTuple):
    outcomes: Spread  # by their place in OUTCOMES
    as_ender: Spread

    @property
    def margin(self) -> float | None:
        """The widest margin of the three chances."""
        ways, size = self.outcomes.ways, sum(self.outcomes.ways.values())
        spreads = (Spread({1: n, 0: size - n}, self.outcomes.exact) for n in ways.values())
        return None if self.outcomes.exact else max(spread.margin or 0 for spread in spreads)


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
    options = _options(layout, drawn[0], chances, rules) if drawn else []
    spread = chances.spread(layout)
    contest = _contest(layout, spread, rivals, pool, rules) if rivals else None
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
    cards = [parse_card(word, rules) for run in runs for word in run]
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


def _options(layout: Layout, drawn: Card, chances: Chances, rules: Ruleset) -> list[Option]:
    spots = [spot for spot, card in enumerate(layout.cards) if card != GAP]
    hidden = hidden_spots(layout)
    if len(spots) > _MOST_MOVES and len(hidden) > 2:
        raise GolfError(
            f"a drawn card is tried in at most {_MOST_MOVES} spots, unless "
            f"two or fewer are face down",
            "ask again when more are up",
        )
    last_card = len(hidden) == 1 and rules.play.ends == "all-up"
    options = []
    for spot in (None, *spots):
        after = layout if spot is None else filled(layout, [spot], [drawn])
        flips = rules.play.flip_on_discard == "always" if spot is None else spot in hidden
        options.append(Option(spot, *chances.mean(after, len(spots) + 1), last_card and flips))
    return sorted(options, key=lambda option: option.expected)


def _contest(
    layout: Layout, spread: Spread, rivals: Sequence[Layout | int], pool: Pool, rules: Ruleset
) -> Contest:
    hands = [layout, *rivals]
    hidden = [hidden_spots(hand) if isinstance(hand, Layout) else [] for hand in hands]

    def entries(cards: Sequence[Card]) -> list[Entry]:
        dealt = iter(cards)
        scores = (
            hand if isinstance(hand, int) else score_layout(filled(hand, spots, dealt), rules)
            for hand, spots in zip(hands, hidden, strict=True)
        )
        return [Entry(s, None) if isinstance(s, int) else Entry(s.total, s) for s in scores]

    cases: Iterable[tuple[list[Entry], int]]
    if hidden[0] and not any(hidden[1:]) and not _may_be_exact_hand(layout, rules):
        others, exact = entries(())[1:], spread.exact  # only your total matters
        cases = (([Entry(total, None), *others], ways) for total, ways in spread.ways.items())
    else:
        dealt, exact = deals(pool, sum(map(len, hidden)), MOST_DEALS)
        cases = ((entries(cards), ways) for cards, ways in dealt)
    outcomes: Counter[int] = Counter()
    as_ender: Counter[int] = Counter()
    names = [_YOU, *map(str, range(len(rivals)))]
    for table, ways in cases:
        result = score_hole(Hole(dict(zip(names, table, strict=True)), _YOU), rules)
        outcomes[_outcome(result)] += ways
        as_ender[result.scores[_YOU]] += ways
    return Contest(Spread(outcomes, exact), Spread(as_ender, exact))


def _may_be_exact_hand(layout: Layout, rules: Ruleset) -> bool:
    showing = Counter(card.rank for card in layout.cards if card != FACE_DOWN)
    hands = (hand.ranks for hand in rules.hole.exact_hands)
    return any(len(ranks) == len(layout.cards) and showing <= Counter(ranks) for ranks in hands)


def _outcome(result: HoleScore) -> int:
    """Hands are compared before any penalty, unless particular cards have decided the hole."""
    causes = (made.cause for made in result.adjustments[_YOU])
    if result.decided_by == "empty hand" or any(isinstance(cause, ExactHand) for cause in causes):
        best = list(result.winners)
    else:
        best = lowest({player: entry.hand for player, entry in result.hole.entries.items()})
    return OUTCOMES.index("beaten" if _YOU not in best else "tied" if len(best) > 1 else "lowest")
