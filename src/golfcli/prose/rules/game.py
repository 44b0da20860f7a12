"""How long a game lasts, and who wins it."""

from collections.abc import Iterator

from golfcli.prose.rules.sentence import Sentence, step
from golfcli.rules.model import LENGTH_KEYS, Ruleset
from golfcli.text.english import counted

_LENGTH_KEYS = " ".join(f"game.{key}" for key in LENGTH_KEYS)


def game_length(rules: Ruleset) -> str:
    game = rules.game
    if game.holes:
        return counted(game.holes, "hole")
    if game.knocks_out:
        return "until one player is left"
    if game.until_reaches:
        return f"until a total reaches {game.until_reaches}"
    return f"until a total is over {game.until_passes}"


def length(rules: Ruleset) -> Iterator[Sentence]:
    text = f"Play {game_length(rules)}, adding each hole's score to your total."
    brief = f"Play {game_length(rules)}."
    if rules.game.holes == 1:
        text = brief = "One hole is the whole game."
        if rules.game.tie_break == "play-on":
            text = brief = "One hole is the whole game, unless it is tied."
    yield Sentence(text, keys=_LENGTH_KEYS, names="length", brief=brief, unless="reset-in-force")


def resets(rules: Ruleset) -> Iterator[Sentence]:
    game = rules.game
    reset = game.reset_in_force
    if not reset:
        text = "No total is ever reset, whatever it lands on."
        yield Sentence(text, keys="game.reset", names="reset", on_page=False)
        return
    times = {None: "every time", 1: "once per player"}
    often = times.get(reset.limit, f"up to {reset.limit} times per player")
    moves = "drops" if reset.to < reset.at else "goes"
    text = f"A total of exactly {reset.at} {moves} to {reset.to}, {often}."
    if game.out_at and reset.to < game.out_at <= reset.at:
        text += " That comes first, so the player stays in."
    elif game.until_reaches and reset.to < game.until_reaches <= reset.at:
        text += " That comes first, so the game goes on."
    yield Sentence(text, keys="game.reset", names="reset reset-in-force", words=f"hit {reset.at}")


def knock_outs(rules: Ruleset) -> Iterator[Sentence]:
    game = rules.game
    text = "Nobody is eliminated, and there are no lives: everyone plays to the end."
    if game.out_at:
        text = f"A player whose total reaches {game.out_at} is out."
    elif game.lives:
        text = (
            "The highest score of a hole, or each of several, costs a life. "
            f"With {game.lives} lost, you are out."
        )
    yield Sentence(text, keys="game.out-at game.lives", names="knock-outs", on_page=game.knocks_out)


def game_winner(rules: Ruleset) -> Iterator[Sentence]:
    game = rules.game
    if game.holes == 1 and game.tie_break != "play-on":
        return
    text, brief = "The lowest total wins the game.", "The lowest total wins."
    tied = "a tie"
    if game.knocks_out:
        brief = "The last player left wins."
        text = f"{brief} If the last few go out together, the lowest total among them wins."
    elif game.won_by == "holes":
        text = brief = (
            "Whoever wins the most holes wins the game. A shared hole counts for each of its "
            "winners, and a tie on holes goes to the lower total."
        )
        tied = "a tie on both holes and total"
    yield Sentence(
        text, keys="game.won-by game.out-at game.lives", names="game-winner", brief=brief
    )

    details_of = []
    if game.tie_break == "last-hole":
        text = "Among leaders who tie for the game, the lower score on the last hole wins."
        brief = "The last hole breaks a tie."
    elif game.tie_break == "play-on" and not game.knocks_out:
        text = "Leaders who tie for the game play further holes until one is lowest."
        brief = "Tied leaders play on."
    else:
        text, brief = f"At the end of the game, {tied} shares the win.", ""
        details_of = ["tie"]
    tie = Sentence(text, keys="game.tie-break", brief=brief)
    yield from step(rules, "game_tie", tie, details_of)


def next_deal(rules: Ruleset) -> Iterator[Sentence]:
    sentence = Sentence(
        "" if rules.game.holes == 1 else "The deal passes to the left after each hole.", brief=""
    )
    return step(rules, "next_deal", sentence)
