"""Who played: telling players from the figures that a sheet works out beside them."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.game.players import called
from golfcli.importing.tally import Remarks, Tally
from golfcli.reading.table.cells import MISSED_MARK, is_score
from golfcli.reading.vocabulary import DERIVED, TOTALS, read_heading
from golfcli.rules.model import Ruleset
from golfcli.scoring.bounds import total_range
from golfcli.text.english import listing, quoted, suggest
from golfcli.text.numbers import read_number

_Series = list[int]  # a number for each hole
_MOST_CANDIDATES = 4 * limits.PLAYERS
_FAR_BEYOND = 10  # times the highest hand, which no penalty comes near


def only_named(tallies: Sequence[Tally], named: Sequence[str], remarks: Remarks) -> list[Tally]:
    """The games with only the players that the user has named."""
    everyone = list(dict.fromkeys(player for tally in tallies for player in tally.players))
    for name in named:
        if not called(name, everyone):
            hint = suggest(name, everyone, f"it has {listing(everyone)}")
            raise GolfError(f"the sheet has no scores for {quoted(name)}", hint)
    chosen = {player for name in named for player in called(name, everyone)}
    remarks.left_out += [quoted(player) for player in everyone if player not in chosen]
    return [t._replace(players=[p for p in t.players if p in chosen]) for t in tallies]


def likely_players(tally: Tally, rules: Ruleset, remarks: Remarks) -> Tally:
    """The game without the figures that are plainly not players. Doubtful ones stay."""
    if len(tally.players) > _MOST_CANDIDATES:
        raise GolfError(
            f"Golf takes 2 to {limits.PLAYERS} players, not {len(tally.players):,}",
            "check the sheet's shape",
        )
    players = [player for player in tally.players if not _is_about_another(player, tally.players)]
    remarks.left_out += [quoted(player) for player in tally.players if player not in players]
    series = {player: found for player in players if (found := _series(tally, player))}
    for player in reversed(list(series)):
        words = set(read_heading(player).words)
        for kind in _derivations(player, series):
            if words & DERIVED[kind]:
                remarks.doubts.append(f"{quoted(player)} is the {kind} of others, and is left out")
                players.remove(player)
                del series[player]
                break
    remarks.doubts += list(_doubts(series, rules))[:1]
    return tally._replace(players=players)


def _is_about_another(heading: str, headings: Sequence[str]) -> bool:
    """Whether a heading is a player's name and a word more, as "Ann total" and "Ann phase" are."""
    words = read_heading(heading).words
    everyone = {read_heading(other).words for other in headings}
    if len(words) > 1 and words[0] in TOTALS and words[1:] in everyone:
        return True
    for length in range(1, len(words)):
        owner, extra = words[:length], words[length:]
        if owner in everyone and not extra[-1].isdecimal():
            sharing = [other for other in everyone if (*other, *extra) in everyone]
            return bool(TOTALS & set(extra)) or len(sharing) > 1
    return False


def _series(tally: Tally, player: str) -> _Series | None:
    """A player's number for every hole. None if any is missing."""
    rows = [row for row in tally.rows if row.kind == "hole"]
    rows = rows or [row for row in tally.rows if row.kind == "blank"]
    cells = [row.cells.get(player, "") for row in rows if any(row.cells.values())]
    if not cells or not all(map(is_score, cells)):
        return None
    try:
        return [read_number(cell.removesuffix(MISSED_MARK)) for cell in cells]
    except GolfError:  # which is reported with its hole, later
        return None


def _derivations(player: str, series: dict[str, _Series]) -> Iterator[str]:
    """The ways in which a player's numbers could have been worked out from the others'."""
    own = series[player]
    others = [numbers for name, numbers in series.items() if name != player]
    # Other worked-out figures would spoil a sum, so those with such a heading are passed over.
    plain = [
        numbers for name, numbers in series.items() if name != player and not _sounds_derived(name)
    ]
    if len(others) < 2:
        return
    for kind, work_out in (("sum", sum), ("least", min), ("greatest", max)):
        for some in (others, plain):
            if len(some) > 1 and own == [work_out(hole) for hole in zip(*some, strict=True)]:
                yield kind
    if len(own) > 1 and any(own == list(accumulate(numbers)) for numbers in others):
        yield "running sum"
    for first, second in combinations(others, 2):
        if abs(own[0]) == abs(first[0] - second[0]):
            gaps = [a - b for a, b in zip(first, second, strict=True)]
            if own in (gaps, [-gap for gap in gaps], [abs(gap) for gap in gaps]):
                yield "difference"


def _sounds_derived(heading: str) -> bool:
    return any(set(read_heading(heading).words) & words for words in DERIVED.values())


def _doubts(series: dict[str, _Series], rules: Ruleset) -> Iterator[str]:
    fix = "if it is not one, name the players with --players"
    reach = total_range(rules)
    for player in reversed(list(series)):
        numbers = series[player]
        kind = next(_derivations(player, series), None)
        # In a single hole, someone is always the least, and a difference is often a coincidence.
        if kind and (len(numbers) > 1 or (kind == "sum" and len(series) > 3)):
            yield f"{quoted(player)} is read as a player, but is the {kind} of others; {fix}"
        elif reach and min(numbers) > _FAR_BEYOND * reach[1]:
            yield f"{quoted(player)} is read as a player, but is too high for a score; {fix}"
        elif read_heading(player).role in ("total", "score"):
            yield f"{quoted(player)} is read as a player; {fix}"
