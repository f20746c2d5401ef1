# verdict: AC
line = input()
print(line, len(line), sep="\n")
