#!/usr/bin/env python3
"""Judges a package's submissions as DOMjudge would, and prints each verdict and score as JSON.

usage: tools/peer_domjudge.py [--points] PACKAGE

A model of its importer (ImportProblemService.php), its judge host (judgedaemon.main.php) and its
scoring (SubmissionService.php), with their quirks. Nothing runs in a sandbox: use it on your own
problems only. It follows the released DOMjudge 9, which reads no testdata.yaml and gives no points.
With --points it reads those files and scores as the coming version 10 does.
"""

from __future__ import annotations

import json
import math
import os
import re
import resource
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

Process = subprocess.Popen[bytes]
Result = tuple[str, float | None]  # a verdict, and a score if there is one
COMBINATIONS: dict[str, Callable[[list[float]], float]] = {
    "sum": sum,
    "avg": statistics.fmean,
    "min": min,
    "max": max,
}


@dataclass
class Problem:
    folder: Path
    settings: dict[str, str]
    validator: Path | None
    seconds: float
    reads_groups: bool

    @property
    def is_interactive(self) -> bool:
        """Only these very words make it so."""
        kinds = self.settings.get("type", "").split(" ")
        return "interactive" in kinds or self.settings.get("validation") == "custom interactive"


def keys_in(path: Path) -> dict[str, str]:
    """An export's YAML has one key on a line, and no key twice."""
    return dict(re.findall(r"^ *(\w+): (.+)$", path.read_text(), re.M)) if path.exists() else {}


def time_limit_of(package: Path) -> float:
    """DOMjudge 9 looks only in these two files, and otherwise gives 10 seconds."""
    if (package / ".timelimit").exists():
        return float((package / ".timelimit").read_text())
    ini = package / "domjudge-problem.ini"
    stated = re.search(r"^timelimit *= *(\S+)", ini.read_text() if ini.exists() else "", re.M)
    return float(stated[1].strip("'\"")) if stated else 10


def build_validator(package: Path, folder: Path) -> Path | None:
    files = sorted(path for path in package.glob("output_validator*/**/*") if path.is_file())
    if not files:
        return None
    if not all(path.is_relative_to(files[0].parent) for path in files):
        sys.exit("the importer finds several output validators")
    folder.mkdir()
    for path in files:  # the importer keeps no subfolders, and no file's mode
        shutil.copyfile(path, folder / path.name)
        (folder / path.name).chmod(0o755 if path.name in ("build", "run") else 0o644)
    if (folder / "build").exists():
        subprocess.run(["./build"], cwd=folder, check=True, stdout=sys.stderr)
    elif not (folder / "run").exists():  # the host takes one source, whichever it finds first
        source = next(p for kind in ("c", "cpp", "java", "py") for p in folder.glob(f"*.{kind}"))
        command = build_program([source], folder)
        (folder / "run").write_text(f'#!/bin/sh\n{" ".join(command or [])} "$@"\n')
        (folder / "run").chmod(0o755)
    return folder / "run"


def build_program(files: list[Path], folder: Path) -> list[str] | None:
    """The command that runs it; None in a language that this model lacks."""
    sources = [str(path) for path in files if path.suffix != ".h"]
    kind, program = Path(sources[0]).suffix, str(folder / "program")
    if kind in (".c", ".cpp"):
        compiler = ["gcc"] if kind == ".c" else ["g++", "-std=gnu++20"]
        subprocess.run([*compiler, "-w", "-O2", "-o", program, *sources, "-lm"], check=True)
        return [program]
    if kind == ".java":
        subprocess.run(["javac", "-encoding", "UTF-8", "-d", folder, *sources], check=True)
        mains = [path.stem for path in files]
        return ["java", "-cp", str(folder), "Main" if "Main" in mains else mains[0]]
    return ["python3", "-B", sources[0]] if kind == ".py" else None


def default_compare(expected: bytes, got: bytes, flags: list[str]) -> bool:
    def tolerance(kind: str) -> float:
        name = f"float_{kind}_tolerance"
        return float(flags[flags.index(name) + 1]) if name in flags else -1

    def alike(left: bytes, right: bytes) -> bool:
        try:
            allowed = max(tolerance("absolute"), tolerance("relative") * abs(float(left)))
            if any(flag.startswith("float_") for flag in flags) and math.isfinite(float(left)):
                return abs(float(left) - float(right)) <= allowed
        except ValueError:
            pass
        return left == right if "case_sensitive" in flags else left.lower() == right.lower()

    pattern = rb"\s|\S+" if "space_change_sensitive" in flags else rb"\S+"
    lefts, rights = re.findall(pattern, expected), re.findall(pattern, got)
    return len(lefts) == len(rights) and all(map(alike, lefts, rights))


def start(problem: Problem, command: list[str], stdin: IO[Any], stdout: IO[Any]) -> Process:
    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (math.ceil(problem.seconds) + 1,) * 2)
        signal.alarm(math.ceil(10 * problem.seconds) + 5)

    return Process(command, stdin=stdin, stdout=stdout, stderr=subprocess.DEVNULL, preexec_fn=limit)


