"""Reads the Sprague-Grundy value of each gap between marks from a table."""

from collections import Counter

START = [int(digit) for digit in "000112031103322405223301130211045274011203110332244552"]
CYCLE = [int(digit) for digit in "3301130211045374811203110332244559"]

row = input()
values = START + CYCLE * (len(row) // len(CYCLE))
gaps = Counter(len(gap) for gap in f".{row}.".split("X"))

total = 0
for size, copies in gaps.items():
    if copies % 2 == 1:
        total ^= values[size]

wins = 0
for size, copies in gaps.items():
    goal = total ^ values[size]
    wins += copies * sum(values[i] ^ values[size - 1 - i] == goal for i in range(1, size - 1))
print(wins)
