"""Run clang-tidy on a unity build, skipping what has passed before with the same content.

usage: tidy.py BUILD_FOLDER [REGEX]

Most of clang-tidy's time goes on parsing the same Qt and standard headers, so units that are
compiled alike are linted several at once.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

TIDY = "clang-tidy-22"
BATCH_SIZE = 10
ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "tilestride-tidy"
GENERATED = re.compile(r"_autogen/|/\.rcc/")
# The first cannot see through QVERIFY, and tests may set their own environment.
NOT_FOR_TESTS = "--checks=-bugprone-unchecked-optional-access,-concurrency-mt-unsafe"
COMPILE_ERROR = re.compile(r"^(/[^:]+):.*\[clang-diagnostic-error\]$", re.MULTILINE)


@dataclass(frozen=True)
class Unit:
    file: str
    # The compiler and its flags, without input or output.
    command: tuple[str, ...]
    # Exists once this very content has passed.
    stamp: Path

    @property
    def is_test(self) -> bool:
        return "tests" in Path(self.file).relative_to(ROOT).parts

    def holds_any(self, sources: list[str]) -> bool:
        text = Path(self.file).read_text()
        return any(source == self.file or source in text for source in sources)


def run(*command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True, errors="replace")


def read_unit(entry: dict[str, str], settings: str) -> Unit:
    words = shlex.split(entry["command"])
    command = tuple(words[:words.index("-o")])
    content = settings + " ".join(command) + run(*command, "-E", "-P", "-C", entry["file"]).stdout
    digest = hashlib.sha256(content.replace(str(ROOT), "").encode()).hexdigest()
    return Unit(entry["file"], command, CACHE / digest)


def batches(units: list[Unit]) -> list[list[Unit]]:
    alike = defaultdict(list)
    for unit in units:
        alike[unit.command, unit.is_test].append(unit)
    cut = [group[start:start + BATCH_SIZE]
           for group in alike.values() for start in range(0, len(group), BATCH_SIZE)]
    return sorted(cut, key=len, reverse=True)


def passes(batch: list[Unit]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        joined = Path(folder, "batch.cpp")
        joined.write_text("".join(f'#include "{unit.file}"\n' for unit in batch))
        fewer = [NOT_FOR_TESTS] if batch[0].is_test else []
        done = run(TIDY, "--quiet", f"--config-file={ROOT}/.clang-tidy", *fewer, str(joined),
                   "--", *batch[0].command[1:])
    if len(batch) > 1 and (errors := COMPILE_ERROR.findall(done.stdout)):
        # Two folders may use one private name. The later of them is linted apart.
        apart = [unit for unit in batch[1:] if unit.holds_any(errors)] or batch[len(batch) // 2:]
        return all([passes([unit for unit in batch if unit not in apart]), passes(apart)])
    if done.returncode != 0 and len(batch) > 1:
        # Some checks see further in a batch. The verdict must not depend on how it was cut.
        return all([passes([unit]) for unit in batch])
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
        return False
    for unit in batch:
        unit.stamp.touch()
    return True


def main(build: str, pattern: str = ".") -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    settings = run(TIDY, "--version").stdout + (ROOT / ".clang-tidy").read_text()
    entries = [entry for entry in json.loads(Path(build, "compile_commands.json").read_text())
               if not GENERATED.search(entry["file"])
               and re.search(pattern, Path(entry["file"]).name)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        units = list(pool.map(lambda entry: read_unit(entry, settings), entries))
        results = list(pool.map(passes, batches([u for u in units if not u.stamp.exists()])))
    clean = sum(unit.stamp.exists() for unit in units)
    print(f"clang-tidy: {clean} of {len(units)} translation units are clean")
    return 0 if units and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
