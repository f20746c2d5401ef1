"""Measures the judge beside its peers, and holds the ratios to the project's targets."""

import argparse
import json
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import contest
import remembering
import workloads
from inputs import Trees
from race import Race, Runner, cpu_time_of_children
from results import Target, draw, print_tables
from runners import CPP, JAVA, PYTHON, Task, set_up_environment, verifiers
from templates import DEBUG, DEBUG_FLAGS, PLAIN, Template, real_templates
from workloads import JUDGE, SOLUTIONS

FASTER = "times faster"
PEER_TOOLS = ("oj test", "bt run")


class Benchmark:
    def __init__(
        self, work: Path, rounds: int, packages: "Path | None", ac_library: "Path | None"
    ) -> None:
        self.work = work
        self.packages = packages
        self.rounds = rounds
        self.ac_library = ac_library
        self.races: list[Race] = []
        self.targets: list[Target] = []
        subprocess.run([JUDGE, "warm-up", "cpp", "java"], check=True)
        self.few = workloads.grid_game(work / "few", exhaustive=False)
        self.many = workloads.grid_game(work / "many", exhaustive=True)

    def race(self, title: str, runners: list[Runner]) -> Race:
        self.races.append(Race(title, runners).run(self.rounds))
        return self.races[-1]

    def aim(self, work: str, unit: str, measured: float, **bound: float) -> None:
        self.targets.append(Target(work, unit, measured, **bound))

    def verdicts(self) -> None:
        """A tool that accepted anything would be fast for nothing."""
        task = Task(workloads.grid_game(self.work / "wrong", exhaustive=False), CPP, edited=True)
        source = task.problem / "icpc" / CPP.source
        source.write_text(source.read_text().replace("return wins(open)", "return wins(open) % 11"))
        for runner in task.everyone():
            if runner.attempt()[0]:
                sys.exit(f"{runner.name} accepted a wrong solution")

    def edit(self) -> None:
        race = self.race("C++, edit to verdict, 68 cases", Task(self.few, CPP, True).everyone())
        rival = min(runner.median for runner in race.runners[1:])
        self.aim(f"{race.title}, against the best other", FASTER, rival / race["judge"], at_least=5)
        self.aim_at_loop(race, at_least=5)

    def rebuild(self, template: Template, file: str) -> Runner:
        task = Task(self.few, replace(CPP, source=f"../{file}"), edited=True)
        source = self.few / file
        template.write(source)
        subprocess.run([JUDGE, "warm-up", source, *template.options], check=True)
        command: list[str | Path] = [JUDGE, "test", source, "--tests", "../oj", "--case", "1"]
        return task.runner(template.name, [*command, *template.options], "ACCEPTED")

    def templates(self) -> None:
        everyone = [PLAIN, *real_templates(self.ac_library)]
        runners = [self.rebuild(one, f"template{i}.cpp") for i, one in enumerate(everyone)]
        race = self.race("C++, rebuild after an edit", runners)
        for runner in runners[1:]:
            ratio = runner.median / race[PLAIN.name]
            self.aim(f"rebuild with {runner.name}", "times the plain one", ratio, at_most=1.25)
        ours = self.rebuild(DEBUG, "debug.cpp")
        bare = Runner("g++", ["g++", *DEBUG_FLAGS.split(), "debug.cpp", "-o", "debug"], self.few)
        race = self.race("C++, rebuild with sanitizers", [ours, bare])
        self.aim(f"{race.title}, against g++", FASTER, bare.median / ours.median, at_least=3)

    def stress(self) -> None:
        folder = shutil.copytree(SOLUTIONS.with_name("stress"), self.work / "stress")
        for name in "fast", "slow":
            subprocess.run(["g++", "-O2", f"{name}.cpp", "-o", name], cwd=folder, check=True)
        inputs = 100
        step = "python3 generator.py $seed >in; ./fast <in >got; ./slow <in >wanted; cmp got wanted"
        script = f"for seed in $(seq {inputs}); do {step}; done"
        loop = Runner("shell loop", ["sh", "-ec", script], folder)
        race = self.race(f"stress, {inputs} tiny inputs", [loop])
        call = ["stress", "fast.cpp", "--reference", "slow.cpp", "--seconds", "3", "--json"]
        layout = ["--layout", "n; a[n]", "--with", "1 <= n <= 8", "--with", "-100 <= a[i] <= 100"]
        generator = ["--generator", "generator.py"]
        for name, options in ("a layout", layout), ("the generator", generator):
            runner = Runner(f"judge, with {name}", [JUDGE, *call, *options], folder)
            runner.run()
            for _ in range(self.rounds):
                accepted, seconds, report = runner.attempt()
                if not accepted:
                    sys.exit(f"{runner.name} did not accept a right solution:\n{report}")
                runner.seconds.append(seconds * inputs / json.loads(report)["tried"])
            race.runners.append(runner)
            work = f"stress with {name}, against the loop"
            self.aim(work, FASTER, loop.median / runner.median, at_least=10)

    def unchanged(self) -> None:
        for problem in self.few, self.many:
            subprocess.run(CPP.compile.split(), cwd=problem / "icpc", check=True)
        race = self.race("C++, unchanged, 1,234 cases", Task(self.many, CPP, False).everyone())
        rival = min(race[name] for name in PEER_TOOLS)
        self.aim(f"{race.title}, against oj and bt", FASTER, rival / race["judge"], at_least=10)
        task = Task(self.few, CPP, False)
        race = self.race("C++, unchanged, 68 cases", [task.judge(), task.loop()])
        self.aim_at_loop(race, at_least=1)
        peak = task.judge().peak_kib() / 1024
        self.aim("the judge's own memory on those", "MiB", peak, at_most=28)

    def aim_at_loop(self, race: Race, at_least: float) -> None:
        speed_up = race["shell loop"] / race["judge"]
        self.aim(f"{race.title}, against the loop", FASTER, speed_up, at_least=at_least)

    def python(self) -> None:
        task = Task(self.few, PYTHON, False)
        self.aim_at_loop(self.race("Python, 68 cases", [task.judge(), task.loop()]), at_least=5)

    def java(self) -> None:
        for title, edited in ("Java, edit to verdict", True), ("Java, unchanged", False):
            task = Task(self.few, JAVA, edited)
            race = self.race(f"{title}, 68 cases", [task.judge(), task.loop()])
            self.aim_at_loop(race, at_least=2.5 if edited else 1.5)

    def cold(self) -> None:
        task = Task(self.few, CPP, True)
        ours, cache = task.judge(), self.work / "cold"
        ours.command = ["env", f"JUDGE_CACHE={cache}", *ours.command]
        ours.prepare = lambda: shutil.rmtree(cache, ignore_errors=True)
        cpp20 = replace(CPP, compile=CPP.compile + " -std=gnu++20")
        alike = replace(task, language=cpp20).loop("shell loop, C++20")
        race = self.race("C++, empty cache, 68 cases", [ours, task.loop(), alike])
        self.aim(race.title, "times the loop", race["judge"] / race["shell loop"], at_most=1.2)

    def verify(self) -> None:
        exported = workloads.exported(self.work / "exported")
        for state, goal in ("cold", 2), ("warm", 3):
            race = Race(f"verify, ten solutions, {state}", verifiers(exported, state == "cold"))
            self.races.append(race.run(min(self.rounds, 3)))
            speed_up = min(runner.median for runner in race.runners[1:]) / race["judge"]
            self.aim(f"{race.title}, against the faster other", FASTER, speed_up, at_least=goal)

    def bank(self) -> None:
        race = Race("verify, the unchanged bank", remembering.bank()).run(min(self.rounds, 3))
        self.races.append(race)
        speed_up = race["judge --fresh"] / race["judge"]
        self.aim(f"{race.title}, against `--fresh`", FASTER, speed_up, at_least=30)

    def again(self) -> None:
        problem = remembering.three_solutions(self.work / "again")
        race = self.race("verify, one unchanged problem", remembering.unchanged_problem(problem))
        speed_up = race["pisek test"] / race["judge"]
        self.aim(f"{race.title}, against pisek", FASTER, speed_up, at_least=5)
        runs = remembering.runs_after_one_more_case(problem / "icpc")
        self.aim("verify, after one case is added", "run for each solution", runs, at_most=1)

    def recipes(self) -> None:
        runners = [remembering.recipe_cases(self.work / f"made{n}", n) for n in (1_000, 10_000)]
        self.races.append(Race("recipes, `ulimit -n 1024`", runners).run(min(self.rounds, 3)))
        growth = runners[1].median / runners[0].median
        self.aim("ten times the recipe cases", "times the time", growth, at_most=10)

    def classroom(self) -> None:
        runners = remembering.python_class(self.work / "classroom")
        self.aim_at_loop(self.race("100 Python programs, 3 cases, `-j 1`", runners), at_least=3)

    def floor(self) -> None:
        program = self.work / "static"
        flags = ["-std=gnu++20", "-O2", "-static", "-pthread"]
        subprocess.run(["g++", *flags, SOLUTIONS / "solution.cpp", "-o", program], check=True)
        runners = []
        for task in Task(self.many, CPP, False), Task(self.few, CPP, False):
            spawn = [JUDGE.with_name("bench_floor"), program, *task.inputs]
            runners.append(task.judge(f"judge, {len(task.inputs):,} cases", jobs="1"))
            runners.append(task.runner(f"floor, {len(task.inputs):,} cases", [*spawn]))
        self.race("C++, unchanged, `-j 1`", runners)
        ours, bare, ours_on_few, bare_on_few = (runner.median for runner in runners)
        ratio = (ours - ours_on_few) / (bare - bare_on_few)
        self.aim("one more case, sandboxed, `-j 1`", "times the floor", ratio, at_most=1.5)

    def compare(self) -> None:
        workloads.long_outputs(self.work)
        program = JUDGE.with_name("bench_compare")
        same = Runner("judge, same bytes", [program, "expected", "same"], self.work)
        spaced = Runner("judge, other blanks", [program, "expected", "spaced"], self.work)
        floor = Runner("cmp, same bytes", ["cmp", "expected", "same"], self.work)
        race = self.race("comparing 100 MB by tokens", [same, spaced, floor])
        slower = max(same.median, spaced.median)
        self.aim(race.title, "times `cmp`", slower / floor.median, at_most=3)
        self.aim("the memory for that", "MiB", spaced.peak_kib() / 1024, at_most=10)

    def inputs(self, testlib: Path) -> None:
        trees = Trees(self.work / "trees", testlib)
        race = self.race("validating 10 MB", trees.validating())
        ruled, bare, theirs = (runner.median for runner in race.runners)
        self.aim(race.title, "times testlib", (ruled - bare) / theirs, at_most=1)
        race = self.race("drawing a tree of 200,000 vertices", trees.drawing())
        self.aim(race.title, "times testlib", race["judge generate"] / race["testlib"], at_most=1)

    def steps(self, name: str, problem: Path, *options: str) -> Runner:
        source = SOLUTIONS / "steps.cpp"
        return Runner(name, [JUDGE, "submit", problem, source, *options], self.work, "ACCEPTED")

    def cores(self) -> None:
        problem = workloads.steps(self.work / "heavy", range(50_000_000, 50_000_020))
        runners = [self.steps(f"judge -j {jobs}", problem, "-j", jobs) for jobs in "12"]
        race = self.race("20 CPU-bound cases", runners)
        speed_up = race["judge -j 1"] / race["judge -j 2"]
        self.aim(f"{race.title}, `-j 2` against `-j 1`", FASTER, speed_up, at_least=1.8)

    def scale(self) -> None:
        sizes = (1_000, 10_000, 100_000)
        problems = [workloads.steps(self.work / str(n), (i % 100 for i in range(n))) for n in sizes]
        runners = [self.steps(f"{n:,} cases", problem) for n, problem in zip(sizes, problems)]
        self.races.append(Race("many small cases", runners).run(min(self.rounds, 3)))
        peaks = [runner.peak_kib() for runner in runners]
        for runner, peak in zip(runners, peaks):
            runner.name += f", in {peak / 1024:.0f} MiB"
        growth = max(more.median / fewer.median for fewer, more in zip(runners, runners[1:]))
        self.aim("ten times the cases", "times the time", growth, at_most=11)
        per_case = (peaks[-1] - peaks[0]) * 1.024 / (sizes[-1] - sizes[0])
        self.aim("memory for one more small case", "KB", per_case, at_most=1)

    def contest(self) -> None:
        if self.packages is None:
            return
        runners = contest.everyone(self.packages.resolve(), self.work)
        race = Race("a whole contest, empty cache", runners).run(self.rounds, rehearse=False)
        self.races.append(race)
        ours, *rivals = (runner.median for runner in runners)
        self.aim(f"{race.title}, against the best other", FASTER, min(rivals) / ours, at_least=2)


