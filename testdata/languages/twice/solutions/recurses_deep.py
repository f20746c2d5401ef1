# verdict: AC
def depth(n):
    return depth(n - 1) + 1 if n else 0


def twice(n):
    # A million of PyPy's frames do not fit in 256 MiB.
    deepest = 10**6 if sys.implementation.name == "cpython" else 10**5
    return 2 * depth(deepest) // deepest * n
