#include "classroom/students.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "base/archive/zip.h"
#include "base/error.h"
#include "base/random.h"
#include "base/text.h"

namespace judge {
namespace {

using Contents = std::map<std::string, std::string>;  // The key is the file's path.
using Programs = std::map<std::string, Contents>;     // The key is the student's name.

class StudentsTest : public testing::Test {
 protected:
  // A file's content is its own path, unless one is given after a '='. What lies below a .zip is
  // packed.
  void make(const Words& files) const {
    fs::remove_all(top);
    std::set<fs::path> archives;
    for (const std::string& file : files) {
      const std::size_t sign = file.find('=');
      write_file(top / file.substr(0, sign), file.substr(sign + 1));
      if (contains(file, ".zip/")) archives.insert(top / file.substr(0, file.find(".zip/") + 4));
    }
    for (const fs::path& archive : archives) {
      const TempDir loose(scratch.path());
      fs::rename(archive, loose.path() / "files");
      write_zip(loose.path() / "files", archive);
    }
  }

  // A student who was refused has one "file", named "refused", with the reason in it.
  Programs programs(const StudentRules& rules = {}, const Words& names = {""}) const {
    std::vector<fs::path> paths;
    for (const std::string& name : names) paths.push_back(top / name);
    const auto is_source = [&](const fs::path& file) { return languages.of_file(file) != nullptr; };
    Inventory inventory =
        take_inventory(paths, {.is_source = is_source, .keeps_other_files = true});
    gather_by_student(inventory, rules, languages);
    Programs found;
    for (const HandIn& item : inventory.hand_ins) {
      Contents& contents = found[item.name];
      if (item.file.empty()) continue;
      for (const fs::directory_entry& file : fs::recursive_directory_iterator(item.file)) {
        if (file.is_directory()) continue;
        contents[file.path().lexically_relative(item.file)] = read_file(file, mebibytes(1));
      }
    }
    for (const PassedOver& other : inventory.passed_over) {
      if (other.file.is_submission()) found[other.name]["refused"] = other.file.reason;
    }
    return found;
  }

  // Returns text such as "ann: a.py b.py; ben: c.py", or the refusal of the whole export.
  std::string outline(const StudentRules& rules = {}, const Words& names = {""}) const {
    Words rows;
    try {
      for (const auto& [student, contents] : programs(rules, names)) {
        rows.push_back(student + ":");
        for (const auto& [path, content] : contents) rows.back() += " " + path;
      }
    } catch (const InputError& error) {
      return error.what();
    }
    return join(rows, "; ");
  }

  TempDir scratch;
  fs::path top = scratch.path() / "hw-submissions";
  Catalog languages;
};

// Draws a class with namesakes, and with files whose names are those of other sites' exports.
class RandomClass {
 public:
  RandomClass(Site site, std::uint64_t seed) : site_(site), random_(seed) {
    const auto size = random_.between(3, 6);
    for (int number = 0; number < size; ++number) add_student(number);
  }

  Words files;
  std::multiset<Contents> programs;

 private:
  std::string one_of(const Words& words) { return words[random_.below(words.size())]; }

  void add_student(int number) {
    const int id = 4100 + number;
    // The first student has a name of their own, or the whole class would be in doubt.
    const std::string name =
        number == 0 ? "zoë" : one_of({"sam", "sam", "li_wu", "o.k", "group_1"});
    std::set<std::string> own{"main.py"};
    for (auto more = random_.below(4); more > 0 && number > 0; --more) {
      own.insert(one_of({"util.py", "table.txt", "1_sum.py", "hw_1_2_a.py", "README.md",
                         "sam_4101_770001_a.py", "sam_4101_assignsubmission_file_b.py"}));
    }
    const bool is_zipped = random_.one_in(3);
    if (is_zipped || site_ != Site::canvas) own.insert("zoë_4100_assignsubmission_file/main.py");
    const std::string late = random_.one_in(4) ? "LATE_" : "";
    const std::string moodle_end = one_of({"/", "_/"});
    const auto start = [&]() -> std::string {
      if (site_ == Site::moodle)
        return fmt::format("{}_{}_assignsubmission_file{}", name, id, moodle_end);
      if (site_ == Site::canvas) return fmt::format("{}_{}{}_{}_", name, late, id, ++upload_);
      return fmt::format("{}{}{}/", site_ == Site::github ? "hw-" : "", name, number);
    };
    const std::string archive = start() + "hw.zip/";
    Contents program;
    for (const std::string& file : own) {
      program[file] = fmt::format("# {} {}", number, program.size());
      const bool has_mark = site_ == Site::canvas && !is_zipped && random_.one_in(3);
      const std::string uploaded = has_mark ? substitute(file, {{".", "-3."}}) : file;
      files.push_back((is_zipped ? archive : start()) + uploaded + "=" + program[file]);
    }
    programs.insert(program);
  }

