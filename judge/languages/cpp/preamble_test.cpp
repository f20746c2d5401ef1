#include "languages/cpp/preamble.h"

#include <gtest/gtest.h>

#include "base/text.h"
#include "languages/cpp/ac_library.h"

namespace judge {
namespace {

const std::string whole_library = "#include <bits/stdc++.h>\n";

std::vector<Preamble> preambles_in(const std::string& text,
                                   const std::vector<NamedBlob>& headers = {}) {
  return preambles_of(text, "main.cpp", headers, false);
}

// Returns what is left to compile after the longest preamble, or "none" if there is no preamble.
std::string rest_of(const std::string& text, const std::vector<NamedBlob>& headers = {}) {
  const std::vector<Preamble> all = preambles_in(text, headers);
  return all.empty() ? "none" : text.substr(all.front().end);
}

TEST(Preamble, CommentsAndSpellingDoNotChangeIt) {
  const std::string usual = preambles_in(whole_library).at(0).header;
  const std::string text =
      "/* by me,\n   today */\n\n// B\n  # include\"bits/stdc++.h\" // all\nint n;\n";
  EXPECT_EQ(preambles_in(text).at(0).header, usual);
  EXPECT_EQ(preambles_in(text).at(0).resumption, "#line 6 \"main.cpp\"\n");
  EXPECT_EQ(preambles_of("class A {};", "main.cpp", {}, true).at(0).header, usual);
}

TEST(Preamble, ReachesTheLastIncludeAndHasAShorterOneForEachBefore) {
  const std::string text =
      whole_library +
      "using namespace std;\nusing ll = long long;\n#define TWICE(x) \\\n  (2 * x)\n"
      "#ifdef LOCAL\n#include <ext/rope>\n#endif\n#define N 5\nint n;\n#include <map>\n";
  EXPECT_EQ(rest_of(text), "#define N 5\nint n;\n#include <map>\n");
  ASSERT_EQ(preambles_in(text).size(), 2U);
  EXPECT_EQ(preambles_in(text)[1].header, preambles_in(whole_library).at(0).header);
}

TEST(Preamble, ALoneCarriageReturnEndsALine) {
  const std::string text = "// notes\n#define N 5\n/* a\nb */\n#include <map>\nint n;\n";
  const Preamble usual = preambles_in(text).at(0);
  const Preamble found = preambles_in(substitute(text, {{"\n", "\r"}})).at(0);
  EXPECT_EQ(found.header, usual.header);
  EXPECT_EQ(found.resumption, usual.resumption);
  EXPECT_EQ(found.end, usual.end);
  EXPECT_EQ(
      rest_of(whole_library + "#include \"a.h\"\n", {{"a.h", Blob("// a\r#pragma pack(1)\n")}}),
      "#include \"a.h\"\n");
}

TEST(Preamble, EndsBeforeWhatItCouldNotKeep) {
  for (const char* line :
       {"#pragma pack(1)\n", "#pragma GCC push_options\n", "#line 7\n", "#error no\n",
        "#if __INCLUDE_LEVEL__\n#endif\n", "#include __FILE__\n", "#endif\n", "#if 1\n",
        "#define A /* open\n*/ 1\n", "// spliced \\\n", "using A = int; int b;\n",
        "#define A R\"(\n", "#include \"../a.h\"\n"}) {
    const std::string rest = line + std::string("#include <ext/rope>\n");
    EXPECT_EQ(rest_of(whole_library + rest), rest);
  }
  EXPECT_EQ(rest_of(whole_library + "auto name = __BASE_FILE__;\n"), "none");
  EXPECT_EQ(rest_of("#include <cstdio>\n#include <string.h>\n"), "none");
}

TEST(Preamble, HoldsTheLocalHeadersThatItReachesUnlessOneHasAPragma) {
  std::vector<NamedBlob> headers{{"a.h", Blob("#pragma once\n#include \"b.h\"\n")},
                                 {"b.h", Blob("#include \"a.h\"\nint b;\n")},
                                 {"c.h", Blob("int c;\n")}};
  const std::string text = whole_library + "#include \"a.h\"\n";
  const Preamble longest = preambles_in(text, headers).at(0);
  EXPECT_EQ(longest.local_headers.size(), 2U);
  EXPECT_LT(longest.header.find("judge_end_of_library_"), longest.header.find("a.h"));
  headers[1].content = Blob("#pragma GCC optimize(\"Ofast\")\n");
  EXPECT_EQ(rest_of(text, headers), "#include \"a.h\"\n");
}

TEST(Preamble, OnlyTheAtCoderLibrarysPlainFunctionsBecomeInline) {
  const std::string guard = "#ifndef ATCODER_PARTS_HPP\n";
  const std::string kept =
      "template <class T>\nstd::vector<T> few(T n) {\n}\nstd::vector<int> all(9);\n";
  const std::string function = "long long twice(long long n) {\n}\n";
  const std::string opening = guard + "namespace atcoder {\n" + kept;
  EXPECT_EQ(with_ac_library_inline(opening + function), opening + "inline " + function);
  EXPECT_EQ(with_ac_library_inline(guard + function), guard + function);
}

}  // namespace
}  // namespace judge
