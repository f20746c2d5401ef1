n = int(input())
while n == 3:
    pass
blocks = [b"x" * (1_000_000 + i) for i in range(600 if n == 4 else 0)]
print(n // (0 if n == 5 else 1))