  Site site_;
  Random random_;
  int upload_ = 770000;
};

TEST_F(StudentsTest, EachStudentOfARandomClassGetsExactlyTheirOwnFiles) {
  for (const Site site : {Site::moodle, Site::canvas, Site::github, Site::plain}) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      const RandomClass drawn(site, seed);
      Words files = drawn.files;
      files.insert(files.end(), {"README.md", "main.py:Zone.Identifier"});
      make(files);
      std::multiset<Contents> found;
      const StudentRules rules{.site = seed % 3 == 0 ? std::optional(site) : std::nullopt};
      for (const auto& [student, contents] : programs(rules)) found.insert(contents);
      ASSERT_EQ(found, drawn.programs) << join(files, "\n");
    }
  }
}

TEST_F(StudentsTest, StudentsAreNamedAsEachSiteWritesThem) {
  for (const auto& [files, expected] : std::vector<std::pair<Words, std::string>>{
           {{"Zoë One_17_assignsubmission_file_my_1_2_hw.zip/a.c", "late/b.c"},
            "Zoë One: a.c; late: b.c"},
           {{"1.zip/Default group_assignsubmission_file/a.c", "2/Bo_3_assignsubmission_file/b.c"},
            "Bo: b.c; Default group: a.c"},
           {{"submissions.zip/one_12_text.html", "submissions.zip/LATE_anon_x7Yq2_345_a.py"},
            "anon_x7Yq2: a.py; one:"},
           {{"sam_41_7701_a.py", "sam_42_7702_b.py"}, "sam (41): a.py; sam (42): b.py"},
           {{"ann_4101_770501_20231234_a.py", "ben_4102_770502_20235678_a.py"},
            "ann: 20231234_a.py; ben: 20235678_a.py"},
           {{"team_1_4101_770501_a.py", "team_1_4101_770502_b.py", "team_2_4102_text.html"},
            "team_1: a.py b.py; team_2:"},
           {{"hw-zoe-one/src/a.py", "hw-bo/a.py", "bo/b.py"},
            "bo: b.py; hw-bo: a.py; zoe-one: src/a.py"},
           {{"zoe.one/a.py", "ann.c", "ann.h", "ben.py.txt", "notes.txt"},
            "ann: ann.c ann.h; ben.py:; zoe.one: a.py"},
           {{"ann/main.py", "ann/util.py"}, "ann: main.py util.py"}}) {
    make(files);
    EXPECT_EQ(outline(), expected);
  }
}

TEST_F(StudentsTest, WhatIsInDoubtIsRefusedUntilTheSiteIsGiven) {
  for (const auto& [files, students] : std::vector<std::pair<Words, std::size_t>>{
           {{"lab_3_2023_ann.py", "lab_3_2024_ben.py"}, 2},
           {{"lab_3_20231_ann.py", "lab_3_20241_ben.py", "hw_3_20251_cy.py"}, 3},
           {{"lab_3_20231234_ann.py", "lab_3_20235678_ben.py", "hw_4_20239999_cy.py"}, 3},
           {{"ann_4101_770501_a.py", "ben_4102_770502_a.py", "cy.py"}, 3},
           {{"Sam (101)/a.py", "Sam (102)/a.py"}, 2},
           {{"sam.py", "sam.c", "sam/a.py"}, 3},
           {{"class/ann/main.py", "class/ben/main.py", "README.txt"}, 1},
           {{"one/ann/a.py", "one/ben/a.py", "two/cy/a.py", "two/dee/a.py"}, 2},
           {{"x/A_1_assignsubmission_file/a.py", "x/B_2_assignsubmission_file/a.py", "y.py"}, 2}}) {
    make(files);
    EXPECT_PRED2(contains, outline(), "--site plain");
    EXPECT_EQ(programs({.site = Site::plain}).size(), students) << files[0];
  }
  make({"team_1_4101_770501_a.py", "team_2_4102_770611_a.py"});
  EXPECT_PRED2(contains, outline(), "--site canvas");
  EXPECT_EQ(outline({.site = Site::canvas}), "team_1: a.py; team_2: a.py");
  EXPECT_PRED2(contains, outline({.site = Site::moodle}), "no name that fits");
}

