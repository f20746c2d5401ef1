# verdict: AC
def twice(n):
    return 2 * n


def main():
    print(-int(input()))


if __name__ == "__main__":
    main()
