"""Choosing a rules page, for golf rules and for a game's own rules."""

from collections.abc import Sequence

from golfcli.cli.errors import tell
from golfcli.errors import GolfError
from golfcli.prose.page.model import Page
from golfcli.prose.rules.setup import check_table_size
from golfcli.rules import find
from golfcli.rules.model import Ruleset
from golfcli.text.normalise import check_length, folded


def chosen_page(
    rules: Ruleset,
    question: str = "",
    short: bool = False,
    section: str | None = None,
    players: int | None = None,
) -> Page:
    """The page that was asked for. Each kind is imported only if it is wanted."""
    if len([way for way in (question, short, section) if way]) > 1:
        raise GolfError(
            "a question, --short and --section are three ways to say less", "choose one"
        )
    if players is not None:
        check_table_size(players, rules)
    if question:
        from golfcli.prose.page.search import answer_page

        return answer_page(rules, check_length(question))
    if short:
        from golfcli.prose.page.short import short_card

        return short_card(rules, players)
    from golfcli.prose.page.full import build_page

    return build_page(rules, players, section)


def question_under(rules: Ruleset, words: Sequence[str], players: Sequence[str] = ()) -> str:
    """The question that these words ask of rules that are already set, and that no word changes.

    `players` are names that may be in it without meaning a variant.
    """
    from golfcli.prose.page.variant_named import bare, is_number_word

    names = [rules.name, (rules.standard or rules).name, rules.title, rules.play.call or ""]
    own_words = {*find.hyphenated(" ".join([*names, *players])).split("-"), *names}
    with find.remembering_folders():
        for word in map(bare, " ".join(words).split()):
            is_ours = word in own_words or word in rules.aliases or is_number_word(word)
            if not is_ours and find.look_up(word):
                if word in map(folded, words):
                    raise GolfError(
                        f"two variants are named: {rules.name} and {word}", "keep one of them"
                    )
                tell("note", f"this answer is for {rules.title}; for {word}, use golf rules {word}")
    return " ".join(words)