TEST_F(StudentsTest, ALoneFolderOfTwoSourcesIsOneStudent) {
  make({"ann/x.py", "ann/y.py"});
  EXPECT_EQ(outline(), "ann: x.py y.py");
}

TEST_F(StudentsTest, AnEntryThatMayHoldSeveralStudentsIsRefusedWhateverLiesBesideIt) {
  const std::string in_c = "=int main() {}";
  for (const Words& files : std::vector<Words>{
           {"lab/ann/a.c" + in_c, "lab/ben/a.c" + in_c, "starter/a.c" + in_c},
           {"lab/ann/main.py=import b", "lab/ann/b.py", "lab/ben/main.py", "mine.py"},
           {"lab/ann.py", "lab/bo.py"},
           {"lab/ann.py", "lab/bo.py", "mine.py"},
           {"all/ann.cpp", "all/bo.cpp", "mine.cpp"},
           {"all/hw1_ann.py", "all/hw1_ben.py", "mine.py"},
           {"all/王.py", "all/李.py", "mine.py"},
           {"a/ann.py", "a/bo.py", "b/cy.py", "b/dee.py"},
           {"lab/ann.c" + in_c, "lab/bo.c" + in_c, "mine.c", "yours.c", "theirs.c"},
           {"lab/hw1_ann.py", "lab/hw1_ben.py", "solution.py"},
           {"lab/ann.py", "lab/ben.py", "lab/cy.py", "given/main.py"},
           {"lab/ann.zip/main.py", "lab/ben.zip/main.py", "given/main.py"},
           {"lab.zip/x/s1/a.py", "lab.zip/x/s2/a.py", "given/main.py"},
           {"ann/a.py", "ben/a.py", "late/cy/a.py"},
           {"ann.py", "ben.py", "late/ann.py"},
           {"ann.py", "ben.py", "cy.py", "late/dee.py", "late/ed.py"},
           {"ann.py", "ben.py", "cy.py", "more/dee/main.py", "more/ed/sum.py"}}) {
    make(files);
    EXPECT_PRED2(contains, outline(), "--site plain") << files[0];
    EXPECT_NO_THROW(programs({.site = Site::plain})) << files[0];
  }
  make({"Ann_1_assignsubmission_file/a.py", "late/ben/a.py", "late/cy/a.py"});
  EXPECT_PRED2(contains, outline(), "--site moodle");
}

TEST_F(StudentsTest, AStudentsModulesExercisesAndVersionsRaiseNoDoubt) {
  for (Words files :
       std::vector<Words>{{"ann/app/a.py=import b", "ann/maths/b.py", "ann/checks/test_a.py"},
                          {"ann/app/a.c=int main() {}", "ann/maths/b.c"},
                          {"ann/App.java=void main(", "ann/Row.java", "ann/Cell.java"},
                          {"ann/main.py", "ann/try.py", "ann/plot.py", "ann/old/main.py"},
                          {"ann/hw.zip/a.py", "ann/hw_fixed.zip/a.py"},
                          {"ann/p1/main.py", "ann/p2/main.py"},
                          {"ann/v1.zip/a.py", "ann/v2.zip/a.py"},
                          {"ann/one.py", "ann/two.py"}}) {
    files.push_back("ben/sum/main.py");
    make(files);
    EXPECT_TRUE(outline().starts_with("ann: ")) << outline();
  }
}

