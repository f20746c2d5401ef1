// Sources that try to tell a precompiled preamble from a plain compile.

#include "e2e/harness.h"

namespace judge::e2e {
namespace {

class PrecompiledPreamble : public JudgeTest {
 protected:
  void SetUp() override {
    // With -H, g++ marks the precompiled header that it accepts.
    write("languages.yaml", "cpp: {extra_flags: -H}\n");
    environment.push_back("JUDGE_LANGUAGES=" + (folder() / "languages.yaml").string());
    write("1.in", "");
  }

  // Makes the answer what the source prints when g++ alone builds it.
  void answer_plainly(const std::string& source, const std::string& flags = "") const {
    write("a.cpp", source);
    const Outcome plain =
        shell("g++ -std=gnu++20 -O2 -DONLINE_JUDGE a.cpp " + flags + " && ./a.out >1.out");
    ASSERT_EQ(plain.status, 0) << plain;
  }

  // The verdict, then "precompiled" if it was.
  std::string result(const Words& flags = {}) const {
    Words call{"test", "a.cpp", "--json"};
    call.insert(call.end(), flags.begin(), flags.end());
    Json report = judge(call).json();
    said = report["compile"]["output"];
    return report.value("verdict", "") + (contains("\n" + said, "\n! ") ? " precompiled" : "");
  }

  void warm_up() const { ASSERT_EQ(judge({"warm-up", "a.cpp"}).status, 0); }

  mutable std::string said;
};

TEST_F(PrecompiledPreamble, KeepsWhatPragmasMacrosAndHeadersMean) {
  write("own.h", R"(#pragma once
struct Late {};
template <class T> int ask(T value) { return told(value); }
inline int asked() { return ask(Late()); }
inline int counted = __COUNTER__;
)");
  const std::string leading = R"(// A comment, whose lines count.
#ifndef LOCAL
#pragma GCC optimize("Ofast")
#else
#pragma GCC optimize("O0")
#endif
#ifdef __x86_64__
#pragma GCC target("popcnt")
#endif
#define NDEBUG
#include <cassert>
#include <cstdio>
#include <vector>
using namespace std;
#define HERE __LINE__
typedef char Line[__LINE__];
#include "own.h"
)";
  const std::string rest = R"(int told(Late) { return 7; }
#include "own.h"
volatile double zero = 0;
__attribute__((noinline)) bool is_nan(double x) { return x != x; }
int main() {
  assert(false);
#if defined(__FAST_MATH__) || defined(__POPCNT__) || __FINITE_MATH_ONLY__
  puts("the pragma's macros");
#endif
  printf("%d %d %d %d %d %d %d\n", is_nan(zero / zero), asked(), counted, __COUNTER__, HERE,
         int(sizeof(Line)), __INCLUDE_LEVEL__);
}
)";
  answer_plainly(leading + rest);
  // Whether the pragmas' macros show depends on the version of g++, so only the rest is fixed.
  EXPECT_PRED2(contains, read("1.out"), "0 7 0 1 ") << "under Ofast nothing is NaN";
  warm_up();
  EXPECT_EQ(result(), "AC precompiled");
  EXPECT_EQ(result({"-DUNMENTIONED"}), "AC precompiled");
  answer_plainly(leading + rest, "-DLOCAL");
  EXPECT_PRED2(contains, read("1.out"), "1 7 0 1 ");
  EXPECT_EQ(result({"-DLOCAL"}), "AC");

  write("a.cpp", leading + "int told(Late);\nint main() { return missing; }\n");
  EXPECT_EQ(result(), "CE precompiled");
  EXPECT_TRUE(contains(said, "a.cpp:19:21: error") && contains(said, "return missing")) << said;
  write("own.h", substitute(read("own.h"), {{"told(value)", "1 + told(value)"}}));
  answer_plainly(leading + rest);
  EXPECT_EQ(result(), "AC");
}

TEST_F(PrecompiledPreamble, LendsNoHeaderThatTheSourceLacks) {
  const std::string leading = "#include <cstdio>\n#include <string>\n";
  answer_plainly(
      leading +
      "int map = 3, sort = 4;\nusing namespace std;\nint main() { printf(\"%d\", map + sort); }\n");
  warm_up();
  EXPECT_EQ(result(), "AC precompiled");
  write("a.cpp", leading + "std::deque<int> numbers;\nint main() {}\n");
  EXPECT_EQ(result(), "CE precompiled");
}

TEST_F(PrecompiledPreamble, IsBuiltInTheBackgroundForTheNextEdit) {
  environment.emplace_back("JUDGE_NO_WARM_UP");
  write("1.out", "");
  int edits = 0;
  EXPECT_TRUE(eventually([&] {
    // The folder's name makes it a preamble that no earlier run of this test has left.
    write("a.cpp", "#define RUN \"" + folder().string() +
                       "\"\n#include <utility>\nint main() {} // " + std::to_string(++edits));
    if (result() == "AC precompiled") return true;
    shell("sleep 1");
    return false;
  }));
  EXPECT_GT(edits, 1);
}

}  // namespace
}  // namespace judge::e2e
