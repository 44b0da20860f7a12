"""The words round a layout's chances."""

from collections.abc import Iterator
from itertools import accumulate
from math import isclose

from golfcli.cards.card import FACE_DOWN
from golfcli.cards.layout import spot_numbers
from golfcli.chances.against import PLACINGS, Contest
from golfcli.chances.deals import SAMPLE_SIZE, Spread
from golfcli.chances.moves import TakeOrDraw
from golfcli.chances.outlook import Outlook
from golfcli.prose.rules.names import ending_verb
from golfcli.rules.model import Ruleset
from golfcli.text.english import counted
from golfcli.text.numbers import round_numbers

_MOST_BARS = 12
_MOST_MOVES = 3
_TAIL = 0.005  # the chance beyond which the totals at either end share a bar


def percent(chance: float) -> str:
    """Never 0% for what can happen, nor 100% for what may not."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 - 1e-12 else f"{chance:.0%}"


def figure(mean: float, margin: float | None) -> str:
    if margin is None:
        return f"{mean:.1f}"
    return f"{mean:.1f} +/- {max(margin, 0.05):.2f}"


def summary(found: Outlook) -> Iterator[str]:
    spread = found.spread
    yield f"Showing {found.showing.total}."
    if len(spread.ways) == 1:
        yield f"The total is {min(spread.ways)}."
        return
    reach = f"from {min(spread.ways)} to {max(spread.ways)}"
    if not spread.exact:
        reach += " in the sample"
    yield f"Expected total {figure(spread.mean, spread.margin)}, {reach}."


def _bar_width(low: int, high: int) -> int:
    """The least round number of totals for each bar that keeps the chart short."""
    return next(width for width in round_numbers() if high // width - low // width < _MOST_BARS)


def bars(spread: Spread) -> list[tuple[str, float]]:
    """The label and the chance of each bar of the chart. The end bars take in the rare totals."""
    chances = spread.chances()
    up_to = dict(zip(chances, accumulate(chances.values()), strict=True))
    low = next(total for total in chances if up_to[total] > _TAIL)
    high = next(total for total in chances if up_to[total] >= 1 - _TAIL)
    width = _bar_width(low, high)
    first_bar, last_bar = low // width, high // width
    rows = []
    for bar in range(first_bar, last_bar + 1):
        first = min(chances) if bar == first_bar else bar * width
        last = max(chances) if bar == last_bar else (bar + 1) * width - 1
        label = str(first) if first == last else f"{first} to {last}"
        rows.append((label, sum(p for total, p in chances.items() if first <= total <= last)))
    return rows


def _contest_lines(contest: Contest, rules: Ruleset) -> Iterator[str]:
    parts = ", ".join(f"{word} {percent(contest.chance_of(word))}" for word in PLACINGS)
    margin = "" if contest.margin is None else f" (each +/- {max(contest.margin, 0.001):.1%})"
    yield f"If the hole ended now: {parts}{margin}."
    if rules.play.has_ender:
        score = figure(contest.as_ender.mean, contest.as_ender.margin)
        yield f"Expected score as the player who {ending_verb(rules)}: {score}."


def _place_of(spot: int | None, found: Outlook, rules: Ruleset) -> str:
    """Where a card goes, such as "spot 3, for the K"."""
    if spot is None:
        return "throw it away"
    layout = found.showing.layout
    number = spot_numbers(len(layout.cards), layout.height, rules.order)[spot]
    old = "hidden card" if layout.cards[spot] == FACE_DOWN else layout.cards[spot]
    return f"spot {number}, for the {old}"


def _going_out(contest: Contest) -> str:
    """The two figures that say whether to go out."""
    margin = "" if contest.margin is None else f" +/- {max(contest.margin, 0.001):.1%}"
    score = figure(contest.as_ender.mean, contest.as_ender.margin)
    return f"lowest {percent(contest.chance_of('lowest'))}{margin}, expected score {score}"


def verdicts(found: Outlook, rules: Ruleset) -> Iterator[str]:
    """The answer to a decision, before any of the working."""
    ways_out = [(option.spot, option.contest) for option in found.options if option.contest]
    if found.choice:
        yield _take_or_draw(found.choice)
    elif ways_out:
        spot, contest = min(ways_out, key=lambda way: way[1].as_ender.mean)
        yield f"Best way out: {_place_of(spot, found, rules)} ({_going_out(contest)})."
        for option in [option for option in found.options if not option.goes_out][:1]:
            yield f"Best move that plays on: {_place_of(option.spot, found, rules)}."
    elif found.options:
        yield f"Best for the {found.drawn}: {_place_of(found.options[0].spot, found, rules)}."
    if found.contest and not ways_out:
        yield from _contest_lines(found.contest, rules)


def compared_moves(found: Outlook, rules: Ruleset) -> Iterator[tuple[str, str]]:
    """The best few moves, each with the total that it leaves."""
    if choice := found.choice:
        place = _place_of(choice.spot, found, rules)
        yield f"take the {choice.discard} ({place})", f"expected total {figure(*choice.take)}"
        yield "draw blind", f"expected total {figure(*choice.draw)}"
    for option in found.options[:_MOST_MOVES]:
        out = ", and takes you out" if option.goes_out else ""
        total = f"expected total {figure(option.expected, option.margin)}{out}"
        yield _place_of(option.spot, found, rules), total


def _take_or_draw(choice: TakeOrDraw) -> str:
    take, draw = choice.take, choice.draw
    gap = abs(take.expected - draw.expected)
    if choice.margin is not None and gap <= (take.margin or 0) + (draw.margin or 0):
        return "The sample cannot tell which is lower."
    if isclose(gap, 0, abs_tol=1e-9):
        return "The two come to the same."
    by = "less than 0.1" if gap < 0.05 else f"{gap:.1f}"
    if take.expected < draw.expected:
        return f"Taking the {choice.discard} is lower, by {by}."
    return f"Drawing blind is lower, by {by}."


def caveats(found: Outlook, rules: Ruleset) -> Iterator[str]:
    decks = counted(found.decks, "deck")
    assumed = f"This assumes that hidden cards are random, from {decks}, and nobody plays on."
    if rules.play.extra_turn:
        assumed += " That flatters you: the others get another turn."
    elif rules.play.ends in ("knock", "call"):
        assumed += " That flatters you: the others know some of their cards."
    yield assumed
    if found.choice:
        yield "It looks one turn ahead, to the best use of the card, and no further."
    margins = [found.spread.margin, *(option.margin for option in found.options)]
    contests = [found.contest, *(option.contest for option in found.options)]
    margins += [contest.margin for contest in contests if contest]
    if found.choice:
        margins.append(found.choice.margin)
    if any(margin is not None for margin in margins):
        sample = f"a sample of up to {SAMPLE_SIZE:,} deals"
        yield f"Figures with +/- are from {sample}, with their 95% margin."
