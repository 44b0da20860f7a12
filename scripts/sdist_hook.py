"""Keep the sdist to the files that git tracks, so that nobody's game or notes are published."""

import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class TrackedFilesOnly(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if not (root / ".git").exists():  # an unpacked sdist, which holds nothing else
            return
        listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=root, encoding="utf-8")
        for name in filter(None, listed.split("\0")):
            self.build_config.only_include[str(root / name)] = name
