// What --debug catches in C++, and that right programs still pass under it.

#include "e2e/solution_harness.h"

namespace judge::e2e {
namespace {

using DebugBuild = SolutionTest;

TEST_F(DebugBuild, NamesEachMisuseOfTheLibraryAndItsLine) {
  const Substitutions misuses{
      {"k = *numbers.end();", "dereference an end() iterator"},
      {"auto it = ones.begin(); ones.resize(99); k = *it;", "an invalidated or unset iterator"},
      {"std::sort(ones.begin(), ones.end(), std::less_equal<int>());", "use < in place of <="},
      {"std::sort(ones.begin(), numbers.end());", "different containers"},
      {"k = std::binary_search(numbers.begin(), numbers.end(), 2);", "range that is not sorted"},
      {"k = std::vector<bool>(3)[k];", "out-of-bounds index 5"},
      {"k = std::bitset<4>()[k];", "out-of-bounds index 6"},
      {"k = static_cast<int>(1e20 * k);", "outside the range"},
      {"int unset; k = numbers[unset];", "out-of-bounds index -16843010"}};
  std::string source =
      "#include <algorithm>\n#include <bitset>\n#include <cstdio>\n#include <vector>\n"
      "int main() { int k = std::getchar() - '0'; std::vector<int> numbers{3, 1, 2}, ones(5, 1);\n";
  write("p/problem.yaml", "");
  for (std::size_t i = 0; i < misuses.size(); ++i) {
    const std::string number = std::to_string(i);
    source += "if (k == " + number + ") { " + misuses[i].first + " return 0; }\n";
    write("p/tests/" + number + ".in", number);
    write("p/tests/" + number + ".out", "");
  }
  const Outcome outcome = submit("p", "a.cpp", source + "}\n", {"--debug"});
  const Json cases = outcome.json()["cases"];
  ASSERT_EQ(cases.size(), misuses.size()) << outcome;
  for (std::size_t i = 0; i < misuses.size(); ++i) {
    const std::string message = cases[i].value("message", "");
    EXPECT_TRUE(contains(message, misuses[i].second)) << message;
    EXPECT_TRUE(message.ends_with(" at a.cpp:" + std::to_string(6 + i))) << message;
  }
}

// The library's own debug mode would compare n * n times.
TEST_F(DebugBuild, DoesNotMakeSearchesHeapsOrTreesQuadratic) {
  const Outcome outcome = submit(language_problem("twice"), "a.cpp", R"(#include <algorithm>
#include <ext/pb_ds/assoc_container.hpp>
#include <queue>
long comparisons;
struct Less {
  bool operator()(int a, int b) const { return ++comparisons, a < b; }
};
int twice(int n) {
  std::vector<int> sorted;
  std::priority_queue<int, std::vector<int>, Less> heap;
  __gnu_pbds::tree<int, __gnu_pbds::null_type, Less> tree;
  for (int i = 0; i < 5000; ++i) {
    sorted.push_back(i), heap.push(i), tree.insert(i);
    if (*std::lower_bound(sorted.begin(), sorted.end(), i, Less()) != heap.top()) return -1;
  }
  return comparisons < 2000000 ? 2 * n : -1;
}
)",
                                 {"--debug", "--case", "a/1"});
  EXPECT_EQ(verdict_in(outcome), "AC") << outcome;
}

}  // namespace
}  // namespace judge::e2e
