"""The words and sums of a breakdown, whatever it is shown in."""

from collections.abc import Iterator

from golfcli.cards.card import plural
from golfcli.cards.layout import Layout
from golfcli.scoring.matches import Match
from golfcli.scoring.score import Bonus, Score
from golfcli.text.english import sentence, spelled


def describe_match(match: Match, layout: Layout) -> str:
    """Say what a match is and where it lies, such as "three 8s in row 1"."""
    column, row = divmod(match.spots[0], layout.height)
    last_column, last_row = divmod(match.spots[-1], layout.height)
    found = match.rule.shape.found.format(
        row=row + 1, column=column + 1, last_row=last_row + 1, last_column=last_column + 1
    )
    wild = f" ({spelled(match.wilds)} wild)" if match.wilds else ""
    return f"{spelled(len(match.spots))} {plural(match.rank)}{wild}{found}"


def bonus_reason(bonus: Bonus, layout: Layout) -> str:
    first, *others = bonus.matches
    if not others:
        return describe_match(first, layout)
    alike = all(match.rule.shape is first.rule.shape for match in others)
    what = first.rule.shape.plural if alike else "matches"
    return f"{spelled(len(bonus.matches))} {what} of {plural(first.rank)}"


def column_sums(score: Score) -> list[str]:
    """How each column comes to its score: "pair", or a sum such as "-2 + 5"."""
    whole = {match.spots for match in score.matches}
    sums = []
    for spots in score.layout.column_spots:
        first, *rest = points = [score.points[spot] for spot in spots]
        if tuple(spots) in whole and not any(points):
            sums.append("pair" if len(spots) == 2 else "match")
        else:
            terms = [f"- {-n}" if n < 0 else f"+ {n}" for n in rest]
            sums.append(" ".join([str(first), *terms]))
    return sums


def remarks(score: Score) -> Iterator[str]:
    """The matches that the sums do not show, and the bonuses."""
    columns = {tuple(spots) for spots in score.layout.column_spots}
    for match in score.matches:
        kept = any(score.points[spot] for spot in match.spots)
        if kept or match.wilds or not (match.spots in columns or match.rule.earns):
            outcome = "match, and keep their value" if kept else "cancel"
            yield sentence(f"{describe_match(match, score.layout)} {outcome}")
    for bonus in score.bonuses:
        yield f"Bonus for {bonus_reason(bonus, score.layout)}: {bonus.points}"
