# verdict: CE
# says: def twice(self, n: int) -> int
class Solution:
    def doubled(self, n):
        return 2 * n
