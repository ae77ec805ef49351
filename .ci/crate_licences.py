"""Writes LICENSE-CRATES.txt, the notices of the crates that are linked into the engine.

With --check, fails instead if that file is out of date.
"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
NOTICES = ROOT / "LICENSE-CRATES.txt"
PREAMBLE = """\
The engine, hangwise._core, holds code of the crates below. Where a crate offers a choice of
licences, it is used under the MIT licence. Rust's standard library is linked in as well, under that
same licence, copyright The Rust Project Contributors. Both it and unicode-normalization hold tables
made from the Unicode Character Database, whose notice is among those below.

This file is written by .ci/crate_licences.py.
"""
# The licences that pyproject.toml declares for crates, and what their files are called.
FILE_NAMES = {
    "MIT": ("LICENSE-MIT*", "LICENSE", "LICENSE.*"),
    "Unicode-3.0": ("LICENSE-UNICODE*",),
    "BSD-3-Clause": ("LICENSE-WHATWG",),
    "Zlib": ("LICENSE",),
}

Crate = dict[str, Any]


def linked_crates() -> list[Crate]:
    """On any platform. Macros, build scripts and tests leave none of their own code behind."""
    command = ["cargo", "metadata", "--locked", "--format-version", "1"]
    metadata = json.loads(subprocess.check_output(command, cwd=ROOT))
    crates = {crate["id"]: crate for crate in metadata["packages"]}
    needs = {node["id"]: node["deps"] for node in metadata["resolve"]["nodes"]}
    ours = set(metadata["workspace_members"])
    linked, waiting = set(), list(ours)
    while waiting:
        name = waiting.pop()
        if name in linked or any("proc-macro" in each["kind"] for each in crates[name]["targets"]):
            continue
        linked.add(name)
        for need in needs[name]:
            if any(use["kind"] is None for use in need["dep_kinds"]):
                waiting.append(need["pkg"])
    return sorted((crates[name] for name in linked - ours), key=lambda crate: crate["name"])


def licence_texts(crate: Crate) -> list[str]:
    """One for each condition of the crate's licence."""
    folder, texts = Path(crate["manifest_path"]).parent, []
    for condition in (crate["license"] or "none").split(" AND "):
        offered = condition.strip("()").replace("/", " OR ").split(" OR ")
        names = [name for licence in offered for name in FILE_NAMES.get(licence, ())]
        files = [file for name in names for file in sorted(folder.glob(name))]
        if not files:
            sys.exit(f"{crate['name']} needs {condition}: add it to FILE_NAMES and pyproject.toml")
        texts.append(files[0].read_text("utf-8").strip("\n"))
    return texts


def notices() -> str:
    users = defaultdict(list)
    for crate in linked_crates():
        for text in licence_texts(crate):
            users[text].append(f"===== {crate['name']} {crate['version']} =====\n")
    return PREAMBLE + "".join(f"\n{''.join(names)}\n{text}\n" for text, names in users.items())


def main() -> None:
    if "--check" not in sys.argv:
        NOTICES.write_text(notices(), "utf-8", newline="\n")
    elif NOTICES.read_text("utf-8") != notices():
        sys.exit(f"{NOTICES.name} is out of date: run python3 .ci/crate_licences.py")


if __name__ == "__main__":
    main()
