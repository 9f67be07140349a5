"""Run clang-tidy on a unity build, skipping what has passed before with the same content.

usage: tidy.py BUILD_FOLDER [REGEX]
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "tilestride-tidy"
GENERATED = re.compile(r"_autogen/|/\.rcc/")


def fingerprint(unit: dict[str, str], settings: bytes) -> str:
    """A hash of all that the result depends on, wherever the checkout is."""
    command = shlex.split(unit["command"])
    del command[command.index("-o"):command.index("-o") + 2]
    command.remove("-c")
    text = subprocess.run([*command, "-E", "-P", "-C"], cwd=unit["directory"],
                          capture_output=True).stdout
    content = settings + unit["command"].encode() + text
    return hashlib.sha256(content.replace(bytes(ROOT), b"")).hexdigest()


def passes(unit: dict[str, str], build: str, settings: bytes) -> bool:
    stamp = CACHE / fingerprint(unit, settings)
    if stamp.exists():
        return True
    done = subprocess.run([TIDY, "--quiet", "-p", build, f"--config-file={ROOT}/.clang-tidy",
                           unit["file"]], capture_output=True, text=True)
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main(build: str, pattern: str = ".") -> int:
    CACHE.mkdir(parents=True, exist_ok=True)
    settings = subprocess.check_output([TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    units = [unit for unit in json.loads(Path(build, "compile_commands.json").read_text())
             if not GENERATED.search(unit["file"]) and re.search(pattern, Path(unit["file"]).name)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failed = list(pool.map(lambda unit: passes(unit, build, settings), units)).count(False)
    print(f"clang-tidy: {len(units) - failed} of {len(units)} translation units are clean")
    return 1 if failed or not units else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
