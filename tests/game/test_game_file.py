import errno
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support import DATA, GOLF, THIRTEEN, posix_only, windows_only

from golfcli import limits
from golfcli.game.file import load_game
from golfcli.storage import lock

GAME = Path("golf-game.toml")


@pytest.fixture
def saved(golf):
    golf.ok("game", "new", "Zoë", "Bob", "--house", "holes=30,knock-double")
    golf.ok("game", "add", THIRTEEN, 4, "--ender", "Zoë")
    return GAME.read_text(encoding="utf-8")


def holes(golf):
    return [player["holes"] for player in golf.ok("game", "show", "--json").json["players"]]


@pytest.mark.parametrize(
    ("name", "scores", "totals"),
    [
        ("game.toml", [[73, 5], [0, 19], [-2, 12]], [78, 19, 10]),
        ("cabo-game.toml", [[0, 0], [50, 50]], [0, 50]),
    ],
)
def test_a_format_1_game_opens_whole(golf, name, scores, totals):
    shutil.copy(DATA / "format-1" / name, GAME)
    assert holes(golf) == scores
    assert GAME.read_bytes() == (DATA / "format-1" / name).read_bytes()
    assert [p["total"] for p in golf.ok("game", "show", "--json").json["players"]] == totals
    golf.ok("game", "add", *[1] * len(scores), "--ender", "none")
    assert holes(golf) == [[*earlier, 1] for earlier in scores]


def test_a_format_1_ruleset_opens_whole(golf):
    path = DATA / "format-1" / "friday.toml"
    assert "= 66" in golf.ok("check", path).out
    assert golf.total("-v", path, "joker joker joker / K K K / A A A") == -15
    assert "buys the drinks" in golf.ok("rules", path).out


def test_a_game_outlives_its_ruleset(golf, save_ruleset):
    path = save_ruleset("ours", 'extends = "six"\n[values]\nQ = 0')
    golf.ok("game", "new", "Ann", "Bob", "-v", "ours")
    path.unlink()
    golf.ok("game", "add", THIRTEEN, 0)
    assert holes(golf) == [[3], [0]]


def test_a_layout_of_one_card_is_not_read_back_as_a_total(golf):
    golf.ok("game", "new", "Ann", "Bob", "-v", "cambio", "--value", "10=-7")
    golf.ok("game", "add", "T", "10", "--ender", "none")
    assert holes(golf) == [[-7], [10]]


def test_twenty_adds_at_once_all_land(golf, saved):
    commands = [[*GOLF, "game", "add", str(n), "0", "--ender", "none"] for n in range(20)]
    processes = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for command in commands]
    assert [process.wait(120) for process in processes] == [0] * 20
    assert sorted(holes(golf)[0][1:]) == list(range(20))


