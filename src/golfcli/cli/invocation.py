"""The command that is being run, so that a hint can name only flags that would help it."""

from contextvars import ContextVar
from typing import NamedTuple


class Invocation(NamedTuple):
    command: str = "golf"  # such as "golf game add"
    arguments: tuple[str, ...] = ()
    offered: frozenset[str] = frozenset()  # every flag that the command has
    given: frozenset[str] = frozenset()  # those in use, under all their spellings
    is_quiet: bool = False
    game: str = ""  # the game's file, unless it is the usual one

    def can_add(self, flag: str) -> bool:
        return flag in self.offered and flag not in self.given

    @property
    def is_in_a_game(self) -> bool:
        return self.command.startswith("golf game")


CURRENT = ContextVar("invocation", default=Invocation())  # noqa: B039 (it cannot be changed)
