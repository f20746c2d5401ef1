"""Lays out the problems, each in the form that every tool wants."""

import itertools
import random
import shutil
import subprocess
import uuid
from collections.abc import Iterable
from pathlib import Path

from ruamel.yaml import YAML

ROOT = Path(__file__).resolve().parents[2]
JUDGE = ROOT / "build/bin/judge"
SOLUTIONS = Path(__file__).parent / "solutions"


def grid_game(folder: Path, exhaustive: bool) -> Path:
    """Makes ours/, oj/ and the package icpc/, with the 68 examples or with all 1,234 boards."""
    ours = folder / "ours"
    shutil.copytree(ROOT / "problems/grid-game", ours)
    for group in (ours / "tests").iterdir():
        if group.name != "examples.yaml":
            group.unlink()
    if exhaustive:
        # The examples repeat two boards.
        empty = "cases: [{input: {grid: [...., ...., ...., ....]}, output: 0}]\n"
        (ours / "tests/examples.yaml").write_text(empty)
        subprocess.run([JUDGE, "generate", ours, "--exhaustive"], check=True, capture_output=True)

    secret = folder / "icpc/data/secret"
    secret.mkdir(parents=True)
    (folder / "oj").mkdir()
    groups = (YAML(typ="safe").load(group) for group in sorted((ours / "tests").iterdir()))
    for number, case in enumerate(itertools.chain.from_iterable(g["cases"] for g in groups)):
        for place, answer in (secret, "ans"), (folder / "oj", "out"):
            (place / f"{number:04}.in").write_text("\n".join(["4", *case["input"]["grid"], ""]))
            (place / f"{number:04}.{answer}").write_text(f"{case['output']}\n")
    (folder / "icpc/problem.yaml").write_text(
        "problem_format_version: 2025-09\nname: Grid Game\n"
        f"uuid: {uuid.uuid4()}\nlimits: {{time_limit: 2}}\n"
    )
    (folder / "icpc/statement").mkdir()
    (folder / "icpc/statement/problem.en.tex").write_text("\\problemname{Grid Game}\n")
    shutil.copytree(SOLUTIONS, folder / "icpc/submissions/accepted")
    return folder


def exported(folder: Path) -> Path:
    """Exports grid-game with ten solutions: as legacy/gridgame/, and as 2025-09/gridgame/."""
    ours = folder / "ours"
    shutil.copytree(ROOT / "problems/grid-game", ours)
    for name in "solution.cpp", "solution.py":
        shutil.copy(SOLUTIONS / name, ours / "submissions/accepted")
    right = (SOLUTIONS / "solution.cpp").read_text()
    wrong = right.replace("return wins(open)", "return wins(open) % 11")
    (ours / "submissions/wrong_answer/modulo.cpp").write_text(wrong)
    for version in "legacy", "2025-09":
        options: list[str | Path] = ["--format", version, "--to", folder / version / "gridgame"]
        subprocess.run([JUDGE, "export", ours, *options], check=True, capture_output=True)
    # BAPCtools warns of this file, which DOMjudge needs, and a warning makes it exit with 1.
    (folder / "2025-09/gridgame/domjudge-problem.ini").unlink()
    return folder


def steps(folder: Path, counts: Iterable[int]) -> Path:
    """A stdin/stdout problem that solutions/steps.cpp solves, with a case for each count."""
    (folder / "tests").mkdir(parents=True)
    (folder / "problem.yaml").write_text("title: Steps\n")
    cases = (f"- {{input: '{count}', output: '{count}'}}\n" for count in counts)
    (folder / "tests/all.yaml").write_text("".join(cases))
    return folder


def long_outputs(folder: Path) -> None:
    """100 MB of numbers as `expected`, and as `same` and `spaced`, with a blank after each line."""
    numbers = random.Random(1)
    lines = (" ".join(str(numbers.randrange(10**9)) for _ in range(10)) for _ in range(10_000))
    block = "\n".join([*lines, ""])
    for name, text in ("expected", block), ("same", block), ("spaced", block.replace("\n", " \n")):
        with (folder / name).open("w") as file:
            file.writelines([text] * (10**8 // len(block)))