def failure_of(problem: Problem, process: Process) -> str | None:
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if usage.ru_utime + usage.ru_stime > problem.seconds or process.returncode == -signal.SIGALRM:
        return "TLE"
    return "RE" if status != 0 or usage.ru_maxrss > 1024 * int(problem.settings["memory"]) else None


def run_case(problem: Problem, command: list[str], case: Path, work: Path) -> Result:
    shutil.rmtree(work, ignore_errors=True)
    (work / "feedback").mkdir(parents=True)
    given, request = case, work / "feedback/nextpass.in"
    for _ in range(int(problem.settings.get("validation_passes", 1))):
        result = run_pass(problem, command, case, given, work)
        if result[0] != "AC" or not request.exists():
            return result
        given = request.rename(work / "testdata.in")
    return "JE", None


def run_pass(problem: Problem, command: list[str], case: Path, given: Path, work: Path) -> Result:
    answer, output = case.with_suffix(".ans"), work / "program.out"
    if problem.is_interactive:  # the interactor gets no flags, and no slash after its folder
        jury = Process(
            [str(problem.validator), given, answer, "feedback"],
            cwd=work,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        assert jury.stdin and jury.stdout
        process = start(problem, command, jury.stdout, jury.stdin)
        ended = os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOWAIT)  # whichever is first
        jury.stdin.close()
        failure, status = failure_of(problem, process), jury.wait()
        if ended and ended.si_pid == jury.pid and status == 43:
            failure = None
    else:
        with given.open() as stdin, output.open("w") as stdout:
            failure = failure_of(problem, start(problem, command, stdin, stdout))
        group = keys_in(case.parent / "testdata.yaml") if problem.reads_groups else {}
        own = group.get("output_validator_flags")
        flags = (own or problem.settings.get("validator_flags", "")).split()
        if problem.validator:  # it is asked even about a run that failed
            with output.open() as stdin:
                arguments = [str(problem.validator), str(given), str(answer), "feedback/", *flags]
                run = subprocess.run(arguments, cwd=work, stdin=stdin, capture_output=True)
            status = run.returncode
        else:
            status = 42 if default_compare(answer.read_bytes(), output.read_bytes(), flags) else 43
    verdict = (failure or ("AC" if status == 42 else "WA")) if status in (42, 43) else "JE"
    score = work / "feedback/score.txt"
    return verdict, (0 if failure else float(score.read_text())) if score.exists() else None


def first_failure(results: list[Result]) -> str:
    return next((verdict for verdict, _ in results if verdict != "AC"), "AC")


def score_group(folder: Path, runs: dict[Path, Result]) -> Result:
    """A group inherits no setting, and `on_reject: break` drops no result."""
    settings = keys_in(folder / "testdata.yaml")
    flags = settings.get("grader_flags", "").split()
    parts = [path.parent for path in sorted(folder.glob("*/testdata.yaml"))]
    parts = [part for part in parts if part.name != "sample" or "ignore_sample" not in flags]
    results = [score_group(part, runs) for part in parts]
    results = results or [result for case, result in runs.items() if case.parent == folder]
    verdict = first_failure(results)
    scores = [score for _, score in results if score is not None]
    scores = scores or [float(settings.get("accept_score", 0)) if verdict == "AC" else 0]
    how = next((flag for flag in flags if flag in COMBINATIONS), "sum")
    return verdict, COMBINATIONS[how](scores)


def judge_package(package: Path, scratch: Path, with_points: bool) -> dict[str, dict[str, Any]]:
    settings = keys_in(package / "problem.yaml")
    if settings.get("type", "").startswith("["):
        sys.exit("the importer takes no list as a type")
    validator = build_validator(package, scratch / "validator")
    problem = Problem(package, settings, validator, time_limit_of(package), with_points)
    is_scored = with_points and settings.get("type") == "scoring"
    if problem.validator and problem.is_interactive:
        problem.validator = problem.validator.rename(problem.validator.with_name("runjury"))
    cases = sorted(package.glob("data/**/*.in"), key=str)
    judged = {}
    for path in sorted(package.glob("submissions/*/*")):
        files = sorted(filter(Path.is_file, path.iterdir())) if path.is_dir() else [path]
        if command := build_program(files, Path(tempfile.mkdtemp(dir=scratch))):
            runs = {case: run_case(problem, command, case, scratch / "run") for case in cases}
            result: Result = first_failure(list(runs.values())), None
            if is_scored and all(v != "JE" for v, _ in runs.values()):
                result = score_group(package / "data", runs)
            judged[str(path.relative_to(package))] = {"verdict": result[0], "score": result[1]}
    return judged


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(sys.argv[-1]).resolve()
        print(json.dumps(judge_package(folder, Path(temporary), "--points" in sys.argv)))
