"""A game as its sheet gave it and as it is now, and what a new reading of that sheet changes."""

from collections.abc import Sequence

from golfcli.game.edit import rename_players
from golfcli.game.model import Game, Source
from golfcli.game.period import day_of
from golfcli.game.players import name_key
from golfcli.game.standings import standings
from golfcli.text.dates import Day, stored_days

Scores = frozenset[tuple[int, str, int]]  # each as its hole's place, its player and its number


def as_it_stands(game: Game) -> Source:
    """What a sheet of this game would hold today."""
    rows = standings(game).rows
    day = written_day(game)
    length = "totals" if game.totals_only else str(game.rules.game.holes)
    return Source(
        digest="",
        date=game.date if day else "",
        day=str(day) if day and day.is_clear else "",
        rules=" ".join([game.rules.name, *game.rules.changes, length]),
        players=game.players,
        scores=tuple(tuple(map(row.scores.get, game.players)) for row in rows),
    )


def written_day(game: Game) -> Day | None:
    """The game's day, unless its date is only that of its import."""
    is_day_of_import = game.sheet and game.date and game.started.startswith(game.date)
    was_on_the_sheet = game.source.date == game.date if game.source else game.ended
    return None if is_day_of_import and not was_on_the_sheet else day_of(game)


def day_in(source: Source) -> Day | None:
    text = source.day or source.date
    return stored_days([text])[text]


def scores_in(source: Source) -> Scores:
    return frozenset(
        (hole, name_key(player), score)
        for hole, row in enumerate(source.scores)
        for player, score in zip(source.players, row, strict=False)
        if score is not None
    )


def forms_of(game: Game) -> list[Source]:
    """The game as it is now, and as it was imported, if that is known."""
    return [as_it_stands(game), *([game.source] if game.source else [])]


def brings_nothing_new(new: Source, forms: Sequence[Source]) -> bool:
    """Whether a sheet has only what the game holds, or what it held before it was corrected."""
    gives_it_a_day = day_in(new) and not any(map(day_in, forms))
    is_known = any(scores_in(new) == scores_in(old) and new.rules == old.rules for old in forms)
    return is_known and not gives_it_a_day


def in_place_of(old: Game, new: Game) -> Game:
    """The new version, with each later correction to whatever the sheet has not changed."""
    was, now = old.source, new.source
    game = new._replace(id=old.id, revision=old.revision + 1, started=old.started)
    if now and (not new.date or (was and was.date == now.date)):
        game = game._replace(date=old.date)
        if was:
            game = game._replace(source=now._replace(date=was.date, day=was.day))
    if not (was and now and was.players == now.players and len(old.players) == len(was.players)):
        return game
    game = rename_players(game, old.players)
    if len(old.holes) < len(was.scores):  # one was taken off, so the rest may have moved
        return game
    holes = list(game.holes)
    for place, (row_was, row_now) in enumerate(zip(was.scores, now.scores, strict=False)):
        if row_was == row_now:
            holes[place] = old.holes[place]
    return game._replace(holes=tuple(holes))


def has_only_grown(old: Game, new: Game) -> bool:
    """Whether the new version has more holes, and loses nothing of the old one."""
    were_played_here = not all(hole.final for hole in old.holes)
    has_same_rules = old.rules.full_title == new.rules.full_title
    is_longer = len(new.holes) > len(old.holes)
    keeps_every_score = scores_in(as_it_stands(old)) < scores_in(as_it_stands(new))
    return is_longer and keeps_every_score and has_same_rules and not were_played_here
