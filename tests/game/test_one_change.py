"""One command is one change: it happens whole or not at all, and revert takes it back."""

import errno
import io
import os
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest
from support import GOLF, copy_folder, play, posix_only, season_totals

from golfcli.cli.app import run

SHEET = "Date,Ann,Bob\n2024-01-05,45,60\n2024-01-12,52,38\n2024-01-19,41,55\n"
FILE_OPERATIONS = ("fsync", "replace", "unlink", "mkdir", "chmod")
COMMANDS = [
    "add 3 4",
    "again",
    "import s.csv --replace",
    "import card.csv --force",
    "drop --game 3",
    "restore DROPPED",
    "rename Bob Rob --season",
    "revert",
]


def season(golf):
    games = golf.ok("game", "list", "--json").json["games"]
    current = golf.ok("game", "show", "--json").json["players"]
    return [game["players"] for game in games], [player["holes"] for player in current]


@pytest.fixture(params=COMMANDS)
def command(golf, request):
    """A command for the season in ./start, whose last change was to several games."""
    Path("start").mkdir()
    os.chdir("start")
    Path("s.csv").write_text(SHEET)
    play(golf, "import s.csv; new Anne Bob; add 1 2; drop --game 1; rename Anne Ann --season")
    play(golf, "rename Ann Amy --season")
    Path("s.csv").write_text(SHEET.replace("52", "53").replace("41", "42"))
    Path("card.csv").write_text("Hole,Ann,Bob\n1,7,7\n")
    [dropped] = Path("golf-games").glob("2024-01-05*")
    os.chdir("..")
    return ["game", *request.param.replace("DROPPED", dropped.as_posix()).split()]


def in_a_fresh_copy(tmp_path):
    os.chdir(tmp_path)
    shutil.rmtree("work", ignore_errors=True)
    copy_folder("start", "work")
    os.chdir("work")


def breaking_at(step, harm, patch):
    """Make the file operation with this number do harm instead. Returns a count of them."""
    steps = count()

    def watched(real):
        return lambda *given, **more: harm() if next(steps) == step else real(*given, **more)

    for name in FILE_OPERATIONS:
        patch.setattr(os, name, watched(getattr(os, name)))
    return steps


def was_killed(command, step):
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, 9)
        return status == 9
    try:
        sys.stdout = sys.stderr = io.StringIO()
        breaking_at(step, lambda: os._exit(9), pytest.MonkeyPatch())
        os._exit(run(command))
    finally:
        os._exit(1)


def old_and_new(golf, command, tmp_path):
    in_a_fresh_copy(tmp_path)
    old = season(golf)
    golf.ok(*command)
    assert season(golf) != old
    return old, season(golf)


@posix_only
def test_a_kill_at_any_step_leaves_the_old_season_or_the_new(golf, command, tmp_path):
    old, new = old_and_new(golf, command, tmp_path)
    outcomes = []
    for step in count():
        in_a_fresh_copy(tmp_path)
        if not was_killed(command, step):
            break
        outcomes.append(season(golf))
        if outcomes[-1] == old:
            golf.ok(*command)
        assert season(golf) == new
        golf.ok("game", "revert")
        assert season(golf) == old
    assert (outcomes[0], outcomes[-1]) == (old, new)


def test_a_full_disk_at_any_step_says_truly_whether_the_change_was_made(golf, command, tmp_path):
    def full():
        raise OSError(errno.ENOSPC, "No space left on device")

    old, new = old_and_new(golf, command, tmp_path)
    for step in count():
        in_a_fresh_copy(tmp_path)
        with pytest.MonkeyPatch.context() as patch:
            steps = breaking_at(step, full, patch)
            ran = golf(*command)
        is_saved = ran.status == 0 or "is saved" in ran.err
        assert season(golf) == (new if is_saved else old), ran.err
        if next(steps) <= step:
            break


def test_revert_says_what_it_took_back_and_then_makes_it_again(golf, command, tmp_path):
    old, new = old_and_new(golf, command, tmp_path)
    said = [golf.ok("game", "revert").prose, season(golf), golf.ok("game", "revert").prose]
    assert (said[1], season(golf)) == (old, new)
    what = "rename Ann Amy --season" if command[1] == "revert" else " ".join(command[1:])
    assert sorted(text.partition(f": {what}")[0] for text in said[::2]) == [
        "Made the last change again",
        "Took back the last change",
    ]


def test_revert_reaches_a_past_game_and_not_past_an_edit(golf):
    play(golf, "new Ann Bob; add 5 9; again; add 1 2; fix 1 Ann 20 --game 1; revert; add 1 1")
    assert season_totals(golf) == [[5, 9], [2, 3]]
    with Path("golf-game.toml").open("a") as file:
        file.write("# recounted\n")
    assert "no change to take back" in golf.refused("game", "revert")
    assert "had comments, and is kept as golf-game.toml.bak" in play(golf, "add 1 1").err
    assert "recounted" in Path("golf-game.toml.bak").read_text()
    assert play(golf, "rename Bob #2; add 1 1").err == ""


def test_an_import_and_an_add_take_turns(golf):
    Path("card.csv").write_text("Hole,Ann,Bob\n1,5,9\n")
    play(golf, "import card.csv")
    Path("card.csv").write_text("Hole,Ann,Bob\n1,5,9\n2,1,1\n")
    commands = [["import", "card.csv"], ["add", "20", "0"]]
    racers = [subprocess.Popen([*GOLF, "game", *each], stdout=subprocess.PIPE) for each in commands]
    statuses = [racer.communicate() and racer.returncode for racer in racers]
    assert (statuses, season_totals(golf)) in [([0, 0], [[26, 10]]), ([2, 0], [[25, 9]])]


@posix_only
@pytest.mark.parametrize("step", ["again", "new Cy Di --force", "drop --game 1", "show --output c"])
def test_every_file_that_is_made_from_a_game_is_as_private_as_it(golf, step):
    play(golf, "new Ann Bob")
    Path("golf-game.toml").chmod(0o600)
    play(golf, f"add 5 9; {step}")
    made = [path for path in Path().rglob("*") if path.is_file() and b"Ann" in path.read_bytes()]
    assert (len(made) > 1, {path.stat().st_mode & 0o777 for path in made}) == (True, {0o600})


@pytest.mark.parametrize("naming", ["club", "--file club"])
def test_a_folder_is_its_season(golf, naming):
    Path("club").mkdir()
    play(golf, "new Ann Bob --file club; add 5 9 --file club; again --file club")
    play(golf, "add 1 2 --file club")
    assert season_totals(golf, *naming.split()) == [[5, 9], [1, 2]]


def test_a_command_in_a_hint_names_the_game_that_it_is_for(golf):
    play(golf, "new Ann Bob --holes 1 --file g.toml; add 5 9 --file g.toml")
    assert "golf game again --file g.toml" in golf.refused("game", "add", 1, 2, "--file", "g.toml")


def test_a_rename_takes_a_whole_name_and_covers_dropped_games(golf):
    play(golf, "new Rob Robin; add 5 9; again; add 1 2; drop --game 1")
    assert "in 2 games" in play(golf, "rename Rob Bob --season").out
    assert "no player named 'Rob'" in golf.refused("game", "rename", "Rob", "Bob", "--season")


def test_revert_leaves_a_game_that_has_only_just_been_started(golf):
    golf.ok("game", "new", "Ann", "Bob")
    assert "no change to take back" in golf.refused("game", "revert")
    assert golf("game", "add", 1, 2).status == 0
