"""Rules by name or path, loaded again only when that could give other rules."""

import os
from typing import NamedTuple

from golfcli.rules import find
from golfcli.rules.load import load
from golfcli.rules.model import Ruleset
from golfcli.storage.watch import Seen, watching

_MOST_REMEMBERED = 64


class _Loaded(NamedTuple):
    rules: Ruleset
    setting: tuple[str | None, ...]  # which says where the user's own rulesets are
    seen: Seen


_built_in: dict[str, Ruleset] = {}
_others: dict[str, _Loaded] = {}


def rules_named(variant: str, *, look_again: bool = False) -> Ruleset:
    """A name that meant a built-in variant still does, unless it is looked up again."""
    if variant in _built_in and not look_again:
        return _built_in[variant]
    _built_in.pop(variant, None)
    setting = find.folder_setting()
    earlier = _others.get(variant)
    if earlier and earlier.setting == setting and earlier.seen.is_unchanged():
        return earlier.rules
    with watching() as seen:
        rules = load(variant)
    if find.is_built_in(find.find_variant(variant)):
        _built_in[variant] = rules
        return rules
    if len(_others) >= _MOST_REMEMBERED:
        _others.clear()
    _others[variant] = _Loaded(rules, setting, _without_built_ins(seen))
    return rules


def _without_built_ins(seen: Seen) -> Seen:
    def is_own(path: str) -> bool:
        return not path.startswith(f"{find.BUILT_IN}{os.sep}") and path != str(find.BUILT_IN)

    return Seen(
        files={path: content for path, content in seen.files.items() if is_own(path)},
        folders={path: names for path, names in seen.folders.items() if is_own(path)},
    )
