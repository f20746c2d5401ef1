#include "formats/folder_change.h"

#include <chrono>

#include "formats/scratch_testing.h"

namespace judge {
namespace {

constexpr const char* old_group = "- {input: a, output: x}\n";
constexpr const char* new_group = "- {input_file: new.in, output: y}\n";

// Leaves a change as a writer would that was killed just after it committed.
void commit_and_die(const ScratchProblem& scratch) {
  const fs::path tests = scratch.folder() / "tests";
  scratch.write("tests/g.yaml", old_group);
  scratch.write("tests/old.yaml", old_group);
  const FolderChange change(scratch.folder());
  change.put(tests / "new.in", Blob("b\n"));
  change.put(tests / "g.yaml", Blob(new_group));
  change.remove(tests / "old.yaml");
  for (const fs::path& path : list_folder(scratch.folder())) {
    if (is_hidden(path)) fs::rename(path, scratch.folder() / ".judge-change");
  }
}

void carry_out_step(const ScratchProblem& scratch, const std::string& name) {
  fs::rename(scratch.folder() / ".judge-change/put" / name, scratch.folder() / name);
}

TEST(FolderChange, AReaderFinishesItFromAnyStep) {
  const std::vector<std::string> steps{"tests/new.in", "tests/g.yaml"};
  for (std::size_t done = 0; done <= steps.size(); ++done) {
    const ScratchProblem scratch;
    commit_and_die(scratch);
    for (std::size_t i = 0; i < done; ++i) carry_out_step(scratch, steps[i]);
    const Problem problem = scratch.load();
    EXPECT_EQ(cases_of(problem), "g/1: \"b\\n\" -> \"y\\n\"\n");
    EXPECT_EQ(scratch.described(problem.warnings()), "");
    EXPECT_FALSE(fs::exists(scratch.folder() / ".judge-change"));
  }
}

TEST(FolderChange, AnEditMadeSinceStaysAndTheChangeGoes) {
  for (const std::string name : {"tests/g.yaml", "tests/old.yaml"}) {
    const ScratchProblem scratch;
    commit_and_die(scratch);
    carry_out_step(scratch, "tests/new.in");
    const std::string edit = "- {input: a, output: z}\n";
    scratch.write(name, edit);
    const Problem problem = scratch.load();
    EXPECT_EQ(scratch.read(name), edit);
    EXPECT_EQ(problem.cases.size(), 2);
    EXPECT_FALSE(fs::exists(scratch.folder() / "tests/new.in"));
    EXPECT_TRUE(scratch.described(problem.warnings()).starts_with(name + ": was edited"));
    EXPECT_TRUE(scratch.load().warnings().empty());
  }
}

TEST(FolderChange, AFileMadeOrDeletedSinceIsAnEdit) {
  const ScratchProblem made;
  commit_and_die(made);
  made.write("tests/new.in", "mine");
  made.load();
  EXPECT_EQ(made.read("tests/new.in"), "mine");

  const ScratchProblem deleted;
  commit_and_die(deleted);
  fs::remove(deleted.folder() / "tests/g.yaml");
  EXPECT_EQ(cases_of(deleted.load()), "old/1: \"a\\n\" -> \"x\\n\"\n");
}

TEST(FolderChange, ADroppedChangeKeepsTheFilesThatAReplacedOneNames) {
  const ScratchProblem scratch;
  commit_and_die(scratch);
  carry_out_step(scratch, "tests/new.in");
  carry_out_step(scratch, "tests/g.yaml");
  scratch.write("tests/old.yaml", "- {input: c, output: z}\n");
  EXPECT_EQ(cases_of(scratch.load()), "g/1: \"b\\n\" -> \"y\\n\"\nold/1: \"c\\n\" -> \"z\\n\"\n");
}

TEST(FolderChange, WithNoDigestsTheDateTellsAnEdit) {
  for (const bool is_edited : {false, true}) {
    const ScratchProblem scratch;
    commit_and_die(scratch);
    for (const char* tree : {"before", "created"}) {
      fs::remove_all(scratch.folder() / ".judge-change" / tree);
    }
    fs::last_write_time(scratch.folder() / "tests/g.yaml",
                        fs::file_time_type::clock::now() + std::chrono::hours(is_edited ? 1 : -1));
    scratch.load();
    EXPECT_EQ(scratch.read("tests/g.yaml"), is_edited ? old_group : new_group);
  }
}

TEST(FolderChange, AStrangersChangeReachesOnlyTheProblemsPlainFiles) {
  const ScratchProblem scratch;
  scratch.write(".judge-change/put/.hidden", "");
  scratch.write(".judge-change/put/out/reached", "");
  fs::create_directory_symlink(scratch.outside(), scratch.folder() / "out");
  scratch.load();
  for (const char* name : {".judge-change", ".hidden", "out/reached"}) {
    EXPECT_FALSE(fs::exists(scratch.folder() / name)) << name;
  }
}

}  // namespace
}  // namespace judge
