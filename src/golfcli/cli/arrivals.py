"""Saving what an import has read, and saying what it does to the season."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from golfcli.cli import options
from golfcli.cli.announce import show_change, show_started
from golfcli.cli.errors import after_saving, tell, tell_notes
from golfcli.cli.past_games import either_can_go, game_command
from golfcli.errors import GameExistsError, PastGameExistsError
from golfcli.game.past import Kept, whole_season
from golfcli.game.period import in_order
from golfcli.game.records import changing_the_season, save_games
from golfcli.game.store import as_started, create_game
from golfcli.importing.arrival import Arrival, plan_arrivals
from golfcli.importing.scorecard import Imported
from golfcli.output.reports import Change, ImportedGames
from golfcli.prose.results.season import old_beside_new
from golfcli.text.english import counted, listing


class Taking(NamedTuple):
    """How the games are to be taken in."""

    file: Path
    dry_run: bool
    force: bool
    as_json: bool


def take_past_games(found: Imported, how: Taking) -> None:
    """Save all the games of a sheet, or none."""
    details = found.report
    with nullcontext() if how.dry_run else changing_the_season(how.file):
        season = whole_season(how.file)
        arrivals = plan_arrivals(how.file, found.games, season)
        _check_force(arrivals, how)
        copies: dict[Path, Path] = {}
        if not how.dry_run:
            changed = {each.path: each.game for each in arrivals if each.outcome != "unchanged"}
            copies, notes = save_games(how.file, changed, keep_copies=True)
            tell_notes(*notes)
    for arrival in arrivals:
        details += _story(arrival, how, copies.get(arrival.path))
    _warn_of_likenesses(arrivals, season, how)
    imported = ImportedGames(arrivals, not how.dry_run, details)
    with after_saving("each game"):
        print(options.chosen_format(as_json=how.as_json).imported(imported), end="")


def take_current_game(found: Imported, how: Taking) -> None:
    """Make a sheet's one game the current one.

    A past version of it keeps its own file, and no longer counts because its revision is lower.
    """
    file, season = how.file, whole_season(how.file)
    [arrival] = plan_arrivals(file, found.games, season)
    [read], game = found.games, as_started(arrival.game)
    details = [f"Read {counted(len(read.holes), 'hole')} for {listing(read.players)}."]
    details += found.report
    _check_force([arrival], how)
    if arrival.outcome == "unchanged":
        details.append(f"The season has this game already, in {arrival.path}. It counts once.")
    is_there = arrival.outcome == "unchanged" and (arrival.path == file or game.dropped)
    if how.dry_run or is_there:
        headline = "Nothing is saved by this dry run" if how.dry_run else "The game is unchanged"
        _warn_of_likenesses([arrival._replace(game=game)], season, how)
        show_change(Change(arrival.game, headline, [*details, *_story(arrival, how)]), how.as_json)
        return
    is_its_next_version = arrival.path == file
    if file.exists() and not (how.force or is_its_next_version):
        raise GameExistsError(f"there is already a game at {file}", "choose another path")
    if arrival.outcome == "added" and season:
        details.append("It is added to the season, and replaces no game.")
    game, displaced = create_game(file, game, force=True)
    copy = displaced.archived if is_its_next_version else arrival.path
    _warn_of_likenesses([arrival._replace(game=game)], season, how)
    if is_its_next_version:
        displaced = displaced._replace(archived=None)  # which the story tells of
    show_started(game, file, displaced, how.as_json, [*details, *_story(arrival, how, copy)])


def _check_force(arrivals: Sequence[Arrival], how: Taking) -> None:
    """Refuse to replace a game unasked, and show what would be replaced."""
    olds = [(each.replaces, each.game) for each in arrivals if each.replaces and each.needs_force]
    if how.force or how.dry_run or not olds:
        return
    for old, new in olds:
        for line in old_beside_new(old.game, new):
            tell("note", line)
    raise PastGameExistsError(
        f"this sheet changes {counted(len(olds), 'game')} that the season has already",
        "nothing was saved",
    )


def _story(arrival: Arrival, how: Taking, copy: Path | None = None) -> Iterator[str]:
    """What there is to say of a game, beyond its outcome. `copy` holds what it replaced."""
    if arrival.game.dropped:
        yield "This game was dropped, and stays out of the season. To put it back:"
        yield game_command(how.file, "restore", arrival.path)
    if arrival.equals and not arrival.resembles:
        yield f"The same scores are already kept in {arrival.equals.path}; both games count."
        yield "If they are one game, golf game drop takes either out."
    if old := arrival.replaces:
        forced = ", with --force," if arrival.needs_force else ""
        replaces = f"would{forced} replace" if how.dry_run else "replaces"
        yield f"This {replaces} the game in {old.path}."
        yield from old_beside_new(old.game, arrival.game)
        if copy and arrival.needs_force:
            yield "The old game is kept. To bring it back:"
            yield game_command(how.file, "restore", copy)


def _warn_of_likenesses(arrivals: Sequence[Arrival], season: Sequence[Kept], how: Taking) -> None:
    """Name each pair of games that may be one, by the numbers that they have after the import."""
    pairs = [(each.game.id, each.resembles.game.id) for each in arrivals if each.resembles]
    if not pairs:
        return
    after = {kept.game.id: kept for kept in season}
    after |= {each.game.id: Kept(each.game, each.path) for each in arrivals}
    numbered = {kept.game.id: kept for kept in in_order(list(after.values()))[0]}
    for new, old in pairs:
        warning = either_can_go(how.file, numbered[new], numbered[old])
        tell("warning", f"once imported, {warning}" if how.dry_run else warning)
