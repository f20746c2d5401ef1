# verdict: AC
import sys
read = sys.stdin.readline
def twice(n):
    return 2 * n
print(twice(int(read())))
