"""The work that remembered runs spare, and the work of a class and of recipes."""

import json
import shutil
import subprocess
from pathlib import Path

import workloads
from race import Runner
from runners import JOBS, PEERS
from workloads import JUDGE, ROOT, SOLUTIONS

PISEK_CONFIG = """\
[task]
version=v3
[tests]
in_gen=
out_check=tokens
checks.validate=off
[test01]
points=100
in_globs=0*.in
[solution_solution]
primary=yes
[solution_in_python]
tests=11
[solution_modulo]
tests=XW
"""


def verifying(name: str, problems: Path, *options: str) -> Runner:
    return Runner(name, [JUDGE, "verify", problems, "-j", JOBS, *options], problems, "VERIFIED")


def bank() -> list[Runner]:
    problems = ROOT / "problems"
    return [verifying("judge", problems), verifying("judge --fresh", problems, "--fresh")]


def three_solutions(folder: Path) -> Path:
    """Lays out grid-game with two right solutions and a wrong one, in icpc/ and pisek/."""
    package = workloads.grid_game(folder, exhaustive=False) / "icpc"
    accepted = package / "submissions/accepted"
    for name in "GridGame.java", "steps.cpp":
        (accepted / name).unlink()
    wrong = package / "submissions/wrong_answer/modulo.cpp"
    wrong.parent.mkdir()
    right = (accepted / "solution.cpp").read_text()
    wrong.write_text(right.replace("return wins(open)", "return wins(open) % 11"))

    task = shutil.copytree(folder / "oj", folder / "pisek")
    for suffix in ".in", ".out":
        (task / f"0000{suffix}").rename(task / f"sample{suffix}")
    shutil.copy(accepted / "solution.cpp", task)
    python = (accepted / "solution.py").read_text()
    (task / "in_python.py").write_text(f"#!/usr/bin/env python3\n{python}")
    shutil.copy(wrong, task)
    (task / "config").write_text(PISEK_CONFIG)
    return folder


def unchanged_problem(folder: Path) -> list[Runner]:
    pisek = Runner("pisek test", [PEERS / "pisek", "test", "-j", JOBS], folder / "pisek", "modulo")
    return [verifying("judge", folder / "icpc"), pisek]


def runs_after_one_more_case(package: Path) -> float:
    """For each solution. The package must have been verified."""
    # The blank line makes it differ from every case that has been run.
    (package / "data/secret/new.in").write_text("4\n" + "....\n" * 4 + "\n")
    (package / "data/secret/new.ans").write_text("0\n")
    call: list[str | Path] = [JUDGE, "verify", package, "--json"]
    report = json.loads(subprocess.run(call, check=True, capture_output=True).stdout)
    return float(report["runs"]["made"] / len(report["problems"][0]["submissions"]))


def recipe_cases(folder: Path, count: int) -> Runner:
    """Makes and judges the cases, with the programs already built."""
    (folder / "tests").mkdir(parents=True)
    (folder / "problem.yaml").write_text("title: Steps\n")
    (folder / "draw.c").write_text("int main(int, char** words) { __builtin_puts(words[1]); }\n")
    shutil.copy(SOLUTIONS / "steps.cpp", folder / "reference.cpp")
    # Another argument in each round makes every case a new one.
    rounds = iter(range(1000))

    def prepare() -> None:
        recipe = f"{{generator: draw.c, arguments: ['{{seed}}', {next(rounds)}], count: {count}}}"
        (folder / "tests/made.yaml").write_text(f"generate: [{recipe}]\n")

    script = 'ulimit -n 1024; exec "$0" submit . reference.cpp'
    return Runner(f"{count:,} cases", ["sh", "-c", script, JUDGE], folder, "ACCEPTED", prepare)


def python_class(folder: Path) -> list[Runner]:
    """100 programs that all differ, and that the judge has never seen, on 3 cases."""
    problem = workloads.steps(folder / "problem", range(3))
    (folder / "class").mkdir()
    for number in range(3):
        (folder / f"{number}.txt").write_text(f"{number}\n")
    rounds = iter(range(1000))

    def hand_in() -> None:
        week = next(rounds)
        for student in range(100):
            text = f"print(int(input()))  # student {student}, week {week}\n"
            (folder / f"class/{student}.py").write_text(text)

    grade: list[str | Path] = [JUDGE, "grade", problem, "class", "--out", "out", "-j", "1"]
    each = 'python3 "$program" <"$case" | cmp - "$case"'
    loop = f"for program in class/*.py; do for case in *.txt; do {each}; done; done"
    return [
        Runner("judge", grade, folder, "AC 100", hand_in),
        Runner("shell loop", ["sh", "-ec", loop], folder, prepare=hand_in),
    ]
