"""Times commands against each other."""

import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar


def cpu_time_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@dataclass
class Runner:
    """A command that exits with 0, and prints `proof`, only if it accepted every case."""

    clock: ClassVar[Callable[[], float]] = time.perf_counter

    name: str
    command: Sequence["str | Path"]
    folder: Path
    proof: str = ""
    prepare: Callable[[], object] = lambda: None
    seconds: list[float] = field(default_factory=list)

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)

    def attempt(self, before: Sequence["str | Path"] = ()) -> "tuple[bool, float, str]":
        self.prepare()
        start = Runner.clock()
        run = subprocess.run(
            [*before, *self.command],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        elapsed = Runner.clock() - start
        return run.returncode == 0 and self.proof in run.stdout, elapsed, run.stdout

    def run(self, before: Sequence["str | Path"] = ()) -> float:
        accepted, elapsed, output = self.attempt(before)
        if not accepted:
            sys.exit(f"{self.name} did not accept a right solution:\n{output[-2000:]}")
        return elapsed

    def peak_kib(self) -> int:
        """Through GNU time, since a child of ours would start from our own resident size."""
        report = self.folder / "peak.txt"
        self.run(["/usr/bin/time", "--format=%M", f"--output={report}"])
        return int(report.read_text())


@dataclass
class Race:
    title: str
    runners: list[Runner]

    def run(self, rounds: int, rehearse: bool = True) -> "Race":
        """The runners take turns, so that a slow spell of the machine falls on them all."""
        print(f"bench: {self.title}", file=sys.stderr)
        for runner in self.runners if rehearse else []:
            runner.run()
        for _ in range(rounds):
            for runner in self.runners:
                runner.seconds.append(runner.run())
        return self

    def __getitem__(self, name: str) -> float:
        return next(runner.median for runner in self.runners if runner.name == name)
