#include "report/pages.h"

#include <gtest/gtest.h>

#include "base/text.h"
#include "report/evidence_html.h"
#include "report/samples_testing.h"

namespace judge {
namespace {

std::string answers_html(const Field& expected, const Field& got) {
  CaseResult result{.verdict = Verdict::wrong_answer};
  result.evidence = std::make_shared<Evidence>(Evidence{{}, expected, got});
  return failure_html(result, "id", true);
}

std::string texts_html(const std::string& expected, const std::string& got) {
  return answers_html({"expected", expected}, {"got", got});
}

TEST(Pages, MarkWhatDiffers) {
  EXPECT_PRED2(contains, texts_html("1 2 3 4", "1 7 3\n9"),
               "1 <mark>7</mark> 3&#10;<mark>9</mark>");
  EXPECT_PRED2(contains, texts_html("[1, 2, 3]", "[1, 3]"), "[1, <mark>2,</mark> 3]");
  EXPECT_PRED2(contains, texts_html("a b", "a  b"), "a <mark> </mark>b");
  EXPECT_PRED2(contains, texts_html("abcdefghijklmn", "abcdefgXijklmn"), "g<mark>X</mark>i");
  EXPECT_PRED2(contains,
               answers_html(display_value("expected", samples::grid("ab", "cd")),
                            display_value("got", samples::grid("ab", "xd"))),
               "<tr><td>a<td>b<tr><td><mark>x</mark><td>d</table>");
}

TEST(Pages, ShowACompileError) {
  EXPECT_PRED2(contains, grade_html(samples::not_compiled()), "mine.cpp:1:1: error: oops");
}

TEST(Pages, GiveTheMarginBetweenAcceptedAndTooSlow) {
  const std::string html = verification_html({samples::verification(samples::accepted())});
  EXPECT_PRED2(contains, html, "The limit is 1000 times");
  EXPECT_PRED2(contains, html, "fastest too slow: slow.cpp <b>2.1 s</b>");
}

TEST(Pages, KeepTheMatrixSmallWithoutHidingAFailure) {
  const std::string html = verification_html({samples::verification(samples::wrong(10'000))});
  EXPECT_LT(html.size(), 60'000);
  EXPECT_PRED2(contains, html, R"(class="WA" title="examples/1 to examples/83: 82/83 passed.)");
}

TEST(Pages, AStatementShowsOnlyTheSamples) {
  const Problem problem{
      .title = "Sum",
      .cases = {{.id = "a/1", .input = {Blob("1 2\n")}, .output = {Blob("3\n")}, .sample = true},
                {.id = "a/2", .input = {Blob("secret\n")}}}};
  EXPECT_PRED2(contains, statement_html(problem), "<pre>\n1 2</pre>");
  EXPECT_FALSE(contains(statement_html(problem), "secret"));
  EXPECT_PRED2(contains, case_html(problem, problem.cases[1]), "secret");
}

}  // namespace
}  // namespace judge
