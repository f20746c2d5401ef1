# verdict: AC
def twice(n):
    return -1


class Solution:
    def twice(self, n):
        return -2


class Doubler:
    def twice(self, n):
        return 2 * n


if __name__ == "__main__":
    print(twice(int(input())))