TEST_F(StudentsTest, AnArchiveReplacesAnotherOnlyIfANumberSaysThatItIsLater) {
  const auto of_ann = [&](const std::string& earlier, const std::string& later) {
    const std::string folder = "Ann_1_assignsubmission_file/";
    make({folder + earlier + ".zip/a.py=earlier", folder + later + ".zip/a.py=later"});
    return programs().at("Ann").begin()->second;
  };
  EXPECT_EQ(of_ann("v9", "v10"), "later");
  EXPECT_EQ(of_ann("hw1", "hw1 (2)"), "later");
  EXPECT_EQ(of_ann("hw", "hw_v2"), "later");
  EXPECT_NE(of_ann("hw", "hw-2"), "earlier");
  EXPECT_PRED2(contains, of_ann("old", "final"), "which is the later");
  EXPECT_PRED2(contains, of_ann("hw", "hw-fixed"), "which is the later");
  EXPECT_EQ(of_ann("lab-2025-12-31", "lab-2026-01-02"), "later");
  EXPECT_EQ(of_ann("lab_20251231", "lab_20260102"), "later");
  EXPECT_PRED2(contains, of_ann("lab-12-31-2025", "lab-01-02-2026"), "which is the later");
  EXPECT_PRED2(contains, of_ann("lab12312025", "lab01022026"), "which is the later");
}

TEST_F(StudentsTest, AStudentInTwoExportsIsRefusedUnlessTheWorkIsTheSameOrCanvasOrdersIt) {
  const std::string ann = "/Ann_1_assignsubmission_file/";
  const auto of_ann = [&](const Words& files, Site site) {
    make(files);
    return programs({.site = site}, {"ontime", "late"}).begin()->second.begin()->second;
  };
  EXPECT_PRED2(contains, of_ann({"ontime" + ann + "a.py=1", "late" + ann + "a.py=2"}, Site::moodle),
               "which is the later");
  EXPECT_EQ(of_ann({"ontime" + ann + "h.zip/a.py=1", "late" + ann + "h.zip/a.py=1"}, Site::moodle),
            "1");
  EXPECT_EQ(of_ann({"ontime/ann_41_901_a.py=1", "late/ann_41_902_a.py=2"}, Site::canvas), "2");
}

TEST_F(StudentsTest, CanvassOrderDecidesBetweenALooseFileAndAnArchive) {
  make({"ann_41_906_a.py=old", "ann_41_990_hw.zip/a.py=new", "bo_42_907_hw.zip/a.py=old",
        "bo_42_991_a.py=new"});
  EXPECT_EQ(programs(), (Programs{{"ann", {{"a.py", "new"}}}, {"bo", {{"a.py", "new"}}}}));
}

TEST_F(StudentsTest, SectionsThatShareANameAreNotTakenForStudents) {
  make({"monday/ann/a.py", "monday/sam/a.py", "friday/bob/a.py", "friday/sam/a.py"});
  EXPECT_PRED2(contains, outline({}, {"monday", "friday"}), "--site plain");
  make(
      {"monday/al/a.py", "monday/sam/a.py", "monday/jo/a.py", "friday/al/a.py", "friday/sam/a.py"});
  EXPECT_PRED2(contains, outline(), "--site plain");
  make({"monday/al.py", "monday/sam.py", "friday/al.py", "friday/sam.py"});
  EXPECT_PRED2(contains, outline(), "--site plain");
}

TEST_F(StudentsTest, ExercisesLookLikeSectionsUntilOneIsPicked) {
  make({"ann/sum/a.py", "ann/grid/a.py", "bob/sum/a.py", "bob/grid/a.py"});
  EXPECT_PRED2(contains, outline(), "--files");
  EXPECT_EQ(outline({{"sum"}}), "ann: sum/a.py; bob: sum/a.py");
}

TEST_F(StudentsTest, ExercisesAreKnownByTheirNumbersOrByRecurring) {
  make({"ann/p1/a.py", "ann/p2/a.py", "bob/p1/a.py", "bob/p3/a.py"});
  EXPECT_EQ(outline(), "ann: p1/a.py p2/a.py; bob: p1/a.py p3/a.py");
  make({"al/sum.py", "al/grid.py", "bo/sum.py", "bo/grid.py", "cy/sum.py", "cy/grid.py"});
  EXPECT_EQ(outline(), "al: grid.py sum.py; bo: grid.py sum.py; cy: grid.py sum.py");
}

