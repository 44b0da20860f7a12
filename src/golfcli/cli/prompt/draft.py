"""What has been typed for a hole that is not yet saved."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from golfcli.cards.layout import Order
from golfcli.cli.options import DEFAULT_GAME
from golfcli.cli.system import shell_quoted
from golfcli.errors import GolfError
from golfcli.game.entering.hole import Typed, sits_out
from golfcli.game.entering.line import Said
from golfcli.game.entering.marks import OUT
from golfcli.game.entries import Entry, read_entry
from golfcli.game.hole import Hole, with_penalties
from golfcli.game.model import Game
from golfcli.game.players import NOBODY, find_ender
from golfcli.game.standings import standings
from golfcli.rules.adjustments.steps import ender_matters
from golfcli.rules.model import Ruleset
from golfcli.text.english import listing


@dataclass
class Draft:
    game: Game  # as it was last seen
    order: Order | None
    hands: dict[str, str] = field(default_factory=dict)  # by player, in the order of typing
    penalties: dict[str, int] = field(default_factory=dict)
    ender: str | None = None  # a player, or NOBODY
    asks_onlookers: bool = True  # in a play-off

    @property
    def is_empty(self) -> bool:
        return not (self.hands or self.penalties)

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

    def entry(self, text: str, rules: Ruleset) -> Entry:
        return read_entry(text, rules, self.order)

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
            self.hands[player] = text
        self.ender = said.ender or self.ender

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
        return "; ".join([*hands, *(f"penalty {option}" for option in self._penalty_options())])

    def command(self, file: Path) -> str:
        """The command line that enters exactly this hole."""
        entries = [f"{player}: {text}" for player, text in self.hands.items()]
        flags = ["--ender", self.ender] if self.ender else []
        for option in self._penalty_options():
            flags += ["--penalty", option]
        if self.order:
            flags += ["--order", self.order]
        if file != DEFAULT_GAME:
            flags += ["--file", str(file)]
        look_like_flags = any(entry.startswith("-") for entry in entries)
        words = [*flags, "--", *entries] if look_like_flags else [*entries, *flags]
        return " ".join(["golf game add", *map(shell_quoted, words)])

    def follow(self, game: Game) -> list[str]:
        """Keep whatever still applies now that the game has changed. Returns what to say of it."""
        old, self.game = self.game, game
        now = standings(game)
        if game.id != old.id or len(game.holes) != len(old.holes) or now.ending:
            lost = [] if self.is_empty else [self.summary()]
            self.hands, self.penalties, self.ender = {}, {}, None
            return [f"hole {len(old.holes) + 1} is not saved; it had {text}" for text in lost]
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
                hand = self.entry(text, self.game.rules).hand
            except GolfError as error:
                del self.hands[player]
                yield f"{player}'s hand, {text}, must be typed again: {error.message}"
                continue
            if hand != self.entry(text, before).hand:
                yield f"{player}'s hand, {text}, is now {hand}"
