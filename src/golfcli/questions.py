"""Input that has two meanings, and how the user's choice gets back to the code that needs it.

Code that meets such input calls `ask`, which raises the question unless it has been answered.
Where somebody can be asked, `answering` puts it to them and does the work again from its start.
So nothing is half done, and no lock is held, while they think.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar

from golfcli.errors import GolfError

_T = TypeVar("_T")
_SUBJECT = ContextVar("subject", default="")


class Choice(NamedTuple):
    answer: str
    meaning: str  # with what it would give


class Question(GolfError):
    """Input that is neither scored nor saved until the user says what it means.

    The `topic` is the setting that would settle it, such as "order". A question with none has a
    hint that says how to type each meaning.
    """

    def __init__(
        self,
        message: str,
        choices: Sequence[Choice],
        topic: str = "",
        hint: str = "",
        details: Sequence[str] = (),
    ) -> None:
        super().__init__(message, hint)
        self.choices = tuple(choices)
        self.topic = topic
        self.details = tuple(details)  # lines to show under it
        self.key = _SUBJECT.get() + (topic or message)  # one answer holds for its whole topic


class Dialogue(NamedTuple):
    put: Callable[[Question], str] | None  # gives the answer, or raises; None with nobody to ask
    answers: dict[str, str]


DIALOGUE: ContextVar[Dialogue | None] = ContextVar("dialogue", default=None)


@contextmanager
def about(subject: str) -> Iterator[None]:
    """Keep the answers about one sheet from being taken for another's."""
    earlier = _SUBJECT.set(f"{subject}: ")
    try:
        yield
    finally:
        _SUBJECT.reset(earlier)


def answer_to(topic: str) -> str | None:
    dialogue = DIALOGUE.get()
    return dialogue.answers.get(_SUBJECT.get() + topic) if dialogue else None


def forget_answers(but_for: str) -> None:
    """Start on new input, which an answer about the last may not fit."""
    if dialogue := DIALOGUE.get():
        for key in dialogue.answers.keys() - {but_for}:
            del dialogue.answers[key]


def ask(question: Question) -> str:
    answer = answer_to(question.key.removeprefix(_SUBJECT.get()))
    if answer is None:
        raise question
    return answer


def answering(step: Callable[[], _T]) -> _T:
    """Carry out a step that is safe to repeat, until it has no question left."""
    while True:
        try:
            return step()
        except Question as question:
            dialogue = DIALOGUE.get()
            if dialogue is None or dialogue.put is None:
                raise
            dialogue.answers[question.key] = dialogue.put(question)


def taking_first_choices(step: Callable[[], _T]) -> _T:
    earlier = DIALOGUE.set(Dialogue(lambda question: question.choices[0].answer, {}))
    try:
        return answering(step)
    finally:
        DIALOGUE.reset(earlier)
