"""Prints the results as Markdown, and draws them."""

from dataclasses import dataclass
from pathlib import Path

from matplotlib.figure import Figure
from race import Race


@dataclass(frozen=True)
class Target:
    work: str
    unit: str
    measured: float
    at_least: float = 0
    at_most: float = float("inf")

    def row(self) -> str:
        goal = f"at least {self.at_least}" if self.at_least else f"at most {self.at_most}"
        outcome = "met" if self.at_least <= self.measured <= self.at_most else "**missed**"
        return f"| {self.work} | {goal} {self.unit} | {self.measured:.2f} | {outcome} |"


def print_tables(races: list[Race], targets: list[Target]) -> None:
    print("| work | target | measured | |\n|---|---|--:|---|")
    for target in targets:
        print(target.row())
    print("\n| work | tool | median, s | least to most, s |\n|---|---|--:|--:|")
    for race in races:
        for place, runner in enumerate(race.runners):
            spread = f"{min(runner.seconds):.3f} to {max(runner.seconds):.3f}"
            title = "" if place else race.title
            print(f"| {title} | {runner.name} | {runner.median:.3f} | {spread} |")


def draw(races: list[Race], path: Path) -> None:
    heights = [len(race.runners) + 1 for race in races]
    figure = Figure(figsize=(7.5, 0.3 * sum(heights) + 0.5), layout="constrained")
    panels = figure.subplots(len(races), 1, squeeze=False, height_ratios=heights)[:, 0]
    for race, panel in zip(races, panels):
        names = [runner.name for runner in race.runners]
        colours = ["#1a7f37" if name == "judge" else "#9aa4af" for name in names]
        bars = panel.barh(names, [runner.median for runner in race.runners], color=colours)
        panel.bar_label(bars, fmt="%.2f s", padding=4)
        panel.set_title(race.title, loc="left", fontsize=11, fontweight="bold")
        panel.invert_yaxis()
        panel.margins(x=0.12)
        panel.set_xticks([])
        panel.tick_params(length=0)
        panel.spines[["top", "right", "bottom"]].set_visible(False)
    figure.savefig(path, dpi=110)
