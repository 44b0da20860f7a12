"""Choosing a rules page, for golf rules and for a game's own rules."""

from collections.abc import Sequence

from golfcli.cli.errors import tell
from golfcli.cli.system import shell_quoted
from golfcli.errors import GolfError
from golfcli.prose.page.model import Page
from golfcli.prose.rules.setup import check_table_size
from golfcli.rules import find
from golfcli.rules.model import Ruleset
from golfcli.text.normalise import check_length


def chosen_page(
    rules: Ruleset,
    choice: Sequence[str],
    question: str = "",
    short: bool = False,
    section: str | None = None,
    players: int | None = None,
) -> Page:
    """The page that was asked for. Each kind is imported only if it is wanted.

    `choice` is the arguments that choose these rules, for any command that the page gives.
    """
    arguments = " ".join(map(shell_quoted, choice))
    if len([way for way in (question, short, section) if way]) > 1:
        raise GolfError(
            "a question, --short and --section are three ways to say less", "choose one"
        )
    if players is not None:
        check_table_size(players, rules)
    if question:
        from golfcli.prose.page.search import answer_page

        return answer_page(rules, check_length(question), arguments)
    if short:
        from golfcli.prose.page.short import short_card

        return short_card(rules, arguments, players)
    from golfcli.prose.page.full import build_page

    return build_page(rules, players, section)


def question_under(rules: Ruleset, words: Sequence[str], players: Sequence[str] = ()) -> str:
    """The question that these words ask of rules that are already set, and that no word changes.

    `players` are names that may be in it without meaning a variant.
    """
    question = " ".join(words)
    if not (named := question and find.built_in_named_in(question)):
        return question
    other, rest = named
    ours = [rules.name, (rules.standard or rules).name, rules.play.call or "", *players]
    if other not in map(find.hyphenated, ours):
        if not rest:
            raise GolfError(f"two variants are named: {rules.name} and {other}", "keep one of them")
        tell("note", f"this answer is for {rules.title}; for {other}, use golf rules {other}")
    return question
