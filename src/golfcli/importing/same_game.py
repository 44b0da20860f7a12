"""Telling a corrected sheet from the same file used again for another evening."""

from collections.abc import Iterator, Sequence
from datetime import date

from golfcli.game.model import Game
from golfcli.game.past import Kept
from golfcli.game.players import name_key
from golfcli.game.standings import standings
from golfcli.text.dates import find_day

_Scores = frozenset[tuple[int, str, int]]  # each as its hole, its player and its number
_ENOUGH = 0.5  # the share of scores on which two versions of a game agree


def _scores(game: Game) -> _Scores:
    return frozenset(
        (number, name_key(player), score)
        for number, row in enumerate(standings(game).rows)
        for player, score in row.scores.items()
    )


def _agreement(first: _Scores, second: _Scores) -> float:
    return 2 * len(first & second) / (len(first) + len(second))


def with_the_same_scores(game: Game, season: Sequence[Kept]) -> Iterator[Kept]:
    scores = None
    for kept in season:
        if len(kept.game.holes) == len(game.holes) and _may_share_a_score(game, kept.game):
            scores = scores or _scores(game)
            if _scores(kept.game) == scores:
                yield kept


def _may_share_a_score(imported: Game, other: Game) -> bool:
    """A quick test that spares most of a long season the slow one."""
    if not other.holes[0].final:
        return True
    return [*imported.holes[0].entries.values()] == [*other.holes[0].entries.values()]


def _meanings(written: str) -> set[date | str]:
    """The days that a date may mean; or its own text, if it is not a whole date."""
    return set(find_day(written) or [name_key(written)])


def _is_same_day(first: str, second: str) -> bool:
    day, other = find_day(first), find_day(second)
    if day and other and not (day.is_clear or other.is_clear):
        return day == other  # 05/01 is not 01/05, whichever way both are meant
    return not _meanings(first).isdisjoint(_meanings(second))


def _has_a_written_date(game: Game) -> bool:
    """Whether its date came from the sheet. A game still in play is given the day of its import."""
    return bool(game.date) and (game.ended or not game.started.startswith(game.date))


def _is_version_of(new: Game, old: Game, agreement: float) -> bool:
    is_same_sheet = name_key(new.sheet) == name_key(old.sheet)
    if new.id == old.id and (agreement == 1 or not old.sheet):
        return True  # its file has been renamed, or format 2 did not record the name
    are_dated = new.date and _has_a_written_date(old)
    if are_dated and not _is_same_day(new.date, old.date):
        return False
    # A card of one game has no label to tell it from the evening's next, so its scores must.
    if are_dated and is_same_sheet and new.ended and old.ended:
        return name_key(new.label) == name_key(old.label)
    could_be_same_sheet = is_same_sheet or (not old.sheet and new.rules.name == old.rules.name)
    return could_be_same_sheet and agreement >= _ENOUGH


def earlier_versions(games: Sequence[Game], season: Sequence[Kept]) -> dict[int, Kept]:
    """The kept game that each of a sheet's games is a version of, by its place in the sheet.

    The most alike are paired first, so that no kept game is replaced twice.
    """
    imported = [kept for kept in season if kept.game.holes and kept.game.holes[0].final]
    if not imported:
        return {}
    olds = [(old, _scores(old), _meanings(old.date)) for old, *_ in imported]
    pairs = []
    for place, game in enumerate(games):
        scores, days = _scores(game), _meanings(game.date) - {""}
        for old_place, (old, old_scores, old_days) in enumerate(olds):
            agreement = _agreement(scores, old_scores)
            is_candidate = agreement >= _ENOUGH or game.id == old.id or days & old_days
            if is_candidate and _is_version_of(game, old, agreement):
                pairs.append((-agreement, game.label != old.label, place, old_place))
    found: dict[int, Kept] = {}
    taken = set()
    for *_, place, old_place in sorted(pairs):
        if place not in found and old_place not in taken:
            found[place] = imported[old_place]
            taken.add(old_place)
    return found
