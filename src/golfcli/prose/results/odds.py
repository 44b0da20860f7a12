"""The words round a layout's chances."""

from collections.abc import Iterator
from itertools import accumulate

from golfcli.chances.against import OUTCOMES, Contest
from golfcli.chances.deals import SAMPLE_SIZE, Spread
from golfcli.chances.outlook import Outlook
from golfcli.prose.rules.winning import ending_verb
from golfcli.rules.model import Ruleset
from golfcli.text.english import counted

_MOST_BARS = 12
_TAIL = 0.005  # the chance beyond which the totals at either end share a bar


def percent(chance: float) -> str:
    """Never 0% for what can happen, nor 100% for what may not."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 - 1e-12 else f"{chance:.0%}"


def figure(mean: float, margin: float | None) -> str:
    return f"{mean:.1f}" + ("" if margin is None else f" +/- {max(margin, 0.05):.2f}")


def summary(found: Outlook) -> Iterator[str]:
    spread = found.spread
    reach = f"from {min(spread.ways)} to {max(spread.ways)}" + " in the sample" * (not spread.exact)
    yield f"Showing {found.showing.total}."
    yield (
        f"Expected total {figure(spread.mean, spread.margin)}, {reach}."
        if len(spread.ways) > 1
        else f"The total is {min(spread.ways)}."
    )


def bars(spread: Spread) -> list[tuple[str, float]]:
    """Runs of totals of one width, each with its chance."""
    chances = spread.chances()
    below = list(zip(chances, accumulate(chances.values()), strict=True))
    low = next(n for n, so_far in below if so_far > _TAIL)
    high = next(n for n, so_far in below if so_far >= 1 - _TAIL)
    widths = (step * 10**power for power in range(10) for step in (1, 2, 5))
    width = next(w for w in widths if high // w - low // w < _MOST_BARS)
    runs: dict[int, list[int]] = {run: [] for run in range(low // width, high // width + 1)}
    for total in chances:
        runs[min(max(total, low), high) // width].append(total)
    least, most = min(chances), max(chances)
    rows = []
    for run, totals in runs.items():
        first = least if run == low // width else run * width
        last = most if run == high // width else (run + 1) * width - 1
        rows.append(
            (str(first) if first == last else f"{first} to {last}", sum(chances[n] for n in totals))
        )
    return rows


def contest_lines(contest: Contest, rules: Ruleset) -> Iterator[str]:
    chances = contest.outcomes.chances()
    parts = ", ".join(f"{word} {percent(chances.get(n, 0))}" for n, word in enumerate(OUTCOMES))
    margin = "" if contest.margin is None else f" (each +/- {max(contest.margin, 0.001):.1%})"
    yield f"If the hole ended now: {parts}{margin}."
    if rules.play.has_ender:
        score = figure(contest.as_ender.mean, contest.as_ender.margin)
        yield f"Expected score as the player who {ending_verb(rules)}: {score}."


def caveats(found: Outlook, rules: Ruleset) -> Iterator[str]:
    flatters = " That flatters you: the others get another turn." * rules.play.extra_turn
    if rules.play.ends in ("knock", "call") and not flatters:
        flatters = " That flatters you: the others know some of their cards."
    decks = counted(found.decks, "deck")
    yield f"This assumes that hidden cards are random, from {decks}, and nobody plays on.{flatters}"
    margins = [
        found.spread.margin,
        found.contest and found.contest.margin,
        *(o.margin for o in found.options),
    ]
    if any(margin is not None for margin in margins):
        yield f"Figures with +/- are from a sample of {SAMPLE_SIZE:,} deals, with their 95% margin."
