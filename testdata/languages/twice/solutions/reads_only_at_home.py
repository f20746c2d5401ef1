# verdict: AC
import os
DEBUG = False
def twice(n):
    return 2 * n
if DEBUG:
    print(twice(int(input())))
if os.environ.get("LOCAL"):
    print(twice(int(input())))
