# verdict: AC
def twice(n, m):
    return n + m


n = int(input())
print(twice(n, n))
