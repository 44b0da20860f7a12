"""Finding ruleset files: the built-in ones, the user's own, and any given by path."""

import os
import re
import sys
from pathlib import Path

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.storage.atomic import real_path
from golfcli.storage.toml import read_toml
from golfcli.text.english import quoted, suggest
from golfcli.text.normalise import folded, printable

DEFAULT_VARIANT = "six"
DEFAULT_COMPARISON = ("four", "six", "nine")

_PACKAGE = real_path(Path(__file__)).parents[1]
# A wheel carries the rulesets inside the package; a checkout keeps them at its top.
BUILT_IN = _PACKAGE / "rulesets"
if not BUILT_IN.is_dir():
    BUILT_IN = _PACKAGE.parents[1] / "rulesets"


def user_folder() -> Path:
    if folder := os.environ.get("GOLF_RULESETS"):
        return _expanded(folder)
    # The same place as typer.get_app_dir, which the Python API must not import.
    if sys.platform == "win32":
        config = os.environ.get("APPDATA") or "~"
    elif sys.platform == "darwin":
        config = "~/Library/Application Support"
    else:
        config = os.environ.get("XDG_CONFIG_HOME") or "~/.config"
    return _expanded(config) / "golf" / "rulesets"


def _expanded(path: str) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path.expanduser raises on ~nobody)


def files_in(folder: Path) -> dict[str, Path]:
    """The rulesets in a folder, by name. A folder that cannot be read holds none."""
    try:
        paths = sorted(folder.iterdir(), key=name_of)
    except OSError:
        return {}
    return {
        name_of(path): path
        for path in paths
        if path.suffix.lower() == ".toml" and not path.name.startswith(".")
    }


def name_of(path: Path) -> str:
    return printable(folded(path.stem) or path.name)


def is_built_in(path: Path) -> bool:
    return real_path(path).parent == BUILT_IN


def is_path(reference: str) -> bool:
    return "/" in reference or os.sep in reference or reference.lower().endswith(".toml")


def variant_files() -> dict[str, Path]:
    """A built-in name always means the built-in rules, whatever the user's folder holds."""
    return _built_in_first(BUILT_IN, user_folder())


def house_rule_files() -> dict[str, Path]:
    return _built_in_first(BUILT_IN / "house", user_folder() / "house")


def _built_in_first(*folders: Path) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for folder in folders:
        for name, path in files_in(folder).items():
            found.setdefault(name, path)
    return found


def _aliases(files: dict[str, Path]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in files.values():
        try:
            aliases = read_toml(path, limits.RULESET_BYTES).get("aliases")
        except GolfError:
            continue  # one broken file must not hide the others
        for alias in aliases if isinstance(aliases, list) else ():
            if isinstance(alias, str) or (type(alias) is int and abs(alias) <= limits.NUMBER):
                found.setdefault(folded(str(alias)), path)
    return found


def look_up(name: str, files: dict[str, Path]) -> Path | None:
    name = folded(name)
    short = re.sub(r"[- ]card([- ]golf)?$", "", name)
    if path := files.get(name) or files.get(short):
        return path
    aliases = _aliases(files)
    return aliases.get(name) or aliases.get(short)


def find_variant(reference: str, beside: Path | None = None) -> Path:
    """The file that a name or path means. `beside` is the file that it is written in."""
    if is_path(reference):
        return beside.parent / _expanded(reference) if beside else _expanded(reference)
    files = _built_in_first(BUILT_IN, *([beside.parent] if beside else []), user_folder())
    if path := look_up(reference, files):
        return path
    if folded(reference) in house_rule_files():
        hint = f"that is a house rule: use --house {folded(reference)}"
    else:
        hint = suggest(reference, [*files, *_aliases(files)], "golf variants lists them")
    raise GolfError(f"there is no variant named {quoted(reference)}", hint)


def find_house_rule(name: str) -> Path:
    files = house_rule_files()
    if path := files.get(folded(name)):
        return path
    raise GolfError(
        f"there is no house rule named {quoted(name)}",
        suggest(name, files, "golf house-rules lists them"),
    )
