"""Finding ruleset files: the built-in ones, the user's own, and any given by path."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, cached_property
from itertools import product
from pathlib import Path
from typing import Any

import platformdirs

from golfcli import limits
from golfcli.errors import GolfError, HouseRuleNamedError
from golfcli.storage.atomic import real_path
from golfcli.storage.toml import read_toml
from golfcli.storage.watch import names_in, note_folder
from golfcli.text.english import NUMBER_WORDS, quoted, suggest
from golfcli.text.normalise import folded, printable

DEFAULT_VARIANT = "six"
DEFAULT_COMPARISON = ("four", "six", "nine")

_PACKAGE = real_path(Path(__file__)).parents[1]
# A wheel carries the rulesets inside the package; a checkout keeps them at its top.
BUILT_IN = _PACKAGE / "rulesets"
if not BUILT_IN.is_dir():
    BUILT_IN = _PACKAGE.parents[1] / "rulesets"


def folder_setting() -> tuple[str | None, ...]:
    """The variables that `user_folder` follows. They are far quicker to check."""
    folder = os.environ.get("GOLF_RULESETS")
    if folder and not folder.startswith("~"):
        return (folder,)
    return folder, os.environ.get("XDG_CONFIG_HOME"), os.environ.get("HOME")


def user_folder() -> Path:
    if folder := os.environ.get("GOLF_RULESETS"):
        return expanded(folder)
    return platformdirs.user_config_path("golf", appauthor=False, roaming=True) / "rulesets"


def expanded(path: str) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path.expanduser raises on ~nobody)


def files_in(folder: Path) -> dict[str, Path]:
    """The rulesets in a folder, by name. A folder that cannot be read holds none."""
    return dict(_built_in_files(folder) if folder.is_relative_to(BUILT_IN) else _list(folder))


def _list(folder: Path) -> dict[str, Path]:
    names = names_in(folder)
    note_folder(folder, names)
    paths = sorted((folder / name for name in names or ()), key=name_of)
    return {
        name_of(path): path
        for path in paths
        if path.suffix.lower() == ".toml" and not path.name.startswith(".")
    }


_built_in_files = cache(_list)


def name_of(path: Path) -> str:
    return printable(folded(path.stem) or path.name)


def is_built_in(path: Path) -> bool:
    return real_path(path).parent in (BUILT_IN, BUILT_IN / "house")


def is_path(reference: str) -> bool:
    return "/" in reference or os.sep in reference or reference.lower().endswith(".toml")


def as_path(path: Path) -> str:
    """A path in a form that is not taken for a variant's name."""
    return str(path) if is_path(str(path)) else f"./{path}"


def variant_files() -> dict[str, Path]:
    return files_in(BUILT_IN) | files_in(user_folder())


def house_rule_files() -> dict[str, Path]:
    return files_in(BUILT_IN / "house") | files_in(user_folder() / "house")


def built_in_named_in(text: str) -> tuple[str, str] | None:
    """The built-in variant that some words name, and the other words.

    A number names one only before "card". "Four pairs" and "we play nine" name none.
    """
    for name in sorted(files_in(BUILT_IN), key=len, reverse=True):
        pattern = name.replace("-", "-" if name.startswith(NUMBER_WORDS) else r"\W")
        if name in NUMBER_WORDS:
            pattern = rf"(?:{name}|{NUMBER_WORDS.index(name)})\W?card"
        elif name.endswith(NUMBER_WORDS):
            pattern = rf"(?<!we ){pattern}(?!\W(?:card|hole))"
        rest, found = re.subn(rf"(?i)\b{pattern}(?:['\u2019]s)?\b", "", text)
        if found:
            return name, rest.strip()
    return None


class _Folder:
    """The rulesets in one folder. Their aliases and titles are read only if no name will do."""

    def __init__(self, path: Path) -> None:
        self.files = files_in(path)

    @cached_property
    def _contents(self) -> dict[Path, dict[str, Any]]:
        contents = {}
        for path in self.files.values():
            with suppress(GolfError):  # one broken file must not hide the others
                contents[path] = read_toml(path, limits.RULESET_BYTES)
        return contents

    @cached_property
    def titles(self) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for path, data in self._contents.items():
            if isinstance(title := data.get("title"), str):
                found.setdefault(hyphenated(title), path)
        return found

    @cached_property
    def aliases(self) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for path, data in self._contents.items():
            aliases = data.get("aliases")
            for alias in aliases if isinstance(aliases, list) else ():
                if isinstance(alias, str) or (type(alias) is int and abs(alias) <= limits.NUMBER):
                    found.setdefault(folded(str(alias)), path)
        return found


_remembered: list[Callable[[Path], _Folder]] = []


@contextmanager
def remembering_folders() -> Iterator[None]:
    """Read each folder only once, for a command that loads every ruleset."""
    _remembered.append(cache(_Folder))
    try:
        yield
    finally:
        _remembered.pop()


_built_in_folder = cache(_Folder)


def _folder(path: Path) -> _Folder:
    if path == BUILT_IN:
        return _built_in_folder(path)
    return _remembered[-1](path) if _remembered else _Folder(path)


def hyphenated(title: str) -> str:
    """A title in the form of a name: "Cabo (2010)" becomes cabo-2010."""
    return "-".join(re.findall(r"\w+", folded(title)))


def _forms(name: str) -> list[str]:
    """A name as it was typed, and without the ending of "six-card" or "6 card golf"."""
    return [folded(name), re.sub(r"[- ]card([- ]golf)?$", "", folded(name))]


def _meanings(name: str, beside: Path | None) -> Iterator[Path]:
    """The files that a name could mean: the user's own, then the built-in, and titles last."""
    built_in = _folder(BUILT_IN)
    own = [_folder(user_folder())]
    if beside:  # a built-in ruleset builds only on built-in ones
        own = [] if beside.is_relative_to(BUILT_IN) else [_folder(beside.parent), *own]
    for folders in (own, [built_in]):
        for kind, form, folder in product(("files", "aliases"), _forms(name), folders):
            path = getattr(folder, kind).get(form)
            # A file that takes a built-in's name may still extend that built-in.
            if path and not (path == beside and look_up(form, beside=BUILT_IN)):
                yield path
    for folder in (built_in, *own):
        if path := folder.titles.get(hyphenated(name)):
            yield path


def look_up(name: str, beside: Path | None = None) -> Path | None:
    """The file that a variant's name, alias or title means, if any."""
    return next(_meanings(name, beside), None)


def variant_names() -> list[str]:
    return [*variant_files(), *_folder(BUILT_IN).aliases, *_folder(user_folder()).aliases]


def find_variant(reference: str, beside: Path | None = None) -> Path:
    """The file that a name or path means. `beside` is the file that it is written in."""
    if is_path(reference):
        return beside.parent / expanded(reference) if beside else expanded(reference)
    if path := look_up(reference, beside):
        return path
    if folded(reference) in house_rule_files():
        raise HouseRuleNamedError(folded(reference))
    hint = suggest(reference, variant_names(), "golf variants lists them")
    raise GolfError(f"there is no variant named {quoted(reference)}", hint)


def find_house_rule(name: str) -> Path:
    files = house_rule_files()
    if path := files.get(folded(name)):
        return path
    raise GolfError(
        f"there is no house rule named {quoted(name)}",
        suggest(name, files, "golf house-rules lists them"),
    )
