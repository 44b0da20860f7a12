"""Behaviour that only a real process shows: pipes, signals, terminals and imports."""

import os
import select
import signal
import subprocess
import sys
import threading
from pathlib import Path
from subprocess import PIPE

import pytest
from support import GOLF, THIRTEEN, posix_only, windows_only

PATIENCE = 60  # seconds, only so that a hang fails instead of lasting for ever
LINE = f"{THIRTEEN}\n".encode()


def run(*arguments, env=(), **options):
    environment = os.environ | dict(env)
    return subprocess.run(
        [*GOLF, *arguments], capture_output=True, env=environment, timeout=PATIENCE, **options
    )


def start(*arguments, **options):
    options = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE} | options
    return subprocess.Popen([*GOLF, *arguments], bufsize=0, **options)


def ask(process, text):
    process.stdin.write(text)
    watchdog = threading.Timer(PATIENCE, process.kill)
    watchdog.start()
    line = process.stdout.readline()
    watchdog.cancel()
    return line.replace(b"\r", b"")


def on_terminal(*arguments, typed=b"", env=()):
    ours, theirs = os.openpty()
    environment = os.environ | {"TERM": "xterm"} | dict(env)
    with start(*arguments, stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as process:
        os.close(theirs)
        os.write(ours, typed)
        screen = b""
        try:
            while select.select([ours], [], [], PATIENCE)[0] and (more := os.read(ours, 4096)):
                screen += more
        except OSError:  # how Linux says that the other end has closed
            pass
        os.close(ours)
    return process.returncode, screen.decode()


def test_works_as_a_coprocess():
    with start("score") as process:
        assert ask(process, LINE) == b"13\n"
        assert ask(process, b"7 7 K Q 2\r\n") == b"error\n"
        assert ask(process, b"7 K 2\n7 Q K\n\n") == b"8\n"
        process.stdin.close()
        assert process.wait(PATIENCE) == 2


@posix_only
def test_ctrl_c_is_quiet():
    def hear_ctrl_c():  # a shell's background job starts with it ignored
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with start("score", preexec_fn=hear_ctrl_c) as process:
        assert ask(process, LINE) == b"13\n"
        process.send_signal(signal.SIGINT)
        assert (process.wait(PATIENCE), process.stderr.read()) == (130, b"")


@pytest.mark.parametrize("command", [["score", "--file", "many.txt"], ["rules"], ["check"]])
def test_a_closed_pipe_is_quiet(command):
    Path("many.txt").write_bytes(LINE * 50_000)
    reader, writer = os.pipe()
    os.close(reader)
    with start(*command, stdout=writer) as process:
        os.close(writer)
        assert (process.stderr.read(), process.wait(PATIENCE)) == (b"", 0)


@pytest.mark.parametrize(("stream", "says"), [(0, b"input is closed"), (1, b"output is closed")])
@posix_only
def test_a_closed_stream_is_explained(stream, says):
    ran = run("score", preexec_fn=lambda: os.close(stream))
    assert (ran.returncode, says in ran.stderr) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs an enforced memory limit")
def test_a_line_larger_than_memory_is_skipped():
    import resource

    cap = 200 * 2**20
    with start(
        "score", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
    ) as process:
        block = b"7" * 2**20
        for _ in range(250):
            process.stdin.write(block)
        out, err = process.communicate(b"\n" + LINE, PATIENCE)
    assert (out, b"4 KiB" in err) == (b"error\n13\n", True)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
@pytest.mark.parametrize("command", [["score", f"李: {THIRTEEN}"], ["rules"]])
def test_a_plain_terminal_gets_letters(encoding, command):
    ran = run(*command, env={"PYTHONIOENCODING": encoding})
    assert (ran.returncode, b"7H" in ran.stdout, ran.stdout.isascii()) == (0, True, True)


@posix_only
def test_colour_is_for_terminals_that_want_it():
    assert "\x1b[" in on_terminal("score", THIRTEEN)[1]
    assert "\x1b" not in on_terminal("score", THIRTEEN, env={"NO_COLOR": "1"})[1]
    assert "\x1b" not in on_terminal("score", THIRTEEN, "--json")[1]


@posix_only
def test_typing_layouts_at_a_terminal():
    status, screen = on_terminal("score", typed=LINE + b"\x04")
    assert status == 0
    assert "reading layouts" in screen
    assert "Total 13" in screen


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("golf rules sk", ["skyjo"]),
        ("golf score -v ni", ["nine"]),
        ("golf score --format t", ["text", "total"]),
        ("golf house-rules blo", ["blocks"]),
        ("golf ruleset new x --from sk", ["skyjo"]),
        ("golf ruleset show sk", ["skyjo"]),
        ("golf compare six sk", ["skyjo"]),
        ("golf game new --house rows,jo", ["rows,jokers", "rows,jokers-keep"]),
    ],
)
def test_completion(words, offered):
    env = {
        "_GOLF_COMPLETE": "complete_bash",
        "COMP_WORDS": words,
        "COMP_CWORD": str(words.count(" ")),
    }
    assert run(env=env, text=True).stdout.split() == offered


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        (
            f"import golfcli; golfcli.score({THIRTEEN!r}, golfcli.load_rules('6'))",
            {"typer", "rich"},
        ),
        (
            f"from golfcli.cli.app import run; run(['score', '--json', {THIRTEEN!r}])",
            {"rich", "filelock"},
        ),
    ],
)
def test_slow_imports_are_left_out(code, unwanted):
    script = f"{code}; import sys; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert not unwanted & set(loaded.stdout.split())