PARTS = (
    "verdicts edit templates stress unchanged python java cold verify bank again recipes classroom"
    " floor compare cores scale contest"
).split()


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/bench", description=__doc__)
    parser.add_argument("--work", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--rounds", type=int, default=7, help="timed runs of each command")
    parser.add_argument("--cpu", action="store_true", help="time by CPU, on a busy machine")
    parser.add_argument("--only", nargs="*", choices=PARTS, default=PARTS, help="parts to run")
    parser.add_argument("--plot", type=Path, help="draw the races against the peers in this PNG")
    parser.add_argument("--contest", type=Path, help="also verify this folder of ICPC packages")
    parser.add_argument("--ac-library", type=Path, help="the AtCoder Library, to time it too")
    parser.add_argument("--testlib", type=Path, help="a testlib.h, to time layouts against too")
    options = parser.parse_args()
    if options.only == ["contest"] and not options.contest:
        parser.error("the part `contest` needs --contest DIR")

    set_up_environment(options.work)
    if options.cpu:
        Runner.clock = cpu_time_of_children
    ac_library = options.ac_library and options.ac_library.resolve()
    benchmark = Benchmark(options.work, options.rounds, options.contest, ac_library)
    try:
        for part in options.only:
            getattr(benchmark, part)()
        if options.testlib:
            benchmark.inputs(options.testlib.resolve())
    finally:
        # A part that fails must not cost the figures of those before it.
        print_tables(benchmark.races, benchmark.targets)
    if options.plot:
        draw([race for race in benchmark.races if race.runners[0].name == "judge"], options.plot)


if __name__ == "__main__":
    main()
