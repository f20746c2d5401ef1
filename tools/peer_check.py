#!/usr/bin/env python3
"""Exports problems, and holds the packages and their verdicts to Kattis's verifyproblem.

usage: tools/peer_check.py [PROBLEM...]      (default: all of problems/)

JUDGE names the program to check, and PEER a folder in which to keep problemtools between runs.
"""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
JUDGE = os.environ.get("JUDGE", str(ROOT / "tools/judge"))
PROBLEMTOOLS = "problemtools==1.20260907"
PEER_VERDICTS = {"RE": "RTE", "MLE": "RTE"}

# problemtools asks for Java 21 and PyPy; the judge runs the system's Java and CPython.
PEER_LANGUAGES = """
java: {compile: 'javac -encoding UTF-8 -sourcepath {path} -d {path} {files}'}
python3: {compile: 'python3 -m py_compile {files}', run: 'python3 "{mainfile}"'}
"""


def judge(*arguments: str) -> Any:
    run = subprocess.run([JUDGE, *arguments, "--json"], stdout=subprocess.PIPE, check=True)
    return json.loads(run.stdout)


def install_peer(folder: Path) -> Path:
    program = folder / "bin/verifyproblem"
    if not program.exists():
        venv.create(folder, with_pip=True)
        subprocess.run([folder / "bin/pip", "install", "--quiet", PROBLEMTOOLS], check=True)
    return program


def run_peer(peer: Path, package: Path) -> subprocess.CompletedProcess[str]:
    settings = package.parent / "config"
    (settings / "problemtools").mkdir(parents=True, exist_ok=True)
    (settings / "problemtools/languages.yaml").write_text(PEER_LANGUAGES)
    parts = ["config", "data", "graders", "submissions", "validators"]
    if shutil.which("lualatex"):
        parts.append("statement")
    seconds = (package / ".timelimit").read_text().strip()
    return subprocess.run(
        [str(peer), str(package), "--fixed_timelim", seconds, "--parts", *parts],
        env={**os.environ, "XDG_CONFIG_HOME": str(settings)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )


def disagreement(ours: dict[str, Any], path: str, log: str) -> str | None:
    name = re.escape(path.removeprefix("submissions/"))
    found = re.search(rf"{name} \(.*\) OK: (\w+)(?: \(([\d.]+)\))?", log)
    if not found:
        return "verifyproblem does not give it the verdict of its folder"
    verdict, score = found.groups()
    # The format calls a solution accepted once it has a score.
    own = "AC" if "/partially_accepted/" in path else ours["verdict"]
    if verdict != PEER_VERDICTS.get(own, own):
        return f"we say {own}, and verifyproblem {verdict}"
    if score is not None and abs(float(score) - ours["score"]) > 0.5:  # it prints whole points
        return f"we give {ours['score']} points, and verifyproblem {score}"
    return None


def check(problem: Path, peer: Path, scratch: Path) -> bool:
    package = scratch / re.sub("[^a-z0-9]", "", problem.resolve().name.lower())
    exported = judge("export", str(problem), "--to", str(package))
    ours = {
        each["path"]: each for each in judge("verify", str(problem))["problems"][0]["submissions"]
    }
    run = run_peer(peer, package)
    faults = [] if run.returncode == 0 else ["verifyproblem refuses the package"]
    for each in exported["submissions"]:
        if fault := disagreement(ours[each["original"]], each["path"], run.stdout):
            faults.append(f"{each['original']}: {fault}")

    count = len(exported["submissions"])
    print(f"{problem.name}: {'FAILED' if faults else f'accepted, and {count} verdicts agree'}")
    notes = [f"left out {each['file']}: {each['message']}" for each in exported["left_out"]]
    notes += [line for line in run.stdout.splitlines() if faults or "WARNING" in line]
    print("".join(f"  {line}\n" for line in faults + notes), end="", flush=True)
    return not faults


def main() -> int:
    bank = sorted(path.parent for path in ROOT.glob("problems/*/problem.yaml"))
    with tempfile.TemporaryDirectory() as scratch:
        peer = install_peer(Path(os.environ.get("PEER", f"{scratch}/peer")))
        problems = [Path(name) for name in sys.argv[1:]] or bank
        passed = [check(problem, peer, Path(scratch)) for problem in problems]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