@pytest.mark.parametrize("output", ["csv", "markdown", "html"])
def test_redirected_exports_are_utf_8_whatever_the_code_page(golf, output):
    golf.ok("game", "new", "Zoë", "Łukasz")
    ran = run(
        "game", "show", "--format", output, env={"PYTHONIOENCODING": "cp1252", "PYTHONUTF8": "0"}
    )
    assert ("Zoë".encode() in ran.stdout, "Łukasz".encode() in ran.stdout) == (True, True)


def test_the_null_device_is_no_keyboard():
    ran = run("score", stdin=subprocess.DEVNULL)
    assert (ran.returncode, b"no layout" in ran.stderr) == (2, True)


@pytest.mark.parametrize(
    ("env", "widest"),
    [({"COLUMNS": "0"}, 88), ({"COLUMNS": "40", "TERM": "dumb", "FORCE_COLOR": "1"}, 40)],
)
def test_odd_terminal_settings(env, widest):
    lines = run("rules", env=env, encoding="utf-8").stdout.splitlines()
    assert 30 < max(map(len, lines)) <= widest


@windows_only
def test_windows_expands_paths_but_not_cards(golf, save_ruleset, monkeypatch, tmp_path):
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    for name in ("a", "b"):
        save_ruleset(name, "extends = 'six'")
    Path("7").touch()
    assert golf.ok("check", "~\\mine\\*.toml").out.count("valid") == 2
    assert golf.ok("odds", *"77KQ2?", "--json").json["showing"] == 8


@windows_only
def test_windows_words(golf):
    assert "cannot be a ruleset's name" in golf.refused("ruleset", "new", "nul")
    assert "a device" in golf.refused("game", "new", "A", "B", "--file", "aux.toml")
    assert '--file "my hands.csv"' in golf.refused("score", "my hands.csv")
    assert "--show-completion" in golf.refused("--install-completion")


@pytest.mark.parametrize(
    "first",
    [
        "7,7,K,Q,2,5",
        "Ann,7,7,K,Q,2,5",
        '[7, 7, "K", "Q", 2, 5]',
        '{"cards": "77KQ25"}',
        "name,hand\nAnn,77KQ25",
        f"Golf\nname,hand\nAnn,{THIRTEEN}",
    ],
)
def test_no_form_waits_for_a_second_hand_before_answering_the_first(first):
    with start("score") as process:
        assert ask(process, f"{first}\n".encode()) == b"13\n"


def test_a_table_answers_each_plain_row_before_the_next():
    with start("score") as process:
        process.stdin.write(b"name,hand\n")
        for _ in range(3):
            assert ask(process, b"Ann," + LINE) == b"13\n"
