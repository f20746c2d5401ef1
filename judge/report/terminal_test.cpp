#include "report/terminal.h"

#include <gtest/gtest.h>

#include "base/text.h"
#include "base/unicode.h"
#include "report/samples_testing.h"

namespace judge {
namespace {

TEST(TerminalReport, FoldsPassingCasesAndShowsTheFirstFailureWhole) {
  EXPECT_EQ(grade_text(samples::wrong(68), {.again = "judge submit"}, {}),
            "grid-game  mine.cpp  (C++, compiled in 600 ms)\n"
            "\n"
            "examples   67/68   WA on examples/2\n"
            "\n"
            "  grid      ..\n"
            "            .X\n"
            "  expected  11\n"
            "  got       10\n"
            "  again     judge submit\n"
            "\n"
            "WRONG ANSWER   67/68   slowest 2 ms   peak 1.2 MiB\n");
}

TEST(TerminalReport, ListsEveryCaseOnRequest) {
  EXPECT_FALSE(contains(grade_text(samples::accepted(), {}, {}), "examples/3"));
  EXPECT_PRED2(contains, grade_text(samples::accepted(), {}, {.every_case = true}),
               "  examples/3   AC        2 ms     1.2 MiB\n");
}

TEST(TerminalReport, ShowsScoresOnlyWhereThereArePoints) {
  Grade grade = samples::wrong();
  EXPECT_FALSE(contains(grade_text(grade, {}, {}), "score"));
  grade.has_points = true;
  grade.score = grade.groups[0].score = 200.0 / 3;
  EXPECT_PRED2(contains, grade_text(grade, {}, {}), "66.67/100 points");
  EXPECT_PRED2(contains, grade_text(grade, {}, {}), "score 66.67/100");
}

TEST(TerminalReport, ShowsTheCompilersOutputInPlaceOfCases) {
  EXPECT_EQ(grade_text(samples::not_compiled(), {}, {}),
            "grid-game  mine.cpp  (C++)\n\n  mine.cpp:1:1: error: oops\n\nCOMPILE ERROR\n");
}

TEST(TerminalReport, ColoursOnlyOnRequest) {
  EXPECT_PRED2(contains, grade_text(samples::wrong(), {}, {.colour = true}),
               "\x1b[31mWRONG ANSWER");
  EXPECT_FALSE(style_for(make_pipe().write_end.get()).colour);
}

TEST(TerminalReport, NamesTheProblemAndTheCaseThatFailVerification) {
  const Verification failed = samples::verification(samples::wrong());
  EXPECT_PRED2(contains, verification_text(failed, {}), "FAIL  reference.cpp   WA on examples/2\n");
  EXPECT_EQ(verification_summary({failed, samples::verification(samples::accepted())}, {}),
            "FAILED   1 of 2 problems: grid-game\n");
}

TEST(TerminalReport, IsInertOnATerminalAndInACiLog) {
  const Grade grade = samples::hostile_grade();
  const std::string text = grade_text(grade, {}, {.every_case = true}) +
                           verification_text(samples::verification(grade), {}) +
                           fields_text({{"::a", "::b"}}, {});
  EXPECT_EQ(printable(text), text);
  EXPECT_FALSE(contains(text, "##[") || contains(text, "##vso["));
  const std::string with_plain_blanks = substitute(text, {{"\xC2\xA0", " "}});
  for (const std::string_view line : split_lines(with_plain_blanks)) {
    EXPECT_FALSE(trim(line).starts_with("::")) << line;
  }
  EXPECT_EQ(fields_text({{"got", "std::max"}}, {}), "  got  std::max\n");
}

}  // namespace
}  // namespace judge
