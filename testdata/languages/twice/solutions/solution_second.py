# verdict: AC
def twice(n):
    return -1


class Doubler:
    def twice(self, n, m):
        return -2


class Solution:
    @staticmethod
    def twice(n):
        return 2 * n
