// The greatest sum of a run of items, in the manner of a contest, with no includes at all.
#define int long long
#define rep(i, n) for (int i = 0; i < (n); ++i)
#define NONE LLONG_MIN

constexpr int twice(int x) { return 2 * x; }
const int room = twice(8) + 1;
int prefix[room];
static_assert(room > 16);

template <class T, int Step = 1>
bool raise_to(T& best, T other) {
  return best < other ? (best = other * Step, true) : false;
}

struct Sum {
  int value;
  bool operator<(const Sum& other) const { return value < other.value; }
};

int never_called(int x) { return x + 12345; }

class Solution {
 public:
  int best(vector<int>& items) {
    const int count = items.size();
    assert(count <= room - 1);
    array<int, room + 1> spare{};
    const int* none = 0;
    rep(i, count) prefix[i + 1] = prefix[i] + items[i];
    auto between = [&](auto from, auto to) { return prefix[to] - prefix[from]; };
    int best = NONE;
    Sum top{0};
    rep(to, count + 1) rep(from, to) {
      if constexpr (sizeof(int) > 4) raise_to(best, between(from, to));
      if (top < Sum{best}) top = {best};
    }
    switch (count) {
      case 1: return ::twice(items[0]) / 2;
      default: break;
    }
    return none ? spare[0] : best;
  }
};
