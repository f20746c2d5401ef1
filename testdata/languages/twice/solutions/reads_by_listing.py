# verdict: AC
import sys
def twice(n):
    return 2 * n
print(twice(int(list(sys.stdin)[0])))
