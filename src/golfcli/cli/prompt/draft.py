"""What has been typed for a hole that is not yet saved."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from golfcli.cards.layout import Order
from golfcli.errors import GolfError
from golfcli.game.entering.hole import Typed, sits_out
from golfcli.game.entering.line import Said
from golfcli.game.entering.marks import OUT
from golfcli.game.entries import Entry, is_total, read_entry
from golfcli.game.hole import Hole, with_penalties
from golfcli.game.model import Game
from golfcli.game.players import NOBODY, find_ender
from golfcli.game.standings import standings
from golfcli.rules.adjustments.steps import ender_matters
from golfcli.rules.model import Ruleset
from golfcli.text.english import listing


def _spelled(entry: Entry) -> str:
    """A hand in a form that has one meaning, whatever the order and the answers may become."""
    if entry.score is None:
        return str(entry.hand)
    cards = str(entry.score.layout)
    return f"({cards})" if is_total(cards) else cards


@dataclass
class Draft:
    game: Game  # as it was last seen
    order: Order | None
    number: int  # of the hole
    hands: dict[str, str] = field(default_factory=dict)  # by player, in the order of typing
    penalties: dict[str, int] = field(default_factory=dict)
    ender: str | None = None  # a player, or NOBODY
    early_line: str = ""  # typed for this hole before the last was whole, and not yet read
    later_lines: list[str] = field(default_factory=list)  # one for each hole after this
    asks_onlookers: bool = True  # in a play-off
    is_confirmed: bool = False  # as a new hole, though it equals the last

    @property
    def is_empty(self) -> bool:
        return not (self.hands or self.penalties or self.early_line or self.later_lines)

    @property
    def without_a_hand(self) -> list[str]:
        return [player for player in standings(self.game).in_play if player not in self.hands]

    @property
    def onlookers(self) -> list[str]:
        """Those who need not play this hole, since it is a play-off between others."""
        now = standings(self.game)
        return [player for player in now.in_play if now.play_off and player not in now.play_off]

    @property
    def waiting(self) -> list[str]:
        """The players who have yet to be asked for a hand."""
        spared = [] if self.asks_onlookers else self.onlookers
        return [player for player in self.without_a_hand if player not in spared]

    @property
    def playing(self) -> list[str]:
        return [player for player, text in self.hands.items() if not sits_out(text)]

    @property
    def lacks_ender(self) -> bool:
        return self.ender is None and ender_matters(self.game.rules.hole)

    def entry(self, text: str, rules: Ruleset | None = None) -> Entry:
        return read_entry(text, rules or self.game.rules, self.order)

    def equals(self, hole: Hole) -> bool:
        """Whether every hand here is that hole's hand."""
        hands = {player: _spelled(entry) for player, entry in hole.entries.items()}
        return hands == {player: self.hands[player] for player in self.playing}

    def successor(self, game: Game) -> "Draft":
        """The draft of the game's next hole, with any lines that are waiting for it."""
        early, *later = self.later_lines or [""]
        return Draft(game, self.order, len(game.holes) + 1, early_line=early, later_lines=later)

    def add_penalty(self, option: str) -> None:
        """Add the points of NAME=N to any that the player already has."""
        everyone = Hole(dict.fromkeys(standings(self.game).in_play, Entry(0, None)))
        self.penalties = dict(
            with_penalties(everyone, [*self._penalty_options(), option]).penalties
        )

    def set_ender(self, name: str, players: list[str]) -> None:
        self.ender = find_ender(name, players, starts=True) or NOBODY

    def _penalty_options(self) -> list[str]:
        return [f"{player}={points}" for player, points in self.penalties.items()]

    def take(self, said: Said) -> None:
        for player, text in said.hands.items():
            self.hands.pop(player, None)  # so that it is the last typed
            self.hands[player] = text if sits_out(text) else _spelled(self.entry(text))
        self.ender = said.ender or self.ender
        self.is_confirmed &= not said.hands

    def take_back(self) -> str:
        """Drop the hand that was typed last, with its mark, and describe it."""
        player, text = self.hands.popitem()
        if player != self.ender:
            return f"{player}'s hand, {text}"
        self.ender = None
        return f"{player}'s hand, {text} {OUT}"

    def typed(self) -> Typed:
        hands = list(self.hands.items())
        return Typed(hands, self.ender, self._penalty_options(), self.order)

    def summary(self) -> str:
        hands = [
            f"{player}: {text} {OUT}" if player == self.ender else f"{player}: {text}"
            for player, text in self.hands.items()
        ]
        penalties = [f"penalty {option}" for option in self._penalty_options()]
        lines = [f"then {line}" for line in [self.early_line, *self.later_lines] if line]
        return "; ".join([*hands, *penalties, *lines])

    def follow(self, game: Game) -> list[str]:
        """Keep whatever still applies now that the game has changed. Returns what to say of it."""
        old, self.game = self.game, game
        now = standings(game)
        if game.id != old.id or len(game.holes) + 1 != self.number or now.ending:
            lost = f"hole {self.number} is not saved; it had {self.summary()}"
            notes = [] if self.is_empty else [lost]
            self.hands, self.penalties, self.ender = {}, {}, None
            self.number, self.early_line, self.later_lines = len(game.holes) + 1, "", []
            return notes
        # A seat never moves, so it shows who has been renamed.
        seats = zip(old.players, game.players, strict=False)
        names = {was: name for was, name in seats if name in now.in_play}
        notes = list(self._dropping_all_but(names))
        self.hands = {names[p]: text for p, text in self.hands.items() if p in names}
        self.penalties = {names[p]: points for p, points in self.penalties.items() if p in names}
        if self.ender and self.ender != NOBODY:
            self.ender = names.get(self.ender)
        return notes + list(self._reading_again(old.rules))

    def _dropping_all_but(self, names: dict[str, str]) -> Iterator[str]:
        for player in dict.fromkeys([*self.hands, *self.penalties]):
            if player not in names:
                parts = [f"the hand {self.hands[player]}"] if player in self.hands else []
                if player in self.penalties:
                    parts.append(f"the penalty of {self.penalties[player]}")
                yield f"{player} is not in this hole, so it goes without {listing(parts)}"

    def _reading_again(self, before: Ruleset) -> Iterator[str]:
        for player in self.playing:
            text = self.hands[player]
            try:
                hand = self.entry(text).hand
            except GolfError as error:
                del self.hands[player]
                yield f"{player}'s hand, {text}, must be typed again: {error.message}"
                continue
            if hand != self.entry(text, before).hand:
                yield f"{player}'s hand, {text}, is now {hand}"