TEST_F(StudentsTest, OtherSitesAreRefusedByName) {
  for (const auto& [files, site] : std::vector<std::pair<Words, std::string>>{
           {{"assignment_7_export/submission_123456/a.py"}, "Gradescope"},
           {{"HW 1_ann_attempt_2024-01-31-10-00-00_a.py"}, "Blackboard"},
           {{"ann@example.edu_1_a.py", "ann@example.edu_2_a.py"}, "Autolab"}}) {
    make(files);
    EXPECT_PRED2(contains, outline(), site);
  }
}

TEST_F(StudentsTest, AZipOfAFolderIsThatFolderAndEachNamedPathIsAStudent) {
  make({"all.zip/README", "all.zip/class/ann/a.py", "all.zip/class/ben.py"});
  EXPECT_EQ(outline({}, {"all.zip"}), "ann: a.py; ben: ben.py");
  make({"one/ann/a.py", "one/ben/b.py", "two/ann/c.py"});
  EXPECT_EQ(outline({}, {"one/ann", "one/ben", "two/ann"}),
            "ben: b.py; one/ann: a.py; two/ann: c.py");
}

TEST_F(StudentsTest, CanvassMarkIsTakenOffOnlyWhereItCannotBeTheStudentsOwn) {
  const auto of_ann = [&](const Words& names, const Words& patterns = {}) {
    Words files{"ben_4102_770400_b.txt"};
    for (const std::string& name : names) {
      files.push_back(fmt::format("ann_4101_{}_{}", 770500 + files.size(), name));
    }
    make(files);
    return substitute(outline({patterns}), {{"ann: ", ""}, {"; ben:", ""}});
  };
  EXPECT_EQ(of_ann({"Main-7.java", "Util-3f2b8c1e-7a44-4c1b-9d0e-5a6b7c8d9e0f.java"}),
            "Main.java Util.java");
  EXPECT_EQ(of_ann({"task-1.py", "task-2.py"}), "task-1.py task-2.py");
  EXPECT_EQ(of_ann({"a-2.c=#include \"vec-2.h\"", "vec-2.h"}), "a.c vec-2.h");
  EXPECT_EQ(of_ann({"task.py", "task-1.py"}), "refused");
  EXPECT_EQ(of_ann({"task-1.py", "task-2.py"}, {"task.py"}), "refused");
  for (const std::string picked : {"task.py", "task-1.py", "task-2.py"}) {
    of_ann({"task.py", "task-1.py", "task-2.py"}, {picked});
    const Contents program = programs({{picked}}).at("ann");
    ASSERT_EQ(program.size(), 1U);
    EXPECT_TRUE(program.begin()->second.ends_with(picked)) << picked;
  }
}

TEST_F(StudentsTest, WhatLiesBesideAnArchiveJoinsItsProgramOrIsRefused) {
  for (auto [files, expected] : std::vector<std::pair<Words, Contents>>{
           {{"hw.zip/sum.py=1", "test_hw.py=import sum"}, {{"sum.py", "1"}}},
           {{"code.zip/sum.py=1", "tests.zip/test_hw.py"}, {{"sum.py", "1"}}},
           {{"hw.zip/hw/a.py=1", "hw.zip/hw/b.py=2", "b.py=2", "z.zip/t.txt=4"},
            {{"hw/a.py", "1"}, {"hw/b.py", "2"}, {"hw/t.txt", "4"}}},
           {{"code.zip/a.py=import b", "lib.zip/b.py=2"}, {{"a.py", "import b"}, {"b.py", "2"}}},
           {{"a.py=import lib.b", "lib.zip/lib/b.py=2"},
            {{"a.py", "import lib.b"}, {"lib/b.py", "2"}}},
           {{"v1.zip/a.py=1", "v1.zip/b.py", "v2.zip/a.py=2"}, {{"a.py", "2"}}},
           {{"hw.zip/sum.py", "try.py"},
            {{"refused",
              "handed in hw.zip and, beside it, try.py; pick the program with --files or "
              "--entry"}}}}) {
    for (std::string& file : files) file.insert(0, "Ann_1_assignsubmission_file/");
    make(files);
    EXPECT_EQ(programs().at("Ann"), expected) << files[1];
  }
}

