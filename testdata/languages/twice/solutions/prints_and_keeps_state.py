# verdict: AC
calls = []
run = put = Reader = sys = pack = None


def twice(n):
    print("no newline", end="")
    calls.append(n)
    return (len(calls) + 1) * n
