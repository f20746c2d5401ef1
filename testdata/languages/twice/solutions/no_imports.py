# verdict: AC
class Solution:
    @cache
    def twice(self, n: int) -> Optional[List[int]]:
        queue: Deque[int] = deque([n, n])
        heap = []
        heappush(heap, min(inf, reduce(add, queue)))
        return pow(heapq.heappop(heap), 1, 1000) * collections.Counter("a")["a"]