TEST_F(StudentsTest, ALooseFileThatDiffersFromItsNamesakeInAnArchiveNeedsAChoice) {
  const auto of_ann = [&](Words files, const Words& patterns = {}) {
    for (std::string& file : files) file.insert(0, "Ann_1_assignsubmission_file/");
    make(files);
    return programs({patterns}).at("Ann");
  };
  for (const Words& files : std::vector<Words>{{"hw.zip/a.py=1", "a.py=2"},
                                               {"hw.zip/hw/a.py=1", "a.py=2"},
                                               {"hw.zip/a.py=1", "hw/a.py=2"},
                                               {"hw.zip/a.py=1", "hw.zip/t.txt=3", "t.txt=4"}}) {
    EXPECT_PRED2(contains, of_ann(files)["refused"], "which is the later") << files.back();
    const Contents picked = of_ann(files, {"hw.zip"});
    EXPECT_EQ(picked.begin()->second, "1") << files.back();
    EXPECT_NE(picked.rbegin()->second, "4");
  }
  EXPECT_EQ(of_ann({"hw.zip/a.py=1", "hw.zip/README.md", "README.md"})["a.py"], "1");
  // Another problem's source matters only if this one imports it.
  EXPECT_EQ(of_ann({"hw.zip/a.py=1", "hw.zip/b.py=2", "b.py=3"}, {"a.py"}),
            (Contents{{"a.py", "1"}}));
  EXPECT_TRUE(
      of_ann({"hw.zip/a.py=import b", "hw.zip/b.py=2", "b.py=3"}, {"a.py"}).contains("refused"));
}

TEST_F(StudentsTest, APickedSourceBringsAModuleFromAnotherArchive) {
  const std::string ann = "Ann_1_assignsubmission_file/";
  make({ann + "a.py=import b", ann + "lib.zip/b.py", ann + "other.zip/c.py",
        ann + "other.zip/t.txt"});
  EXPECT_EQ(outline({{"a.py"}}), "Ann: a.py b.py");
}

TEST_F(StudentsTest, APickedSourceBringsAModuleFromOutsideItsFolderOnlyIfItReachesThere) {
  const std::string in_c = "sum/a.c=#include \"../common/u.h\"\nint main() {}";
  for (auto [files, expected] : std::vector<std::pair<Words, std::string>>{
           {{"sum/a.py=sys.path.append('..')\nimport u", "u.py"}, "sum/a.py u.py"},
           {{"sum/a.py=import queue", "queue.py"}, "sum/a.py"},
           {{in_c, "common/u.h", "common/u.c"}, "common/u.c common/u.h sum/a.c"},
           {{in_c, "common/u.h", "max/u.c"}, "common/u.h sum/a.c"},
           {{"sum/A.java=import common.U; void main(", "common/U.java"},
            "common/U.java sum/A.java"},
           {{"sum/A.java=Node n; void main(", "max/Node.java"}, "sum/A.java"}}) {
    for (std::string& file : files) file.insert(0, "Ann_1_assignsubmission_file/");
    make(files);
    EXPECT_EQ(outline({{"sum"}}), "Ann: " + expected);
  }
}

TEST_F(StudentsTest, APickedSourceBringsItsDataAndItsModules) {
  make({"ann/sum.py=from math import gcd\nimport os, util", "ann/util.py=from lib import deep",
        "ann/lib/deep.py", "ann/gcd.py", "ann/t.json", "ben.txt", "cy/a.txt"});
  EXPECT_EQ(outline({{"sum.py"}}), "ann: lib/deep.py sum.py t.json util.py; cy:");
  write_file(top / "ann/film.mp4", "");
  fs::resize_file(top / "ann/film.mp4", mebibytes(100).count);
  EXPECT_EQ(outline({{"gcd.py"}}), "ann: gcd.py t.json; cy:");
}

}  // namespace
}  // namespace judge
