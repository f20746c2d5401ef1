total = int(input())
print(*next((a, total - a) for a in range(1, total)))
