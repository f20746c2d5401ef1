"""How each tool is asked to judge a solution to GridGame."""

import json
import os
import shlex
import shutil
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from race import Runner
from workloads import JUDGE

JOBS = str(len(os.sched_getaffinity(0)))
PEERS = Path(sys.executable).parent
BT_OPTIONS = ("--no-generate", "--no-bar", "--no-test-case-sanity-checks")
BUBBLEWRAP = "bwrap --unshare-all --ro-bind / / --dev /dev --die-with-parent"


@dataclass(frozen=True)
class Language:
    source: str
    compile: str
    run: str


FOLDER = "submissions/accepted"
CPP = Language(f"{FOLDER}/solution.cpp", f"g++ -O2 {FOLDER}/solution.cpp -o ../plain", "../plain")
PYTHON = Language(f"{FOLDER}/solution.py", "true", f"python3 {FOLDER}/solution.py")
JAVA = Language(
    f"{FOLDER}/GridGame.java", f"javac -d .. {FOLDER}/GridGame.java", "java -cp .. GridGame"
)


def set_up_environment(work: Path) -> None:
    """Every tool gets the system's toolchains, a cache of its own and no reason to go online."""
    cache = work / "cache"
    os.environ.update(
        PATH="/usr/bin:/bin",
        TMPDIR=str(work),
        XDG_CACHE_HOME=str(cache),
        XDG_CONFIG_HOME=str(work / "config"),
        JUDGE_CACHE=str(cache / "judge"),
        JUDGE_NO_WARM_UP="1",
    )
    (work / "config/problemtools").mkdir(parents=True)
    (work / "config/problemtools/languages.yaml").write_text(
        "python3: {compile: 'python3 -m py_compile {files}', run: 'python3 \"{mainfile}\"'}\n"
    )
    just_checked = {"time": int(time.time()), "version": "0.0.0"}
    packages = ("online-judge-tools", "online-judge-api-client")
    (cache / "online-judge-tools").mkdir(parents=True)
    (cache / "online-judge-tools/pypi.json").write_text(
        json.dumps(dict.fromkeys(packages, just_checked))
    )


@dataclass(frozen=True)
class Task:
    """With `edited`, the source changes before each run, and each tool must compile it."""

    problem: Path
    language: Language
    edited: bool

    @property
    def inputs(self) -> list[Path]:
        return sorted((self.problem / "icpc/data/secret").glob("*.in"))

    def runner(self, name: str, command: "list[str | Path]", proof: str = "") -> Runner:
        return Runner(name, command, self.problem / "icpc", proof, self.edit)

    def edit(self) -> None:
        if self.edited:
            with (self.problem / "icpc" / self.language.source).open("a") as source:
                source.write(f"// {time.time_ns()}\n")

    def after_compiling(self, script: str) -> "list[str | Path]":
        return ["sh", "-ec", f"{self.language.compile}; {script}" if self.edited else script]

    def judge(self, name: str = "judge", jobs: str = JOBS) -> Runner:
        count = len(self.inputs)
        command: list[str | Path] = [JUDGE, "submit", "../ours", self.language.source, "-j", jobs]
        return self.runner(name, command, f"ACCEPTED   {count}/{count}")

    def loop(self, name: str = "shell loop", wrapper: str = "") -> Runner:
        each = f'{wrapper} {self.language.run} <"$input" | cmp - "${{input%.in}}.ans"'
        script = f"for input in data/secret/*.in; do {each}; done"
        return self.runner(name, self.after_compiling(script))

    def oj(self) -> Runner:
        command = [str(PEERS / "oj"), "test", "-d", "../oj", "-c", self.language.run]
        script = shlex.join([*command, "-j", JOBS])
        return self.runner("oj test", self.after_compiling(script), f" {len(self.inputs)} cases")

    def bt(self) -> Runner:
        options = [*BT_OPTIONS, "-j", JOBS]
        return self.runner("bt run", [PEERS / "bt", "run", *options, self.language.source])

    def everyone(self) -> list[Runner]:
        wrapped = self.loop("loop in bubblewrap", BUBBLEWRAP)
        return [self.judge(), self.loop(), wrapped, self.oj(), self.bt()]


def verifiers(exported: Path, cold: bool) -> list[Runner]:
    """Each holds all the solutions to their folders. If `cold`, none finds its earlier builds."""
    legacy = exported / "legacy/gridgame"
    kept = exported / "kept"
    own = ["env", f"TMPDIR={kept}", *([f"JUDGE_CACHE={kept}/judge"] if cold else [])]

    def prepare() -> None:
        if cold:
            shutil.rmtree(kept, ignore_errors=True)
        kept.mkdir(exist_ok=True)

    seconds = (legacy / ".timelimit").read_text().strip()
    parts = ["--parts", "config", "data", "submissions", "validators"]
    commands: dict[str, list[str | Path]] = {
        "judge": [JUDGE, "verify", ".", "--fresh"],
        "verifyproblem": [PEERS / "verifyproblem", ".", "--fixed_timelim", seconds, *parts],
        "bt run": [PEERS / "bt", "run", *BT_OPTIONS],
    }
    folders = {"bt run": exported / "2025-09/gridgame"}
    return [
        Runner(name, [*own, *command, "-j", JOBS], folders.get(name, legacy), "modulo", prepare)
        for name, command in commands.items()
    ]
