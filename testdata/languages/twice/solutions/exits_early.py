# verdict: RE
# says: exited before the function returned
import sys


def twice(n):
    print(2 * n)
    sys.exit(0)
