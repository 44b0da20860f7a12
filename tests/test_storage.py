"""Saving a file where the system refuses, on Windows too, and noticing that one has changed."""

import os
import shutil
import sys
import time
from pathlib import Path

import pytest
from support import posix_only

from golfcli.errors import GolfError
from golfcli.storage import atomic, watch
from golfcli.storage.toml import describe_size, parse_toml, read_bytes, read_toml

FILE = Path("g.toml")


@pytest.fixture(autouse=True)
def old_file(isolated):
    FILE.write_text("old = 1")


def files():
    return {path.name: path.read_text() for path in Path().iterdir()}


def refusing(times, then=None):
    """A stand-in for a call that the system refuses this many times."""
    left = iter(range(times))

    def call(*arguments):
        if next(left, None) is not None:
            raise PermissionError(13, "Permission denied")
        return then(*arguments)

    return call


@pytest.mark.parametrize(
    ("owner", "name", "save"),
    [
        (os, "fsync", atomic.replace_file),
        (Path, "replace", atomic.replace_file),
        (os, "fsync", atomic.keep_backup),
        (shutil, "copyfile", atomic.keep_backup),
    ],
)
@posix_only
def test_a_failed_save_leaves_the_old_file_alone(monkeypatch, owner, name, save):
    monkeypatch.setattr(owner, name, refusing(1))
    with pytest.raises(GolfError, match="cannot be saved: Permission denied"):
        save(FILE, "new") if save is atomic.replace_file else save(FILE)
    assert files() == {"g.toml": "old = 1"}


@posix_only
def test_the_bytes_reach_the_disk_before_the_rename_and_the_folder_after_it(monkeypatch):
    seen = []
    monkeypatch.setattr(os, "fsync", lambda handle: seen.append(files()))
    Path(".g.toml.tmp").write_text("from a save that was killed")
    atomic.replace_file(FILE, "new")
    assert seen == [{"g.toml": "old = 1", ".g.toml.tmp": "new"}, {"g.toml": "new"}]


@pytest.mark.parametrize("refusals", [0, 5, 6])
def test_windows_waits_a_moment_for_a_file_that_is_held(monkeypatch, refusals):
    pauses = []
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(time, "sleep", pauses.append)
        patch.setattr(Path, "replace", refusing(refusals, then=Path.replace))
        if refusals > 5:
            with pytest.raises(GolfError, match="another program has this file open"):
                atomic.replace_file(FILE, "new")
        else:
            atomic.replace_file(FILE, "new")
    assert (len(pauses), FILE.read_text()) == (
        min(refusals, 5),
        "new" if refusals <= 5 else "old = 1",
    )


@pytest.mark.parametrize("platform", ["win32", "linux"])
def test_only_windows_keeps_names_for_devices(monkeypatch, platform):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        if platform == "win32":
            with pytest.raises(GolfError, match="device"):
                atomic.check_writable(Path("NUL.toml"))
        else:
            assert not atomic.is_device_name("NUL.toml")


def test_a_read_only_file_is_not_replaced(monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # since root may write to anything
    with pytest.raises(GolfError, match="cannot be written to"):
        atomic.replace_file(FILE, "new")


@posix_only
def test_a_backup_lies_beside_the_file_and_not_beside_a_link():
    Path("club").mkdir()
    Path("club/link.toml").symlink_to("../g.toml")
    assert atomic.keep_backup(Path("club/link.toml")).samefile("g.toml.bak")


def test_a_file_holds_only_its_own_bytes():
    cases = [(FILE, b"old = 1"), (FILE, b"old = 2"), (Path("none"), b"")]
    assert [atomic.holds(*case) for case in cases] == [True, False, False]


def test_a_file_may_fill_its_limit_exactly():
    assert read_bytes(FILE, limit=7) == b"old = 1"
    with pytest.raises(GolfError, match="larger than"):
        read_bytes(FILE, limit=6)


@pytest.mark.parametrize(
    "change",
    [
        lambda: FILE.write_text("old = 2"),
        lambda: FILE.write_text("old = 12"),
        lambda: Path("missing.toml").touch(),
        lambda: Path("missing").mkdir(),
        lambda: Path("club/new.toml").touch(),
        lambda: Path("club").rmdir(),
    ],
)
def test_any_change_to_what_was_read_is_noticed(change):
    Path("club").mkdir()
    with watch.watching() as seen:
        read_toml(FILE, 100)
        watch.note_file(Path("missing.toml"), None)
        for folder in map(Path, ("club", "missing")):
            watch.note_folder(folder, watch.names_in(folder))
    assert seen.is_unchanged()
    change()
    assert not seen.is_unchanged()


@pytest.mark.parametrize(("size", "words"), [(2**19, "512 KiB"), (2**20, "1 MiB")])
def test_a_limit_is_given_in_round_units(size, words):
    assert describe_size(size) == words


def test_a_key_with_too_many_parts_is_refused():
    with pytest.raises(GolfError, match="nested too deeply"):
        parse_toml("a." * 200 + "a = 1")
