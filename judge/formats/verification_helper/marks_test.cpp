#include "formats/verification_helper/marks.h"

#include <gtest/gtest.h>

#include "base/text.h"

namespace judge {
namespace {

// Returns "KEY=value@line " for each mark.
std::string listed(const TestMarks& marks) {
  std::string text;
  for (const auto& [key, mark] : marks.by_key) {
    text += key + "=" + mark.value + "@" + std::to_string(mark.place.line) + " ";
  }
  return text;
}

TestMarks cpp_marks(std::string_view text) { return read_test_marks("a.cpp", text, true); }

TEST(TestMarks, AreReadFromMacrosHoweverTheyAreLaidOut) {
  EXPECT_EQ(listed(cpp_marks("// b\n # define PROBLEM \\\n  \"http://x/\" \"a\" // c\n"
                             "#define ERROR 1e-6\n#define IGNORE")),
            "ERROR=1e-6@4 IGNORE=@5 PROBLEM=http://x/a@2 ");
  EXPECT_EQ(listed(cpp_marks("#define ERROR \"0.01\"")), "ERROR=0.01@1 ");
  EXPECT_EQ(listed(cpp_marks("#define STANDALONE")), "STANDALONE=@1 ");
}

TEST(TestMarks, AreNotReadFromWhatOnlyLooksLikeThem) {
  EXPECT_EQ(listed(cpp_marks("// #define IGNORE\n/*\n#define IGNORE\n*/\n#define ERROR(x) x\n"
                             "auto s = R\"(\n#define IGNORE\n)\";\n#define PROBLEMS 3\n#\n")),
            "");
}

TEST(TestMarks, AreReadFromTheCommentsOfEitherTool) {
  EXPECT_EQ(listed(read_test_marks("a.py",
                                   "# verification-helper: PROBLEM http://x/a\n"
                                   "#competitive-verifier:ERROR 1e-4 \n# verify-helper: IGNORE",
                                   false)),
            "ERROR=1e-4@2 IGNORE=@3 PROBLEM=http://x/a@1 ");
  EXPECT_EQ(listed(read_test_marks("a.py", "# /*\n#define PROBLEM \"a\"", false)), "PROBLEM=a@2 ");
}

TEST(TestMarks, AreNotReadFromAStringOnOneLine) {
  const auto marks = [](const char* text) { return listed(read_test_marks("a.py", text, false)); };
  EXPECT_EQ(marks(R"(print("a\"", f"# verification-helper: PROBLEM {url}\n"))"), "");
  EXPECT_EQ(marks("  'verify-helper: IGNORE this', '# verify-helper: PROBLEM: http://x/a'"), "");
  for (const char* line : {"s = 'b'  # verify-helper: PROBLEM a",
                           "# It's verify-helper: PROBLEM 'a'", R"("""verify-helper: PROBLEM a""")",
                           "' verify-helper: PROBLEM a", R"(-- verify-helper: PROBLEM "a")"}) {
    EXPECT_EQ(marks(line), "PROBLEM=a@1 ") << line;
  }
}

TEST(TestMarks, MayHaveAnyBlankOfUnicode) {
  for (const std::string blank : {"\u3000", "\u00A0", "\u2003"}) {
    EXPECT_EQ(listed(cpp_marks(join({"// verify-helper:", "PROBLEM", "http://x/a", ""}, blank))),
              "PROBLEM=http://x/a@1 ");
  }
}

TEST(TestMarks, AMiswrittenMarkIsRefused) {
  for (const char* line :
       {"# competitive-verifier: PROBLEM: http://x/a", "# competitive-verifier: problem http://x/a",
        "# competitive-verifier: PROBLME http://x/a", "# Verification-Helper: PROBLEM http://x/a",
        "# verification_helper: PROBLEM http://x/a", "# competitive-verifier : PROBLEM http://x/a",
        "f(); // competitive-verifier PROBLEM http://x/a", "# verify-helper: PROBLEMhttp://x/a",
        "# verfication-helper: PROBLEM a", "# verify-helper: https://x/problem/a",
        "# competitive-verifier: TLE: 2"}) {
    EXPECT_THROW(cpp_marks(line), InputError) << line;
  }
}

TEST(TestMarks, ProseAboutTheToolsIsNoMark) {
  for (const char* line :
       {"// verification-helper: https://x/verification-helper",
        "// verification-helper: see https://x/problems",
        "// competitive-verifier project http://x",
        "// This avoids a verification-helper problem: https://x/issues/1",
        "// verification-helper: problem with templates", "// `competitive-verifier: PROBLEM` does",
        "// verification-helper PROBLEM macros are read", "// competitive-verifier: TITLE A"}) {
    EXPECT_EQ(cpp_marks(line).find("PROBLEM"), nullptr) << line;
  }
}

TEST(TestMarks, MacrosCountUnlessACommentNamesTheProblem) {
  EXPECT_EQ(listed(cpp_marks("/* competitive-verifier: PROBLEM a */\n#define IGNORE 1")),
            "PROBLEM=a@1 ");
  EXPECT_EQ(listed(cpp_marks("// competitive-verifier: TLE 2\n#define PROBLEM \"a\"")),
            "PROBLEM=a@2 TLE=2@1 ");
}

TEST(TestMarks, TheLastProblemCountsAndTheOthersAreKept) {
  const TestMarks marks =
      cpp_marks("// verification-helper: PROBLEM a\n// verification-helper: PROBLEM b");
  EXPECT_EQ(listed(marks), "PROBLEM=b@2 ");
  ASSERT_EQ(marks.replaced.size(), 1U);
  EXPECT_EQ(marks.replaced[0].value, "a");
}

TEST(TestMarks, AConditionIsLeftToThePreprocessor) {
  const std::string text = "#define PROBLEM \"a\"\n#ifdef __clang__\n#define IGNORE\n#endif\n";
  EXPECT_TRUE(cpp_marks(text).depend_on_conditions);
  EXPECT_TRUE(cpp_marks("#define IGNORE\n#undef IGNORE").depend_on_conditions);
  EXPECT_FALSE(cpp_marks("#if 1\n#endif\n#define IGNORE").depend_on_conditions);
  EXPECT_EQ(listed(read_test_marks("a.cpp", text, true, "#define A 1\n#define PROBLEM \"a\"\n")),
            "PROBLEM=a@1 ");
}

TEST(TestMarks, TheProblemIsTheLastPartOfTheUrl) {
  for (const char* url : {"https://x/problem/sum", "https://x/sum/", "x/sum?lang=a/b#top", "sum"}) {
    EXPECT_EQ(problem_named_by({url}), "sum") << url;
  }
}

TEST(TestMarks, AValueThatCannotBeReadIsRefused) {
  EXPECT_THROW(problem_named_by(*cpp_marks("#define PROBLEM URL").find("PROBLEM")), InputError);
  EXPECT_THROW(problem_named_by(*cpp_marks("// verify-helper: PROBLEM").find("PROBLEM")),
               InputError);
  for (const char* value : {"", "-1", "nan", "EPS"}) {
    EXPECT_THROW(tolerance_of({value}), InputError) << value;
    EXPECT_THROW(time_limit_of({value}), InputError) << value;
    EXPECT_THROW(memory_limit_of({value}), InputError) << value;
  }
  EXPECT_EQ(tolerance_of({"1e-6"}), 1e-6);
  EXPECT_EQ(time_limit_of({"0.5"}), std::chrono::milliseconds(500));
  EXPECT_EQ(memory_limit_of({"64"}), mebibytes(64));
}

}  // namespace
}  // namespace judge
