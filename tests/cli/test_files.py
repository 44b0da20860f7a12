"""Writing a file never costs anyone their work."""

import os
from pathlib import Path

import pytest
from support import posix_only

GAME = Path("golf-game.toml")
FILLED = {
    "c.csv": "Hole,Ann,Bob\n1,5,9\n",
    "across.csv": "Player,1,2\nAnn,5,9\n",
    "c.md": "# Six-card Golf: 9 holes\n\n| Hole | Ann | Bob |\n|-|-|-|\n| 1 |  | -9 |\n",
    "notes.txt": "Bring crisps.\n",
}


@pytest.fixture(autouse=True)
def game(golf, isolated):
    golf.ok("game", "new", "Ann", "Bob")
    golf.ok("game", "add", 1, 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_output_refuses_a_game_under_any_name(golf, encoding):
    content = GAME.read_text().encode(encoding)
    Path("kept").write_bytes(content)
    assert "holds a game" in golf.refused("rules", "--output", "kept")
    assert Path("kept").read_bytes() == content


@pytest.mark.parametrize("name", FILLED)
@pytest.mark.parametrize("command", ["blank Ann Bob", "stats", "show"])
def test_a_filled_card_is_copied_before_it_is_replaced(golf, name, command):
    Path(name).write_text(FILLED[name])
    assert f"{name}.bak" in golf.ok("game", *command.split(), "--output", name).err
    assert Path(f"{name}.bak").read_text() == FILLED[name]


@pytest.mark.parametrize("name", ["c.csv", "c.md", "c.html", "c.txt", "c.json"])
def test_every_different_file_is_copied_and_no_copy_is_overwritten(golf, name):
    versions = []
    for _ in range(3):
        golf.ok("game", "add", 10, 20)
        golf.ok("game", "show", "--output", name)
        versions.append(Path(name).read_bytes())
    assert [Path(name + end).read_bytes() for end in (".bak", ".2.bak", "")] == versions
    assert "kept as" not in golf.ok("game", "show", "--output", name).err
    assert len(list(Path().glob("*.bak"))) == 2


def test_a_page_that_only_starts_like_ours_is_copied(golf):
    Path("index.html").write_text("<!doctype html>\n<h1>Our club</h1>\n")
    golf.ok("rules", "--output", "index.html")
    assert "Our club" in Path("index.html.bak").read_text()


@posix_only
def test_a_save_keeps_the_owner_and_the_group(golf):
    if os.geteuid() != 0:
        pytest.skip("only root can give a file away")
    os.chown(GAME, 1234, 2345)
    GAME.chmod(0o660)
    golf.ok("game", "add", 5, 9)
    saved = GAME.stat()
    assert (saved.st_uid, saved.st_gid, saved.st_mode & 0o777) == (1234, 2345, 0o660)


def test_a_new_ruleset_takes_a_title_and_names_the_file_that_it_needs(golf):
    assert golf.ok("ruleset", "new", "friday", "--title", "Friday Golf").err == ""
    assert golf.ok("rules", "friday").lines[0] == "Friday Golf"
    Path("some.toml").write_text('extends = "six"\n')
    said = golf.ok("ruleset", "new", "mine", "--from", "./some.toml").err
    assert "some.toml, which must stay where it is" in said
    assert "holds a game" in golf.refused("ruleset", "new", "x", "--output", GAME, "--force")


@posix_only
def test_a_copy_is_as_private_as_its_file(golf):
    for mode in (0o600, 0o640):
        page = Path(f"{mode}.md")
        page.write_text("Our own notes")
        page.chmod(mode)
        golf.ok("rules", "--output", page)
        assert [path.stat().st_mode & 0o777 for path in Path().glob(f"{mode}.md*")] == [mode] * 2
