#include "formats/pending_files.h"

#include <fmt/format.h>

#include "formats/case_writer.h"
#include "formats/scratch_testing.h"

namespace judge {
namespace {

NewCase case_with(const std::string& input) { return {{Blob(input + '\n')}, {Blob("0")}}; }

TEST(PendingFiles, APackageHasAllOfAWritersPairsOrNone) {
  const ScratchProblem scratch;
  for (const char* name : {"a.in", "a.ans", "lost.in", "lost.ans", "half.ans"}) {
    scratch.write(std::string("data/secret/") + name, name);
  }
  write_file(scratch.outside() / "theirs.in", "1");
  fs::create_directory_symlink(scratch.outside(), scratch.folder() / "data/.link");
  scratch.write("data/.judge-pending",
                "secret/lost.ans\nsecret/half.ans\nsecret/lost.in\nsecret/half.in\n../../"
                "theirs.in\n.link/theirs.in\n");
  const Problem problem = scratch.load();
  EXPECT_EQ(problem.cases.size(), 1);

  const NewCase unreadable{{Blob("2")}, {Blob::file(scratch.outside() / "absent")}};
  EXPECT_THROW(store_cases(problem, "g", {case_with("1"), unreadable}), InputError);
  EXPECT_EQ(list_folder(scratch.folder() / "data/secret").size(), 2);
  store_cases(problem, "g", {case_with("1"), case_with("2")});
  EXPECT_EQ(scratch.load().cases.size(), 3);
  EXPECT_TRUE(fs::exists(scratch.outside() / "theirs.in"));
}

TEST(StoreNewCase, ExtendsALongListAsAShortOne) {
  for (const std::string last :
       {"  - {input: last, output: 0}\n", "  - {input: last, output: *a}\n"}) {
    std::string list = "# Mine.\ncases:\n  - {input: first, output: &a 0}\n";
    for (int i = 0; i < 200; ++i) list += fmt::format("  - {{input: {}, output: 0}}\n", i);
    const ScratchProblem scratch;
    const Problem problem = scratch.load(list + last + "points: 5\n");
    const std::size_t stamp = stamp_of_cases(scratch.folder());
    EXPECT_EQ(store_new_case(problem, stamp, "g", case_with("777")).id, "g/203");
    EXPECT_EQ(scratch.read("tests/g.yaml"),
              list + last + "  - input: 777\n    output: 0\npoints: 5\n");
    // The stamp is stale now, so the problem is read again.
    EXPECT_FALSE(store_new_case(problem, stamp, "g", case_with("777")).is_new);
  }
}

}  // namespace
}  // namespace judge
