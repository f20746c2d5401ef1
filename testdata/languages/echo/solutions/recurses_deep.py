# verdict: AC
import sys


def depth(n):
    return depth(n - 1) + 1 if n else 0


# A million of PyPy's frames do not fit in 256 MiB.
deepest = 10**6 if sys.implementation.name == "cpython" else 10**5
sys.setrecursionlimit(10**6 + 100)
print(input(), depth(deepest) // deepest * 7, sep="\n")
