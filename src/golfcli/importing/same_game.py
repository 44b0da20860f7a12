"""Telling a corrected game from another evening's. A game is replaced only on evidence."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from golfcli.game.model import Game
from golfcli.game.past import Kept
from golfcli.game.players import name_key
from golfcli.importing.versions import Scores, day_in, forms_of, scores_in
from golfcli.text.dates import Day

_HALF = 0.5
_FEWEST_TO_AGREE = 3  # since one or two scores are often equal by chance


class _Marks(NamedTuple):
    """What a game is known by. One that has been corrected is also known as it was imported."""

    game: Game
    scores: list[Scores]
    days: list[Day]
    players: set[str]


def _marks(game: Game) -> _Marks:
    forms = forms_of(game)
    return _Marks(
        game=game,
        scores=list(set(map(scores_in, forms))),
        days=list(set(filter(None, map(day_in, forms)))),
        players={name_key(player) for form in forms for player in form.players},
    )


class Likenesses(NamedTuple):
    """The kept games that a sheet's games have to do with, by their place in the sheet."""

    same: dict[int, Kept]  # of which each is a version
    similar: dict[int, Kept]  # of which each may be, with too little to show it
    equal: dict[int, Kept]  # another game, that happens to have the same scores


def match_games(games: Sequence[Game], season: Sequence[Kept]) -> Likenesses:
    played = [kept for kept in season if kept.game.holes]
    played.sort(key=lambda kept: (kept.game.dropped, kept.game.started))
    pairing = _Pairing(list(map(_marks, games)), [_marks(kept.game) for kept in played])
    equal = pairing.pair_the_equal()
    similar = pairing.pair_the_corrected()
    return Likenesses(
        *(
            {place: played[old] for place, old in pairs.items()}
            for pairs in (pairing.pairs, similar, equal)
        )
    )


class _Pairing:
    """Pairs each new game with at most one old one. Both are given by their place in a list."""

    def __init__(self, news: list[_Marks], olds: list[_Marks]) -> None:
        self._news, self._olds = news, olds
        self.pairs: dict[int, int] = {}
        self._taken: set[int] = set()
        self._unchanged: dict[int, Game] = {}
        self._above: dict[str, set[str]] = defaultdict(set)  # each old game's neighbours, by id
        self._below: dict[str, set[str]] = defaultdict(set)
        for game in (marks.game for marks in olds):
            if game.source:
                self._note_neighbours(game.source.above, game.id)
                self._note_neighbours(game.id, game.source.below)

    def _note_neighbours(self, upper: str, lower: str) -> None:
        if upper and lower:
            self._above[lower].add(upper)
            self._below[upper].add(lower)

    def _pair(self, new: int, old: int) -> bool:
        if new in self.pairs or old in self._taken:
            return False
        self.pairs[new] = old
        self._taken.add(old)
        return True

    def pair_the_equal(self) -> dict[int, int]:
        """Pair the games that agree score for score. Returns those that are others all the same."""
        by_scores = defaultdict(list)
        for old, marks in enumerate(self._olds):
            for scores in marks.scores:
                by_scores[scores].append(old)
        twins = [
            (new, old)
            for new, marks in enumerate(self._news)
            for old in by_scores.get(marks.scores[0], ())
        ]
        twins.sort(key=lambda twin: not _is_named_alike(self._news[twin[0]], self._olds[twin[1]]))
        for new, old in twins:
            if not _are_two_games(self._news[new], self._olds[old]) and self._pair(new, old):
                self._unchanged[new] = self._olds[old].game
        counting = {old for old, marks in enumerate(self._olds) if not marks.game.dropped}
        strangers = counting - self._taken
        return {new: old for new, old in twins if new not in self.pairs and old in strangers}

    def pair_the_corrected(self) -> dict[int, int]:
        """Pair the games that evidence shows to be one. Returns those that are merely alike."""
        proved, suspected = [], []
        for new, old in self._open_pairs():
            one, other = self._news[new], self._olds[old]
            share, count = _agreement(one, other)
            neighbours = self._neighbours_in_place(new, other.game)
            is_in_its_place = bool(neighbours) and all(neighbours)
            same_day = _is_same_day(one, other)
            if _is_same_file(one.game, other.game) and (
                same_day or is_in_its_place or _has_same_text(one.game, other.game)
            ):
                proved.append((0, -share, new, old))
            elif (share >= _HALF and count >= _FEWEST_TO_AGREE) or _is_continued(one, other):
                proved.append((1, -share, new, old))
            elif same_day or share >= _HALF or any(neighbours):
                suspected.append((-share, new, old))
        for *_, new, old in sorted(proved):  # the most alike go first
            self._pair(new, old)
        similar: dict[int, int] = {}
        for _, new, old in sorted(suspected):
            if new not in self.pairs and old not in self._taken:
                similar.setdefault(new, old)
        return similar

    def _open_pairs(self) -> Iterator[tuple[int, int]]:
        news = [new for new in range(len(self._news)) if new not in self.pairs]
        olds = [old for old, marks in enumerate(self._olds) if not marks.game.dropped]
        for new, old in product(news, [old for old in olds if old not in self._taken]):
            if not _are_two_games(self._news[new], self._olds[old]):
                yield new, old

    def _neighbours_in_place(self, new: int, old: Game) -> list[bool]:
        """For each side on which the old game had a neighbour, whether that is there unchanged.

        That the other games are unchanged is not enough: a sheet may drop its oldest as it grows.
        """
        above, below = self._unchanged.get(new - 1), self._unchanged.get(new + 1)
        if old.source is None:  # format 3 did not record its neighbours, but a label will do
            has_same_label = old.label and old.label == self._news[new].game.label
            return [True] if has_same_label and (above or below) else []
        found = []
        for neighbour, ids in ((above, self._above[old.id]), (below, self._below[old.id])):
            if ids:
                found.append(neighbour is not None and neighbour.id in ids)
        return found


def _are_two_games(new: _Marks, old: _Marks) -> bool:
    labels = name_key(new.game.label), name_key(old.game.label)
    if all(labels) and labels[0] != labels[1]:
        return True
    if new.days and old.days and not _is_same_day(new, old):
        return True
    return new.players.isdisjoint(old.players)


def _is_same_day(new: _Marks, old: _Marks) -> bool:
    for day, other in product(new.days, old.days):
        # Where neither is clear, 05/01 is still not 01/05, whichever way both are meant.
        one_is_clear = day.is_clear or other.is_clear
        if day == other or (one_is_clear and not set(day).isdisjoint(other)):
            return True
    return False


def _is_named_alike(new: _Marks, old: _Marks) -> bool:
    return new.game.label == old.game.label and new.days == old.days[: len(new.days)]


def _agreement(new: _Marks, old: _Marks) -> tuple[float, int]:
    """The share of their scores on which two games agree, and the number of those."""
    [scores] = new.scores
    counts = [(len(scores & other), len(scores) + len(other)) for other in old.scores]
    return max((2 * agreeing / in_all, agreeing) for agreeing, in_all in counts)


def _is_same_file(new: Game, old: Game) -> bool:
    if not old.sheet:  # format 2 did not record it, but made each id from the sheet
        return new.id == old.id
    return name_key(new.sheet) == name_key(old.sheet)


def _has_same_text(new: Game, old: Game) -> bool:
    return bool(new.source and old.source and new.source.digest == old.source.digest)


def _is_continued(new: _Marks, old: _Marks) -> bool:
    """Whether the same file has the old game whole, and then more holes."""
    [scores] = new.scores
    return _is_same_file(new.game, old.game) and any(other < scores for other in old.scores)
