// The name of the type doubles at each level, and the error spells it out.
// verdict: CE
// backstop: 6GiB
template <typename, typename>
struct Pair {};

template <int depth>
struct Tree {
  using Type = Pair<typename Tree<depth - 1>::Type, typename Tree<depth - 1>::Type>;
};

template <>
struct Tree<0> {
  using Type = int;
};

int main() { return Tree<20>::Type(); }
