#include "classroom/people.h"

#include <gtest/gtest.h>

#include <set>

#include "base/error.h"

namespace judge {
namespace {

using Rows = std::set<std::set<std::string>>;

// Takes each problem's students by path, and returns the paths that share a row.
Rows rows_of(const std::vector<std::map<std::string, std::string>>& students) {
  std::vector<ClassReport> reports(students.size());
  std::vector<const ClassReport*> problems;
  for (std::size_t i = 0; i < students.size(); ++i) {
    for (const auto& [path, name] : students[i]) {
      reports[i].paths.push_back(path);
      if (!name.empty()) reports[i].owners[path] = {name};
    }
    problems.push_back(&reports[i]);
  }
  std::map<std::string, std::set<std::string>> paths;
  for (const People& people : people_behind(problems)) {
    for (const auto& [path, person] : people) paths[person.key].insert(path);
  }
  Rows rows;
  for (const auto& [key, row] : paths) rows.insert(row);
  return rows;
}

using Row = std::set<std::string>;

TEST(People, AreJoinedByCanvassIdAndElseByName) {
  EXPECT_EQ(rows_of({{{"p/sam_1_10_a.py", "sam (1)"},
                      {"p/sam_2_11_a.py", "sam (2)"},
                      {"p/ann_3_12_a.py", "ann"}},
                     {{"q/sam_LATE_2_13_a.py", "sam"}, {"q/wed_3_14_a.py", "wed"}},
                     {{"r/ann", "ann"}, {"r/sam", "sam"}}}),
            (Rows{Row{"p/sam_1_10_a.py"}, Row{"p/sam_2_11_a.py", "q/sam_LATE_2_13_a.py"},
                  Row{"p/ann_3_12_a.py", "q/wed_3_14_a.py", "r/ann"}, Row{"r/sam"}}));
}

TEST(People, AreJoinedHoweverAnAccentIsEncoded) {
  EXPECT_EQ(rows_of({{{"p/a", "Zo\u00eb"}}, {{"q/a", "Zoe\u0308"}}}), (Rows{Row{"p/a", "q/a"}}));
}

TEST(People, AreJoinedInUpperOrLowerCaseUnlessOneProblemHasBoth) {
  EXPECT_EQ(rows_of({{{"p/a", "Ann-Lee"}, {"p/b", "\u00c9va"}},
                     {{"q/a", "ann-lee"}, {"q/b", "\u00e9va"}}}),
            (Rows{Row{"p/a", "q/a"}, Row{"p/b", "q/b"}}));
  EXPECT_EQ(rows_of({{{"p/Al", "Al"}, {"p/al", "al"}}, {{"q/Al", "Al"}, {"q/al", "al"}}}),
            (Rows{Row{"p/Al", "q/Al"}, Row{"p/al", "q/al"}}));
}

TEST(People, AreJoinedByCanvassIdThoughTheNameChangesBetweenExports) {
  EXPECT_EQ(rows_of({{{"a/lee_12_901_a.py", "lee"}, {"b/wu_12_902_a.py", "wu"}}}),
            (Rows{Row{"a/lee_12_901_a.py", "b/wu_12_902_a.py"}}));
}

TEST(People, OfOneExportStayApartThoughTheyShareAnId) {
  EXPECT_EQ(rows_of({{{"p/ann11_question_55_901_a.py", "ann11_question"},
                      {"p/ben12_question_55_902_a.py", "ben12_question"}}})
                .size(),
            2U);
}

TEST(People, OfOneNameInTwoSectionsStayApart) {
  EXPECT_EQ(rows_of({{{"x/sam", "sam"}, {"y/sam", "sam"}, {"x/bo", "bo"}},
                     {{"x/sam.py", "sam"}, {"z/bo", "bo"}}}),
            (Rows{Row{"x/sam", "x/sam.py"}, Row{"y/sam"}, Row{"x/bo", "z/bo"}}));
  const std::string end = "_assignsubmission_file";
  EXPECT_EQ(
      rows_of({{{"x/Sam_1" + end, "Sam"}, {"y/Sam_2" + end, "Sam"}}, {{"z/Sam_3" + end, "Sam"}}})
          .size(),
      3U);
}

TEST(People, AreReadFromThePathsOfResultsThatNameNone) {
  EXPECT_EQ(rows_of({{{"ann/a.py", ""}, {"ann/b.py", ""}, {"ben.py", ""}}}),
            (Rows{Row{"ann/a.py", "ann/b.py"}, Row{"ben.py"}}));
  EXPECT_THROW(rows_of({{{"lab_3_2023_ann.py", ""}, {"lab_3_2024_ben.py", ""}}}), InputError);
}

}  // namespace
}  // namespace judge
