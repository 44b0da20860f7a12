"""The format of a game file. Each format only adds keys to the last, so one reader opens all."""

from collections.abc import Sequence

import tomli_w

from golfcli import limits
from golfcli.cards.card import find_card
from golfcli.errors import GolfError, within
from golfcli.game.entries import Entry, hand_named, is_total, layout_entry, read_total, seat
from golfcli.game.hole import Hole, Missed, needs_ender, with_ender
from golfcli.game.model import Game, Source
from golfcli.game.players import NOBODY, check_players, find_player
from golfcli.notation.parse import parse_layout
from golfcli.rules.adjustments.steps import ender_matters
from golfcli.rules.model import Ruleset
from golfcli.rules.stored import game_rules, rules_data, with_game_keys
from golfcli.storage.schema import (
    Data,
    Many,
    Named,
    Table,
    Value,
    check,
    check_format,
    choice,
    expected,
    flag,
    number,
    read_text,
    text,
)
from golfcli.text.dates import read_date
from golfcli.text.normalise import read_integer

_FORMAT = 5
_HEADING = "# A golf scorecard. Each change rewrites this file, and does not keep comments.\n"
_AWAY, _SAT_OUT = "away", "sat out"
_NO_SCORE = "-"
_LAST_RULES: dict[str, Ruleset] = {}


def _read_name(found: object) -> str:
    if not isinstance(found, str):
        raise expected('a name in "quotes"', found)
    return found


def _read_hand(found: object) -> object:
    return found if isinstance(found, str) else number().read(found)


def _read_missed(found: object) -> Missed:
    if isinstance(found, str):
        return Missed(away=choice(_AWAY, _SAT_OUT).read(found) == _AWAY)
    return Missed(away=True, price=number().read(found))


def _read_day(found: object) -> str:
    return str(read_date(str(found)))


def _read_scores(found: object) -> tuple[int | None, ...]:
    words = read_text(found).split()
    return tuple(None if word == _NO_SCORE else read_integer(word) for word in words)


_NAME = Value(_read_name, required=True)
_HOLE = Table(
    {
        "ender": _NAME,
        "final": flag(),
        "winners": Many(_NAME),
        "out": Many(_NAME),
        "entries": Named(Value(_read_hand, required=True)),
        "missed": Named(Value(_read_missed, required=True)),
        "penalties": Named(number(required=True)),
    }
)
_SOURCE = Table(
    {
        "date": text(),
        "day": Value(_read_day),
        "rules": text(),
        "players": Many(_NAME),
        "scores": Many(Value(_read_scores, required=True)),
        **dict.fromkeys(["digest", "above", "below"], text()),  # which only format 4 has
    },
    optional=True,
)
_FILE = Table(
    {
        "format": number(required=True),
        "variant": text(required=True),
        "house": Many(text()),
        "players": Many(_NAME),
        "left": Many(_NAME),
        "ended": flag(),
        "id": text(),
        "date": Value(lambda found: read_text(str(found))),
        "started": Value(lambda found: read_text(str(found))),
        "revision": number(low=0, high=10**12),
        "own-length": flag(),
        "sheet": text(),
        "label": text(),
        "totals-only": flag(),
        "totals-of": number(low=0),
        "dropped": flag(),
        "imported": _SOURCE,
        "holes": Many(_HOLE),
        "rules": Value(lambda found: found, required=True),  # which rules/ checks
    }
)


def _filled(data: Data) -> Data:
    """The data without its empty and false values."""
    return {key: item for key, item in data.items() if item}


def _hole_to_toml(hole: Hole, players: Sequence[str]) -> str:
    """A [[holes]] block that is easy to edit, where tomli-w would squeeze it onto one line."""
    head = {
        "ender": hole.ender_given and (hole.ender or NOBODY),
        "final": hole.final,
        "winners": list(hole.winners),
        "out": [player for player in players if not hole.involves(player)],
    }
    tables = {
        "entries": {player: _entry_to_toml(entry) for player, entry in hole.entries.items()},
        "missed": {player: _missed_to_toml(missed) for player, missed in hole.missed.items()},
        "penalties": dict(hole.penalties),
    }
    text = f"[[holes]]\n{tomli_w.dumps(_filled(head))}"
    for key, table in _filled(tables).items():
        text += f"[holes.{key}]\n{tomli_w.dumps(table)}"
    return text


def _entry_to_toml(entry: Entry) -> str | int:
    return str(entry.score.layout) if entry.score else entry.hand


def _missed_to_toml(missed: Missed) -> str | int:
    if missed.price is not None:
        return missed.price
    return _AWAY if missed.away else _SAT_OUT


def _source_to_toml(source: Source) -> Data:
    scores = [" ".join(_NO_SCORE if n is None else str(n) for n in row) for row in source.scores]
    return _filled({**source._asdict(), "scores": scores})


def _read_source(keys: Data) -> Source:
    keys = _filled(keys)
    return Source(
        date=keys.get("date", ""),
        day=keys.get("day", ""),
        rules=keys.get("rules", ""),
        players=tuple(keys.get("players", ())),
        scores=tuple(keys.get("scores", ())),
    )


