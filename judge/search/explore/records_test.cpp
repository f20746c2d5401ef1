#include "search/explore/records.h"

#include <gtest/gtest.h>

#include "search/explore/tipping.h"

namespace judge {
namespace {

using Inputs = std::vector<std::size_t>;

class RecordsTest : public testing::Test {
 protected:
  bool offer(const std::string& answer, std::vector<Site> sites, Wide appeal = 0) {
    Observation seen{.answer = facts_of_answer(answer, {{"NO", "YES"}}), .sites = std::move(sites)};
    for (const Site& site : seen.sites) seen.steps += site.count;
    std::vector<std::uint32_t> behaviours;
    return records.offer_all(seen, appeal, offered++, behaviours);
  }

  Records records;
  std::size_t offered = 0;
};

TEST_F(RecordsTest, ANewBranchCountOrOutcomeSetsOneAndARepeatDoesNot) {
  EXPECT_TRUE(offer("NO", {{.id = 1, .outcomes = 1, .count = 7}}));
  EXPECT_FALSE(offer("NO", {{.id = 1, .outcomes = 1, .count = 5}}));
  EXPECT_TRUE(offer("NO", {{.id = 1, .outcomes = 1, .count = 2}}));
  EXPECT_TRUE(offer("NO", {{.id = 1, .outcomes = Site::equal, .count = 2}}));
  EXPECT_TRUE(offer("NO", {{.id = 2, .count = 2}}));
  EXPECT_TRUE(offer("YES", {{.id = 2, .count = 2}}));
  EXPECT_EQ(records.holders(Goal::behaviour), (Inputs{0, 2, 3, 4, 5}));
}

TEST_F(RecordsTest, WorkGoesByHowMuchTheInputChangesACount) {
  const Site table{.id = 9, .count = 1'000'000};
  offer("NO", {table, {.id = 1, .count = 1}, {.id = 2, .count = 1}});
  offer("NO", {table, {.id = 1, .count = 40}, {.id = 2, .count = 1}});
  offer("NO", {table, {.id = 1, .count = 1}, {.id = 2, .count = 900}});
  EXPECT_EQ(records.holders(Goal::work), (Inputs{2, 1}));
}

TEST_F(RecordsTest, AMoreVariedInputWithAboutAsMuchWorkIsKeptToo) {
  offer("NO", {{.id = 1, .count = 1}});
  offer("NO", {{.id = 1, .count = 1000}}, 1);
  offer("NO", {{.id = 1, .count = 990}}, 5);
  offer("NO", {{.id = 1, .count = 300}}, 9);
  EXPECT_EQ(records.holders(Goal::work), (Inputs{1, 2}));
}

TEST_F(RecordsTest, KeepsEachKindOfAnswerTheExtremesAndTheOneFoundLatest) {
  for (const char* answer : {"5", "6", "900", "2", "-1"}) offer(answer, {{.id = 1, .count = 1}});
  offer("7", {{.id = 1, .count = 50}});
  Inputs holders = records.holders(Goal::answer);
  std::ranges::sort(holders);
  EXPECT_EQ(holders, (Inputs{0, 2, 4, 5}));
}

TEST(TippingEdits, OffersTheMostSuccessfulThatApply) {
  const Edit lucky{1};
  const Edit steady{2, 7};
  TippingEdits edits;
  edits.note({3}, false);
  edits.note(lucky, true);
  for (const bool has_tipped : {true, true, false, true}) edits.note(steady, has_tipped);
  EXPECT_EQ(edits.best({{7, 40}}, 5, 1), (std::vector{steady, lucky}));
  EXPECT_EQ(edits.best({{7, 40}}, 5, 2), std::vector{steady});
  EXPECT_EQ(edits.best({{8, 40}}, 5, 1), std::vector{lucky});
}

TEST(AnswerFacts, TellsKindsApart) {
  const auto kind = [](std::string_view text) { return facts_of_answer(text, {{"NO"}}).kind; };
  EXPECT_EQ(kind("NO\n"), "NO");
  EXPECT_EQ(kind("abc\n"), "text");
  EXPECT_EQ(kind("-0.000\n"), "0");
  EXPECT_EQ(kind("999999999\n"), "positive");
  EXPECT_EQ(kind("1000000000\n"), "huge");
  EXPECT_EQ(kind("3 -1 1 4 4\n"), "several of -1, positive");
  EXPECT_EQ(kind("\n"), "empty");
  EXPECT_EQ(facts_of_answer("3 -2.5 x 3", {}).numbers, (Span{-2.5, 3}));
}

}  // namespace
}  // namespace judge
