"""Writing a ruleset file: a variant, with a table's house rules and values."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import tomli_w

from golfcli import limits
from golfcli.errors import GolfError
from golfcli.rules import find
from golfcli.rules.change import same_play
from golfcli.rules.house.read import are_rivals, read_house_list
from golfcli.rules.load import holds_a_game, load_parent, resolve
from golfcli.rules.merge import merge_values
from golfcli.rules.model import FORMAT, HouseRule, Ruleset
from golfcli.rules.stored import rules_data
from golfcli.storage.atomic import real_path
from golfcli.storage.schema import Data, read_text
from golfcli.storage.toml import read_toml
from golfcli.text.normalise import check_printable

_HEADING = (
    "# Any key that `golf ruleset show` prints can be set here; `golf check` tests the file.\n"
)


def ruleset_data(path: Path, name: str, parent: str, house: Sequence[str], rules: Ruleset) -> Data:
    """The keys of a ruleset file for `path`, whose title is `name` unless it has one already.

    It loads as `rules`, which are the variant `parent` with `house` and any new values.
    """
    source = find.find_variant(parent)
    added = read_house_list(house)
    if real_path(source) == real_path(path):
        data = _amended(path, added, rules)
    elif holds_a_game(source) or _is_hidden_built_in(source, path):  # so it cannot be extended
        data = rules_data(rules) | {"title": read_text(name)}
    else:
        data = {
            "format": FORMAT,
            "title": read_text(name),
            "extends": _reference(source, path, by_path=find.is_path(parent)),
            "house": list(map(str, added)),
            "values": dict(rules.changed_values),
        }
    return {key: item for key, item in data.items() if item not in ([], {})}


def _is_hidden_built_in(parent: Path, child: Path) -> bool:
    return find.is_built_in(parent) and find.look_up(find.name_of(parent), child) != parent


def ruleset_text(data: Data) -> str:
    return _HEADING + tomli_w.dumps(data)


def file_depended_on(path: Path, data: Data) -> Path | None:
    """The user's file that a ruleset with these keys extends, if any."""
    if "extends" not in data:
        return None
    parent = find.find_variant(data["extends"], beside=path)
    return None if find.is_built_in(parent) else parent


def _amended(path: Path, added: Sequence[HouseRule], rules: Ruleset) -> Data:
    """The file's own keys with the changes added, or the rules in full if that would not work."""
    data = read_toml(path, limits.RULESET_BYTES)
    listed = read_house_list(data.get("house") or ())
    kept = [rule for rule in listed if not any(are_rivals(rule, new) for new in added)]
    values = merge_values(
        data.get("values") or {}, dict(rules.changed_values), rules.deck.spellings
    )
    amended = data | {"house": [*map(str, kept), *map(str, added)], "values": values}
    with suppress(GolfError):
        if same_play(resolve(path, amended), rules):
            return amended
    # The file's own keys would overrule a new house rule.
    return rules_data(rules) | {"examples": data.get("examples") or []}


def _reference(parent: Path, child: Path, *, by_path: bool) -> str:
    """What `extends` must say in `child` to lead to `parent`."""
    # Loading the parent as if from the child refuses a file that would come to extend itself.
    load_parent(child, str(real_path(parent)))
    name = find.name_of(parent)
    beside = real_path(parent).parent == real_path(child).parent
    # A file of that name in the child's own folder would be found first.
    hidden = not beside and name in (find.name_of(child), *find.files_in(child.parent))
    if find.is_built_in(parent) or not (by_path or hidden):
        return name
    if beside:
        return check_printable(f"./{real_path(parent).name}")
    return check_printable(str(real_path(parent)))


def has_own_comments(path: Path) -> bool:
    """Whether writing this file afresh would lose something that its owner typed."""
    with suppress(OSError):
        return path.is_file() and b"#" in path.read_bytes().replace(_HEADING.strip().encode(), b"")
    return False
