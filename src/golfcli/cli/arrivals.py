"""Taking a sheet's games into the season, and asking before any goes or may count twice."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from golfcli.cli.system import shell_quoted
from golfcli.game.model import Game
from golfcli.game.past import Kept, sound_season
from golfcli.game.period import in_order
from golfcli.game.records import drop_game
from golfcli.game.store import Changes, new_id, timestamp
from golfcli.importing.owning import Comparison, compare, likenesses, mark, source_of
from golfcli.importing.scorecard import Imported
from golfcli.importing.sheets import SheetRecord, read_sheets, sheets_content, sheets_file
from golfcli.output.reports import Arrival
from golfcli.prose.results.season import in_a_line, old_beside_new
from golfcli.questions import Choice, Question, ask
from golfcli.text.english import counted

_MOST_SHOWN = 12  # games, in each list of a question


class Taking(NamedTuple):
    """What the flags say of games that the season has already."""

    replace: bool
    add: bool
    force: bool


class Arrivals:
    """The season, as the sheets of one command change it."""

    def __init__(self, changes: Changes, how: Taking) -> None:
        self._changes, self._how = changes, how
        self._season = {kept.game.id: kept for kept in sound_season(changes.file, how.force)}
        self._moment = datetime.now()
        self.sheets = read_sheets(changes.file)
        self.is_a_new_season = not self._season
        self.arrived: list[Arrival] = []
        self.dropped: list[Kept] = []
        self.put_aside: Path | None = None  # where the current game went

    def compare(self, name: str, found: Imported) -> Comparison:
        return compare(found.games, found.length, name, self.sheets, list(self._season.values()))

    def take(self, name: str, found: Imported) -> None:
        """`name` is empty for a sheet that has none, and so owns nothing."""
        held, grown, gone = self.compare(name, found)
        new = {n: game for n, game in enumerate(found.games) if n not in held and n not in grown}
        going = [kept for kept in gone if not kept.game.dropped]
        is_adding = self._how.add
        if going:
            self._let_go(name, going, list(new.values()))
            is_adding = False  # since --add answers one question
        own = {kept.game.id for kept in [*held.values(), *grown.values()]}
        others = [kept for kept in self._season.values() if kept.game.id not in own]
        same, alike = likenesses(new, in_order(others)[0])
        if alike and not is_adding:
            self._confirm_another({place: (new[place], old) for place, old in alike.items()})
        ids = {}
        for place, game in enumerate(found.games):
            if old := held.get(place) or same.get(place):
                arrival = Arrival(old.game, old.path, "unchanged")
            elif place in grown:
                arrival = self._grow(grown[place], game)
            else:
                arrival = self._add(game, is_past=found.are_past)
            self._season[arrival.game.id] = Kept(arrival.game, arrival.path)
            self.arrived.append(arrival)
            ids[arrival.game.id] = mark(source_of(game), found.length)
        if name:
            self._record(name, SheetRecord(found.answers, ids, [kept.game.id for kept in gone]))

    def _let_go(self, name: str, going: list[Kept], coming: list[Game]) -> None:
        if len(going) == len(coming) == 1:
            details = list(old_beside_new(going[0].game, coming[0]))
        else:
            details = _shown("Would go", [kept.game for kept in going]) + _shown(
                "Would come", coming
            )
        those = counted(len(going), "old game")
        choices = [
            Choice("replace", f"a season that matches the sheet, without the {those}"),
            Choice("add", f"a season that keeps the {those} too"),
        ]
        message = f"{name} no longer holds {counted(len(going), 'game')} that it held"
        question = Question(message, choices, "replace", details=details)
        if self._how.replace or (not self._how.add and ask(question) == "replace"):
            for kept in going:
                dropped = Kept(
                    kept.game._replace(dropped=True), drop_game(self._changes, kept.path)
                )
                self._season[kept.game.id] = dropped
                self.dropped.append(dropped)

    def _confirm_another(self, pairs: dict[int, tuple[Game, Kept]]) -> None:
        details = []
        for game, old in list(pairs.values())[:_MOST_SHOWN]:
            details += [f"New: {in_a_line(game)}", f"Old: {in_a_line(old.game)}"]
        _, first = next(iter(pairs.values()))
        ways = ["if a new game stands for an old one, take that out first with golf game drop"]
        for owner, record in self.sheets.items():
            if first.game.id in record.games:
                ways.insert(
                    0, f"if this is {owner} under a new name, add --as {shell_quoted(owner)}"
                )
        if self._how.add:
            ways = ["to keep both, give this sheet another name with --as", ways[-1]]
        message = f"the season may have {counted(len(pairs), 'game')} of this sheet already"
        topic = "" if self._how.add else "add"
        ask(Question(message, [Choice("add", "keeping both")], topic, "; or ".join(ways), details))

    def _grow(self, old: Kept, new: Game) -> Arrival:
        def grown(game: Game) -> Game:
            return new._replace(id=game.id, started=game.started, date=game.date)

        return Arrival(self._changes.change(old.path, grown)[1], old.path, "replaced")

    def _add(self, game: Game, *, is_past: bool) -> Arrival:
        self._moment += timedelta(microseconds=1)  # which keeps the sheet's order
        game_id = new_id() if game.id in self._season else game.id
        game = game._replace(id=game_id, started=timestamp(self._moment))
        if is_past:
            return Arrival(game, self._changes.add_past(game), "added")
        game, self.put_aside = self._changes.start(game, force=self._how.force)
        return Arrival(game, self._changes.file, "added")

    def _record(self, name: str, record: SheetRecord) -> None:
        if name in self.sheets:
            record.former.extend(self.sheets[name].former)
        for other in self.sheets.values():
            for game_id in record.games.keys() & other.games.keys():
                del other.games[game_id]
        self.sheets[name] = record
        self._changes.write(sheets_file(self._changes.file), sheets_content(self.sheets))


def _shown(heading: str, games: Sequence[Game]) -> list[str]:
    lines = [f"{heading}: {in_a_line(game)}" for game in games[:_MOST_SHOWN]]
    if len(games) > _MOST_SHOWN:
        lines.append(f"{heading}: {len(games) - _MOST_SHOWN:,} more")
    return lines
