"""What a change did to a game."""

from collections.abc import Iterator
from itertools import takewhile

from golfcli.cards.card import describe_ranks
from golfcli.game.model import Game
from golfcli.game.period import shown_date
from golfcli.game.standings import CountedHole, standings
from golfcli.prose.results.outcome import announce
from golfcli.prose.rules.game import game_length
from golfcli.prose.rules.names import ending_verb
from golfcli.rules.change import same_play
from golfcli.rules.model import Ruleset
from golfcli.text.english import listing, plural_of


def hole_outcome(row: CountedHole, rules: Ruleset) -> str:
    result = row.result
    ended = f"{result.hole.ender} {ending_verb(rules, past=True)}. " if result.hole.ender else ""
    return ended + announce(result.winners, "it", result.decided_by, rules)


def score_changes(before: Game, after: Game) -> Iterator[str]:
    """A line for each hole whose scores differ."""
    old, new = standings(before), standings(after)
    for number in range(1, min(len(before.holes), len(after.holes)) + 1):
        was, now = old.row(number).scores, new.row(number).scores
        moves = [f"{p} {was[p]} to {now[p]}" for p in now if p in was and was[p] != now[p]]
        if moves:
            yield f"Hole {number}: {', '.join(moves)}"


def effects_of_new_rules(before: Game, after: Game) -> Iterator[str]:
    yield from list(score_changes(before, after)) or ["No score changed."]
    was, now = game_length(before.rules), game_length(after.rules)
    if was != now:
        yield f"The game's length changes from {was} to {now}."
    yield from _unchanged_entries(after)


def _unchanged_entries(game: Game) -> Iterator[str]:
    """Name the entries that new card values and matches could not change."""
    final = [number for number, hole in enumerate(game.holes, 1) if hole.final]
    parts = []
    for player in game.players:
        totalled = []
        for number, hole in enumerate(game.holes, 1):
            entry = hole.entries.get(player)
            if entry and not entry.score and not hole.final:
                totalled.append(number)
        if totalled:
            parts.append(f"{player}, {_holes(totalled)}")
    if parts:
        which = "; ".join(parts)
        yield f"These hands were given as numbers, not cards, so they could not change: {which}."
    if final:
        yield f"Imported scores are final: {_holes(final)}."


def _holes(numbers: list[int]) -> str:
    return f"{plural_of('hole', len(numbers))} {describe_ranks(map(str, numbers))}"


def differences(before: Game, after: Game) -> Iterator[str]:
    """Whatever tells two versions of a game apart."""
    if before.id != after.id:
        when = shown_date(after) or "before"
        yield f"This is now the game of {when}, with {listing(after.players)}."
        return
    if before.date and before.date != after.date:
        yield f"The date is {shown_date(after) or 'not known'}."
    if before.players != after.players:
        yield f"The players are {listing(after.players)}."
    if not same_play(before.rules, after.rules):
        yield f"The rules are {after.rules.full_title}, {game_length(after.rules)}."
    if len(before.holes) == len(after.holes):
        yield from score_changes(before, after)
    else:
        where = "back on" if len(after.holes) > len(before.holes) else "off"
        yield f"Hole {_first_to_differ(before, after)} is {where} the scorecard."


def _first_to_differ(one: Game, other: Game) -> int:
    """The number of the first hole that two games do not share."""
    pairs = zip(one.holes, other.holes, strict=False)
    shared = takewhile(lambda pair: pair[0].entries == pair[1].entries, pairs)
    return len(list(shared)) + 1
