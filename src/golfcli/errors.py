"""The errors that bad input raises.

A hint here names no flag. Where the fix depends on who is asking, the error has a type
of its own, and the command line and the API each word the fix.

An error is a plain value: nothing changes it once it is raised, and it survives pickling.
"""

from collections.abc import Mapping
from typing import Any, Self, TypeVar


class GolfError(Exception):
    """Input that cannot be used. `message` gives the cause and `hint` the fix."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.place = ""  # the innermost of the places that the message starts with

    def __str__(self) -> str:
        return self.message

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickle would otherwise call the class with `args`, which few subclasses take.
        return _with_fields, (type(self), vars(self))

    def at(self, place: object) -> Self:
        """The same error, saying where (a file, a key, a player) it has come from."""
        changes = {"message": f"{place}: {self.message}", "place": self.place or str(place)}
        return _with_fields(type(self), vars(self) | changes)

    def with_hint(self, hint: str) -> Self:
        return _with_fields(type(self), vars(self) | {"hint": hint})


_Error = TypeVar("_Error", bound=GolfError)


def _with_fields(kind: type[_Error], fields: Mapping[str, Any]) -> _Error:
    error = kind.__new__(kind, fields["message"])
    vars(error).update(fields)
    return error


class NotACardError(GolfError):
    """A word that is no card. It is kept, since it may be meant for one that is face down."""

    def __init__(self, message: str, hint: str, word: str) -> None:
        super().__init__(message, hint)
        self.word = word


class OutOfReachError(GolfError):
    """A total that no hand can have, which may have a penalty or a bonus in it."""

    def __init__(self, message: str, hint: str, *, too_low: bool) -> None:
        super().__init__(message, hint)
        self.too_low = too_low


class UnclearColumnsError(GolfError):
    """A table or an object in which it is not clear where the hands are."""


class SheetTotalError(GolfError):
    """A total on a scorecard that its holes do not add up to."""


class OtherRulesError(GolfError):
    """Cards that other rules would allow."""


class CardCountError(OtherRulesError):
    """A layout of the wrong size. It keeps the count, so that a variant can be suggested."""

    def __init__(self, message: str, hint: str, count: int) -> None:
        super().__init__(message, hint)
        self.count = count


class NoJokersError(OtherRulesError):
    """A joker, under rules that have none."""


class UnpublishedError(OtherRulesError):
    """A card whose value the table has to supply."""

    def __init__(self, card: str) -> None:
        super().__init__(f"the value of {card} is not published", "agree on one at your table")
        self.card = card


class HouseRuleNamedError(GolfError):
    """A house rule, where a variant was wanted."""

    def __init__(self, name: str) -> None:
        super().__init__(f"{name} is a house rule, not a variant", "add it to a variant")
        self.name = name


class FaceDownError(GolfError):
    """A card that is not known, in a layout that is to be scored."""


class TooManyCopiesError(GolfError):
    """More of one card than the decks hold."""


class EnderNeededError(GolfError):
    """A hole that cannot be scored without knowing who ended it. The hint lists the players."""


class ScorecardError(GolfError):
    """A table of scores, where hands were wanted."""

    def __init__(self) -> None:
        super().__init__(
            "this is a scorecard, with holes against players, and not a list of hands",
            "give one hand a line",
        )


class BinaryDataError(GolfError):
    """Bytes that are not text."""


class NoGameError(GolfError):
    """No file where the game should be."""


class GameExistsError(GolfError):
    """A file where a new game would go."""


class AbsentError(GolfError):
    """A player who is no longer in the game."""

    def __init__(self, player: str, *, left: bool) -> None:
        super().__init__(f"{player} {'has left' if left else 'is out'}", "leave them out")
        self.player, self.left = player, left


class CostlyJoinError(GolfError):
    """A newcomer whose missed holes would cost too much."""


class within:
    """Say where (a file, a key, a player) any error raised inside has come from."""

    def __init__(self, place: object) -> None:
        self._place = place

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, GolfError):
            raise error.at(self._place) from None
