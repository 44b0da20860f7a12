"""A sheet and its games. They are compared as the sheet had them, and only for equality."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from golfcli.game.model import Game, Source
from golfcli.game.past import Kept
from golfcli.game.period import day_of
from golfcli.game.players import name_key
from golfcli.game.standings import standings
from golfcli.importing.sheets import Sheets
from golfcli.storage.journal import digest
from golfcli.text.dates import date_in


def as_it_stands(game: Game) -> Source:
    """What a sheet of this game would hold today."""
    # A game that was imported with no date was given that of its import.
    is_day_of_import = game.sheet and not game.ended and game.started.startswith(game.date)
    day = None if is_day_of_import else day_of(game)
    length = "totals" if game.totals_only else str(game.rules.game.holes)
    return Source(
        date=game.date if day else "",
        day=str(day or ""),
        rules=" ".join([game.rules.name, *game.rules.changes, length]),
        players=game.players,
        scores=tuple(tuple(map(row.scores.get, game.players)) for row in standings(game).rows),
    )


def source_of(game: Game) -> Source:
    return game.source or as_it_stands(game)


def _scores(source: Source) -> list[tuple[int, int, int]]:
    """Each score, with its hole and its seat."""
    return [
        (hole, seat, score)
        for hole, row in enumerate(source.scores)
        for seat, score in enumerate(row)
        if score is not None
    ]


def mark(source: Source, length: object = None) -> str:
    """What equal games share, after the number of their holes. The order of seats is not in it.

    The length is the one that the import asked for, since a game's own grows with its sheet.
    """
    players = dict(enumerate(source.players))
    scores = sorted((hole, players.get(seat, ""), score) for hole, seat, score in _scores(source))
    rules, _, last_word = source.rules.rpartition(" ")
    facts = source.day, rules, last_word == "totals", length, scores
    return f"{len(source.scores)} {digest(repr(facts).encode())}"


class Comparison(NamedTuple):
    """A sheet's games, by their places in it, against those that it owned."""

    held: dict[int, Kept]
    grown: dict[int, Kept]
    gone: list[Kept]


def compare(
    games: Sequence[Game], length: object, name: str, sheets: Sheets, season: Sequence[Kept]
) -> Comparison:
    owned = sheets[name].games if name in sheets else {}
    sources = list(map(source_of, games))
    pool: dict[str, list[Kept]] = defaultdict(list)
    for kept in sorted(season, key=lambda kept: kept.game.dropped):
        if kept.game.id in owned:
            pool[owned[kept.game.id]].append(kept)
    for kept, source in _from_earlier_releases(name, sources, sheets, season):
        pool[mark(source, length)].append(kept)
    held, grown = {}, {}
    for place, source in enumerate(sources):
        if equal := pool.get(mark(source, length)):
            held[place] = equal.pop(0)
    lengths = {len(source_of(kept.game).scores) for left in pool.values() for kept in left}
    for place in sorted(set(range(len(games))) - set(held)):
        for holes in sorted(lengths, reverse=True):
            start = sources[place]._replace(scores=sources[place].scores[:holes])
            shorter = pool.get(mark(start, length))
            if shorter and _is_untouched(shorter[0].game, start):
                grown[place] = shorter.pop(0)
                break
    left = [kept for each in pool.values() for kept in each if kept.game.id in owned]
    return Comparison(held, grown, sorted(left, key=lambda kept: kept.game.started))


def _from_earlier_releases(
    name: str, sources: Sequence[Source], sheets: Sheets, season: Sequence[Kept]
) -> Iterator[tuple[Kept, Source]]:
    """The games that came from a sheet of this name before any owned them, as it had them."""
    known = {game for record in sheets.values() for game in [*record.games, *record.former]}
    days = {source.date: source.day for source in sources}  # which were not always settled then
    for kept in season:
        if name and kept.game.sheet == name and kept.game.id not in known:
            source = source_of(kept.game)
            yield kept, source._replace(day=days.get(date_in(source.date), source.day))


def _is_untouched(game: Game, source: Source) -> bool:
    is_same = mark(as_it_stands(game)._replace(day=source.day)) == mark(source)
    return is_same and not game.dropped and all(hole.final for hole in game.holes)


class Likenesses(NamedTuple):
    """New games, by their places in their sheet, against those that it does not own."""

    same: dict[int, Kept]  # equal, and of a stated day
    alike: dict[int, Kept]  # which is a reason to ask, and no more


def likenesses(new: dict[int, Game], others: Sequence[Kept]) -> Likenesses:
    sources = [source_of(kept.game) for kept in others]
    by_mark: dict[str, list[int]] = defaultdict(list)
    for other, source in enumerate(sources):
        by_mark[mark(source)].append(other)
    same = {}
    for place, game in new.items():
        if source_of(game).day and (equal := by_mark.get(mark(source_of(game)))):
            same[place] = equal.pop(0)
    index: dict[object, list[int]] = defaultdict(list)
    for other in sorted(set(range(len(others))) - set(same.values())):
        for key in [*_scores(sources[other]), *_evenings(sources[other])]:
            index[key].append(other)
    alike = {}
    for place in sorted(set(new) - set(same)):
        source = source_of(new[place])
        found = [other for key in _evenings(source) for other in index[key]]
        agreeing = Counter(other for key in _scores(source) for other in index[key])
        for other, count in agreeing.most_common(1):
            if 2 * count > min(len(_scores(source)), len(_scores(sources[other]))):
                found.insert(0, other)
        if found:
            alike[place] = others[found[0]]
    return Likenesses({place: others[other] for place, other in same.items()}, alike)


def _evenings(source: Source) -> list[tuple[str, str]]:
    """Each player, with the day on which they played."""
    return [(source.day, name_key(player)) for player in source.players if source.day]