def game_to_toml(game: Game) -> str:
    head = {
        "format": _FORMAT,
        "variant": game.rules.name,
        "house": game.rules.changes,
        "players": list(game.players),
    }
    optional = {
        "left": list(game.left),
        "ended": game.ended,
        "id": game.id,
        "date": game.date,
        "started": game.started,
        "revision": game.revision,
        "own-length": game.own_length,
        "sheet": game.sheet,
        "label": game.label,
        "totals-only": game.totals_only,
        "dropped": game.dropped,
        "imported": game.source and _source_to_toml(game.source),
    }
    optional = _filled(optional)
    if game.totals_of is not None:
        optional["totals-of"] = game.totals_of
    holes = [_hole_to_toml(hole, game.players) for hole in game.holes]
    # The rules go last: a file cut short then lacks them, and cannot pass for a shorter game.
    rules = rules_data(game.rules, leaving_out=("examples", "aliases"))
    top = _HEADING + tomli_w.dumps(head | optional)
    return "\n".join([top, *holes, tomli_w.dumps({"rules": rules})])


def game_from_data(data: Data) -> Game:
    check_format(data, _FORMAT)
    for key in ("format", "variant", "players", "rules"):
        if data.get(key, False) is False:
            raise GolfError(
                f"{key}: this key is missing, so this is not a whole game file",
                "put it back, or restore the file from a copy",
            )
    data = {key: item for key, item in check(_FILE, data).items() if item is not False}
    rules = _rules_of(data)
    if data["format"] < 3 and rules.game.holes == 1 and rules.game.tie_break == "play-on":
        rules = with_game_keys(rules, {"tie-break": "none"})  # such a game had no play-off
    with within("players"):
        players = check_players(data["players"])
    with within("left"):
        left = tuple(seat([(name, 0) for name in data.get("left", ())], players, partial=True))
        if len(left) == len(players):
            raise GolfError("every player has left", "take a name off this list")
    if len(data.get("holes", ())) > limits.HOLES:
        raise GolfError(f"holes: there are more than {limits.HOLES:,}", "split the game in two")
    holes = []
    for count, keys in enumerate(data.get("holes", ()), 1):
        with within(f"hole {count}"):
            hole = _read_hole(_filled(keys), players, rules)
        # Format 1 wrote "none" for an ender that nobody was asked for.
        unasked = data["format"] == 1 and not (hole.ender or ender_matters(rules.hole))
        holes.append(hole._replace(ender_given=False) if unasked else hole)
    return Game(
        rules,
        players,
        tuple(holes),
        left,
        ended=data.get("ended", False),
        id=data.get("id", ""),
        date=data.get("date", ""),
        started=data.get("started", ""),
        revision=data.get("revision", 0),
        own_length=data.get("own-length", False),
        sheet=data.get("sheet", ""),
        label=data.get("label", ""),
        totals_only=data.get("totals-only", False),
        totals_of=data.get("totals-of"),
        source=_read_source(data["imported"]) if "imported" in data else None,
        dropped=data.get("dropped", False),
    )


def _rules_of(data: Data) -> Ruleset:
    """A game's rules. The games of a season mostly share them, so the last are remembered."""
    key = repr([data["variant"], data.get("house"), data["rules"]])
    if key not in _LAST_RULES:
        rules = game_rules(data)
        _LAST_RULES.clear()
        _LAST_RULES[key] = rules
    return _LAST_RULES[key]


def _read_hole(keys: Data, players: tuple[str, ...], rules: Ruleset) -> Hole:
    named = [*keys.get("entries", {}).items(), *keys.get("missed", {}).items()]
    facts = seat([*named, *((name, None) for name in keys.get("out", ()))], players)
    final, entries = "final" in keys, {}
    for player, hand in facts.items():
        if isinstance(hand, int | str):
            with within(player):
                entries[player] = _read_entry(hand, rules)
    missed = {player: fact for player, fact in facts.items() if isinstance(fact, Missed)}
    with within("penalties"):
        penalties = seat(list(keys.get("penalties", {}).items()), list(entries), partial=True)
    with within("winners"):
        winners = tuple(find_player(name, list(entries)) for name in keys.get("winners", ()))
    hole = Hole(entries, penalties=penalties, missed=missed, final=final, winners=winners)
    if "ender" not in keys and needs_ender(hole, rules):
        raise GolfError("the ender is missing", f'add ender = "NAME", or ender = "{NOBODY}"')
    return with_ender(hole, keys.get("ender"), rules)


def _read_entry(hand: int | str, rules: Ruleset) -> Entry:
    """A stored hand is asked no question, and its total is held to no range."""
    if isinstance(hand, int):
        return Entry(hand, None)
    # A layout of one card is stored as "7", and must come back as that card, not as a total.
    is_a_card = (rules.grid.loose or rules.grid.cells == 1) and find_card(
        hand, rules.deck.spellings
    )
    if is_total(hand) and not is_a_card:
        return Entry(read_total(hand), None)
    named = hand_named(hand, rules)
    return layout_entry(parse_layout(" ".join(named.ranks) if named else hand, rules), rules)