@posix_only
def test_a_write_that_runs_out_of_room_leaves_the_game_whole(saved):
    import resource

    ran = subprocess.run(
        [*GOLF, "game", "undo"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )
    assert (ran.returncode, ran.stdout, "cannot be saved" in ran.stderr) == (2, "", True)
    assert GAME.read_text(encoding="utf-8") == saved
    assert not list(Path().glob("*.tmp"))


def test_a_disk_that_is_found_full_late_leaves_the_game_whole(golf, saved, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in golf.refused("game", "undo")
    assert GAME.read_text(encoding="utf-8") == saved


def test_a_game_is_never_saved_too_large_to_open(golf, saved, monkeypatch):
    monkeypatch.setattr(limits, "GAME_BYTES", GAME.stat().st_size + 5)
    assert "would pass the limit" in golf.refused("game", "add", 1, 1, "--ender", "none")
    assert holes(golf) == [[26], [4]]


@posix_only
def test_a_link_and_the_permissions_survive_a_save(golf, saved):
    real = GAME.rename("real.toml")
    real.chmod(0o600)
    GAME.symlink_to(real)
    golf.ok("game", "undo")
    assert (GAME.is_symlink(), real.stat().st_mode & 0o777, holes(golf)) == (True, 0o600, [[], []])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_game_edited_by_hand(golf, saved, encoding):
    edited = saved.replace("Bob = 4", 'BOB = "k k 9 9 a 4"  # recounted').replace("\n", "\r\n")
    GAME.write_bytes(edited.encode(encoding))
    golf.ok("game", "add", 1, 2, "--ender", "zoë")
    assert holes(golf) == [[26, 1], [5, 2]]


HOLE = '[[holes]]\nender = "none"\nentries = { "Zoë" = 1, Bob = 1 }\n'


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("format = 5\nvariant", "format = 6\nnovelty = 1\nvariant", "upgrade golf"),
        ("[rules]\nformat = 1", "[rules]\nformat = 2", "rules: format: written in format 2"),
        ("Bob = 4", "Bob = 4.5", "holes[1].entries.Bob"),
        ("Bob = 4", "Bob = true", "holes[1].entries.Bob"),
        ("Bob = 4", "Bob = '7 7'", "hole 1: Bob: Six-card Golf needs 6"),
        ("Bob = 4", "Rob = 4", "no player named 'Rob'"),
        ("Bob = 4", "Bob = 4\nbob = 5", "two entries"),
        ("Bob = 4", "", "no entry for Bob"),
        ("Bob = 4", "Bob 4", "not valid TOML"),
        ('ender = "Zoë"', "", "the ender is missing"),
        ("K = 0", "", "rules: values.K"),
        ("holes = 30", "", "length is missing"),
        ("[rules]", HOLE * 1000 + "[rules]", "more than 1,000"),
        ("[rules]", "#" * limits.GAME_BYTES, "8 MiB"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_damaged_game_is_explained_and_left_alone(golf, saved, old, new, says):
    GAME.write_text(damaged := saved.replace(old, new), encoding="utf-8")
    for command in ("show", "undo", "add 1 2 --ender none"):
        message = golf.refused("game", *command.split())
        assert f"{GAME}: " in message
        assert says in message
    assert GAME.read_text(encoding="utf-8") == damaged


def test_a_file_cut_at_any_line_is_not_taken_for_a_shorter_game(golf, saved):
    lines = saved.splitlines(keepends=True)
    for kept in range(len(lines)):
        GAME.write_text("".join(lines[:kept]), encoding="utf-8")
        assert "not changed" in golf.refused("game", "show")


def test_a_stored_total_that_would_now_be_refused_still_opens(golf, saved):
    GAME.write_text(saved.replace("Bob = 4", "Bob = -100"), encoding="utf-8")
    golf.ok("game", "fix", 1, "Zoë: 1")
    assert holes(golf) == [[2], [-100]]


def test_a_format_2_game_opens_whole(golf):
    shutil.copy(DATA / "format-2" / "night.toml", GAME)
    assert holes(golf) == [[5, 28, 1, 3], [9, 4, 6, 2], [3, 28, None, None], [0, 12, 2, 7]]
    game = golf.ok("game", "show", "--json").json
    assert (game["winners"], game["date"]) == (["Bob", "Dee"], "2026-12-25")


def test_a_format_2_knock_out_opens_whole(golf):
    shutil.copy(DATA / "format-2" / "lives.toml", GAME)
    assert holes(golf) == [[9, None], [2, 3], [1, 8]]
    assert golf.ok("game", "show", "--json").json["winners"] == ["Bob"]


def test_a_format_5_game_keeps_its_order_and_a_totals_game_its_length(golf):
    shutil.copy(DATA / "format-5" / "by-rows.toml", GAME)
    golf.ok("game", "add", "7 K 2 7 Q 5", 1)
    assert holes(golf) == [[13, 13], [4, 1]]
    assert load_game(DATA / "format-5" / "totals.toml").totals_of == 9


def test_a_format_1_game_was_never_asked_for_its_enders(golf):
    golf.ok("game", "new", "Ann", "Bob")
    golf.ok("game", "add", 9, 4, "--ender", "none")
    GAME.write_text(GAME.read_text().replace("format = 5", "format = 1"))
    assert "who ended hole 1" in golf.refused("game", "amend", "--house", "knock-double")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_an_error_after_the_save_says_that_the_hole_was_saved(golf, saved):
    with Path("/dev/full").open("w") as full:
        command = [*GOLF, "game", "add", "1", "2", "--ender", "none"]
        ran = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (ran.returncode, "hole 2 was saved" in ran.stderr) == (2, True)
    assert holes(golf)[1] == [4, 2]


@posix_only
def test_the_lock_file_is_open_to_every_account(golf, saved):
    assert Path(".golf-games.toml.lock").stat().st_mode & 0o666 == 0o666


def undo_where_flock_fails(code):
    script = f"""
import fcntl, os, sys
from golfcli.cli.app import run
from golfcli.storage import lock
def flock(*_):
    raise OSError({code}, os.strerror({code}))
fcntl.flock = flock
lock.LONGEST_WAIT = 0.2
sys.exit(run(["game", "undo"]))
"""
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr


@posix_only
def test_a_file_system_without_flock(golf, saved):
    assert "delete .golf-games.toml.lock" in undo_where_flock_fails(errno.ENOSYS)
    assert holes(golf) == [[26], [4]]
    Path(".golf-games.toml.lock").unlink()
    assert undo_where_flock_fails(errno.ENOSYS) == ""
    assert holes(golf) == [[], []]


@posix_only
def test_a_file_system_that_has_run_out_of_locks(golf, saved):
    assert "lock cannot be taken" in undo_where_flock_fails(errno.ENOLCK)
    assert holes(golf) == [[26], [4]]


@posix_only
def test_a_wait_for_the_lock_ends(golf, saved, monkeypatch):
    import fcntl

    monkeypatch.setattr(lock, "LONGEST_WAIT", 0.1)
    with Path(".golf-games.toml.lock").open() as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        assert "another golf has been changing" in golf.refused("game", "undo")


@windows_only
def test_a_save_waits_for_another_program_to_let_go(golf, saved, monkeypatch):
    with GAME.open() as held:
        monkeypatch.setattr(time, "sleep", lambda _: None)
        assert "another program" in golf.refused("game", "undo")
        monkeypatch.setattr(time, "sleep", lambda _: held.close())
        golf.ok("game", "undo")
    assert holes(golf) == [[], []]
