#!/usr/bin/env python3
"""Exports problems, and holds the packages and their verdicts to the tools that take them.

usage: tools/peer_check.py [PROBLEM...]      (default: problems/, and those of peer_problems.py)

The legacy package goes to Kattis's verifyproblem, the 2025-09 one to BAPCtools, and both to
peer_domjudge.py. JUDGE names the program to check, and PEER a folder in which to keep those tools
between runs. They run the problems' programs with no sandbox.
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
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from peer_problems import write_problems

ROOT = Path(__file__).resolve().parent.parent
JUDGE = os.environ.get("JUDGE", str(ROOT / "tools/judge"))
PEERS = ["problemtools==1.20260907", "bapctools==2026.10.0", "ruamel.yaml", "setuptools"]

# problemtools asks for Java 21 and PyPy, which may not be here.
PEER_LANGUAGES = "java: {compile: 'javac -encoding UTF-8 -sourcepath {path} -d {path} {files}'}\n"
if not shutil.which("pypy3"):
    PEER_LANGUAGES += "python3: {compile: 'python3 -V', run: 'python3 {mainfile}'}\n"


@dataclass
class Package:
    folder: Path
    tools: Path
    report: dict[str, Any]  # of `export`
    ours: dict[str, dict[str, Any]]  # what `verify` gave each submission, by its new path

    def run(self, *command: str | Path) -> subprocess.CompletedProcess[str]:
        settings = self.folder.parent / "config"
        (settings / "problemtools").mkdir(parents=True, exist_ok=True)
        (settings / "problemtools/languages.yaml").write_text(PEER_LANGUAGES)
        return subprocess.run(
            command,
            cwd=self.folder,
            env={**os.environ, "XDG_CONFIG_HOME": str(settings), "TMPDIR": str(self.folder.parent)},
            capture_output=True,
            text=True,
            check=False,
        )


def judge(*arguments: str | Path) -> Any:
    run = subprocess.run([JUDGE, *arguments, "--json"], stdout=subprocess.PIPE, check=True)
    return json.loads(run.stdout)


def install_peers(folder: Path) -> Path:
    if not (folder / "bin/bt").exists():
        venv.create(folder, with_pip=True)
        subprocess.run([folder / "bin/pip", "install", "--quiet", *PEERS], check=True)
    return folder / "bin"


def disagreement(
    package: Package, path: str, verdict: str, score: float | None, slack: float = 1e-6
) -> Iterator[str]:
    ours = package.ours[path]
    own = "RE" if ours["verdict"] == "MLE" else ours["verdict"]
    # Systems differ on what to call a solution that has a part of the score.
    is_partial = "/partially_accepted/" in path and score is not None
    if verdict.replace("RTE", "RE") != own and not is_partial:
        yield f"{path}: we say {own}, and it says {verdict}"
    if score is not None and abs(score - ours["score"]) > slack:
        yield f"{path}: we give {ours['score']} points, and it gives {score}"


def ask_verifyproblem(package: Package) -> Iterator[str]:
    parts = ["config", "data", "graders", "submissions", "validators"]
    if shutil.which("lualatex"):
        parts.append("statement")
    seconds = (package.folder / ".timelimit").read_text().strip()
    options = ["--fixed_timelim", seconds, "--parts", *parts]
    run = package.run(package.tools / "verifyproblem", package.folder, *options)
    if run.returncode != 0:
        yield f"it refuses the package:\n{run.stdout}{run.stderr}"
    for path in package.ours:
        name = re.escape(path.removeprefix("submissions/"))
        if found := re.search(rf"{name} \(.*\) OK: (\w+)(?: \(([\d.]+)\))?", run.stdout):
            score = float(found[2]) if found[2] else None
            yield from disagreement(package, path, found[1], score, 0.5)  # it prints whole points
        else:
            yield f"{path}: it does not give the verdict of the folder"


def ask_bapctools(package: Package) -> Iterator[str]:
    # It warns of the file that has DOMjudge's time limit, and a warning makes it exit with 1.
    limit = package.folder / "domjudge-problem.ini"
    aside = limit.rename(package.folder.parent / limit.name)
    run = package.run(package.tools / "bt", "validate", "--input", "--no-bar")
    aside.rename(limit)
    if run.returncode != 0:
        yield f"it refuses the inputs:\n{run.stdout}{run.stderr}"
    # Its status says nothing, since advice on the problem's own programs fails it too.
    run = package.run(package.tools / "bt", "run", "--no-generate", "--no-bar")
    log = re.sub("\x1b\\[[0-9;]*m", "", run.stdout + run.stderr)
    for path in package.ours:
        name = re.escape(path.removeprefix("submissions/"))
        if found := re.search(rf"^{name}:? +(AC|WA|TLE|RTE)\b", log, re.M):
            yield from disagreement(package, path, found[1], None)
        else:
            yield f"{path}: it gives no verdict:\n{log}"


def ask_domjudge(package: Package) -> Iterator[str]:
    settings = package.folder / "problem.yaml"
    if any("remove the word `score`" in each["message"] for each in package.report["caveats"]):
        settings.write_text(settings.read_text().replace("interactive score\n", "interactive\n"))
    both = "[interactive, multi-pass]"  # as a caveat says, too
    settings.write_text(settings.read_text().replace(both, "interactive multi-pass"))
    # No released version gives points, so a scored package is held to the coming one.
    flags = ["--points"] if "type: scoring" in settings.read_text() else []
    run = package.run(sys.executable, ROOT / "tools/peer_domjudge.py", *flags, package.folder)
    if run.returncode != 0:
        yield f"it refuses the package:\n{run.stderr}"
        return
    judged = json.loads(run.stdout)
    for path in package.ours.keys() - judged.keys():
        del package.ours[path]  # in a language that the model lacks
    for path, theirs in judged.items():
        yield from disagreement(package, path, theirs["verdict"], theirs["score"])


Peer = Callable[[Package], Iterator[str]]
PEERS_BY_VERSION: dict[str, dict[str, Peer]] = {
    "legacy": {"verifyproblem": ask_verifyproblem, "DOMjudge": ask_domjudge},
    "2025-09": {"bt": ask_bapctools, "DOMjudge": ask_domjudge},
}


def check(problem: Path, tools: Path, scratch: Path) -> bool:
    verified = judge("verify", problem)["problems"][0]["submissions"]
    by_original = {each["path"]: each for each in verified}
    passed = True
    has_passes = re.search("^passes:", (problem / "problem.yaml").read_text(), re.M)
    for version, peers in PEERS_BY_VERSION.items():
        if has_passes and version == "legacy":
            continue
        name = re.sub("[^a-z0-9]", "", problem.resolve().name.lower())
        folder = Path(tempfile.mkdtemp(dir=scratch)) / name
        report = judge("export", problem, "--to", folder, "--format", version)
        print(f"{problem.name}, {version}")
        for each in report["left_out"]:
            print(f"  left out {each['file']}: {each['message']}")
        if version != "legacy" and (folder / "data/secret/test_group.yaml").exists():
            print("  not checked: no peer reads this version's scores")
            continue
        ours = {each["path"]: by_original[each["original"]] for each in report["submissions"]}
        for peer, ask in peers.items():
            faults = list(ask(Package(folder, tools, report, ours)))
            print(f"  {peer}: {'FAILED' if faults else f'agrees on {len(ours)} submissions'}")
            print("".join(f"    {fault}\n" for fault in faults), end="", flush=True)
            passed = passed and not faults
    return passed


def main() -> int:
    bank = sorted(path.parent for path in ROOT.glob("problems/*/problem.yaml"))
    bank = [path for path in bank if path.name not in ("cloakroom", "orchard")]  # not exportable
    with tempfile.TemporaryDirectory() as scratch:
        tools = install_peers(Path(os.environ.get("PEER", f"{scratch}/peer")).resolve())
        problems = [Path(name) for name in sys.argv[1:]]
        if not problems:
            problems = write_problems(Path(scratch, "small"))
            judge("refresh", Path(scratch, "small/recipes"), "--write")
            problems += bank
        passed = [check(problem, tools, Path(scratch)) for problem in problems]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
