#include "e2e/doubling.h"

namespace judge::e2e {
namespace {

class Faults : public DoublingTest {
 protected:
  void copy_fixture(const std::string& name) const {
    fs::copy_file(in_source("testdata/verdicts/streams/" + name), folder() / name);
  }
};

TEST_F(Faults, AFullDiskIsNeverAVerdict) {
  use_own_folder_as("TMPDIR");
  for (const char* mode : {"namespaces", "landlock"}) {
    // Too small for the object file, and then for the program.
    for (const char* size : {"4k", "256k"}) {
      const Outcome outcome =
          in_own_namespace(std::string("mount -t tmpfs -o size=") + size + R"( small "$TMPDIR"
            JUDGE_CACHE=$TMPDIR/cache "$JUDGE" submit double right.cpp --isolation )" +
                           mode);
      EXPECT_EQ(outcome.status, 3) << outcome;
      EXPECT_TRUE(outcome.says("No space left") || outcome.says("is full")) << outcome;
    }
  }
}

TEST_F(Faults, ASolutionIsNotBlamedForAFullScratchDisk) {
  use_own_folder_as("TMPDIR");
  write("keeps_notes.cpp", R"(#include <stdio.h>
int main() { puts(fprintf(fopen("notes", "w"), "%*d", 1 << 20, 0) > 0 ? "42" : "lost"); })");
  ASSERT_EQ(submit("keeps_notes.cpp", {"--isolation", "landlock"}).status, 0);
  const Outcome outcome = in_own_namespace(R"(mount -t tmpfs -o size=256k small "$TMPDIR"
      "$JUDGE" submit double keeps_notes.cpp --isolation landlock)");
  EXPECT_TRUE(outcome.status == 3 && outcome.says("is full")) << outcome;
}

TEST_F(Faults, AddOnAFullDiskChangesNothing) {
  write("double/tests/added.yaml", "- {input: 1, output: 2}\n");
  const Outcome outcome = in_own_namespace(R"(
      mkdir disk; mount -t tmpfs -o size=64k small disk; cp -r double disk
      head -c 1M /dev/zero > disk/filler || true
      "$JUDGE" add disk/double --input 2 --output 4 || echo "exit $?"
      diff -r double disk/double)");
  EXPECT_TRUE(outcome.status == 0 && outcome.says("exit 3") && outcome.says("added.yaml"))
      << outcome;
}

TEST_F(Faults, AReaderThatLeavesChangesNoExitStatus) {
  const Outcome left = shell(R"(mkfifo pipe; true < pipe & exec > pipe; wait
      "$JUDGE" submit double right.cpp --verbose)");
  EXPECT_TRUE(left.status == 0 && left.err.empty()) << left;
  EXPECT_EQ(shell(R"("$JUDGE" submit double right.cpp <&- >&- 2>&-)").status, 0);
}

TEST_F(Faults, AReportThatCannotBeWrittenIsAnError) {
  const Outcome outcome = in_own_namespace(R"(mkdir disk; mount -t tmpfs -o size=4k small disk
      echo > disk/filler; "$JUDGE" submit double right.cpp > disk/report)");
  EXPECT_TRUE(outcome.status == 3 && outcome.says("cannot write to stdout")) << outcome;
}

TEST_F(Faults, AFloodLeavesTheJudgesMemoryFlat) {
  // The figure covers the compiler too, so it is taken from a second run.
  const auto peak_for = [&](const std::string& file) {
    submit(file);
    return submit(file).peak_memory;
  };
  const Bytes usual = peak_for("right.cpp");
  for (const char* name : {"prints_for_ever.cpp", "floods_stderr.cpp"}) {
    copy_fixture(name);
    EXPECT_LT(peak_for(name).count, (usual + mebibytes(16)).count) << name;
  }
}

TEST_F(Faults, WhatASolutionPrintsIsInertInEveryReport) {
  copy_fixture("prints_markup.cpp");
  environment.insert(environment.end(), {"GITHUB_ACTIONS=true", "GITHUB_STEP_SUMMARY=summary.md"});
  const Outcome shown =
      judge({"submit", "double", "prints_markup.cpp", "--junit", "a.xml", "--html", "a.html"});
  const Outcome json = submit("prints_markup.cpp");
  EXPECT_EQ(json.json()["verdict"], "WA");
  for (const std::string& text :
       {shown.out + shown.err, json.out, read("a.xml"), read("a.html"), read("summary.md")}) {
    EXPECT_TRUE(contains(text, "x1b")) << text;
    EXPECT_EQ(text.find_first_of(std::string("\x1b\a\r\xff\xc0\0", 6)), std::string::npos) << text;
  }
  for (const char* file : {"a.xml", "a.html"}) EXPECT_FALSE(contains(read(file), "</script><b>"));
  const std::string log = shown.out + shown.err;
  for (const std::string_view line : split_lines(log)) {
    EXPECT_FALSE(trim(line).starts_with("::error::")) << line;
  }
}

}  // namespace
}  // namespace judge::e2e
