# verdict: AC
from sys import stdin
def twice(n):
    return 2 * n
for line in stdin:
    print(twice(int(line)))
