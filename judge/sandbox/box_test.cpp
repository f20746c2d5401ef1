#include "sandbox/box.h"

#include <gtest/gtest.h>

#include <csignal>

#include "base/error.h"

namespace judge {
namespace {

using namespace std::literals;

class BoxTest : public testing::TestWithParam<Isolation> {
 protected:
  static RunSpec shell(const std::string& script) { return {.command = {"/bin/sh", "-c", script}}; }

  Box box_{GetParam(), {.allows_children = true}};
};

TEST_P(BoxTest, CarriesEveryStream) {
  RunSpec spec = shell("cat /dev/stdin >/dev/stdout; echo e >&2; echo a >&3; exit 7");
  spec.input = Blob("in\n");
  const RunResult run = box_.run(spec);
  EXPECT_EQ(run.output.read_all(), "in\n");
  EXPECT_EQ(run.errors, "e\n");
  EXPECT_EQ(run.answer.read_all(), "a\n");
  EXPECT_EQ(run.exit_code, 7);
}

TEST_P(BoxTest, CarriesLargeOutputWhole) {
  RunSpec spec = shell("cat");
  std::string text;
  for (int i = 0; i < 500'000; ++i) text += std::to_string(i);
  spec.input = Blob(text);
  EXPECT_TRUE(box_.run(spec).output.read_all() == text);
}

TEST_P(BoxTest, KeepsBothEndsOfStderr) {
  const RunResult run = box_.run(shell("(echo first; seq 100000; echo last) >&2"));
  EXPECT_TRUE(run.errors.starts_with("first\n"));
  EXPECT_TRUE(run.errors.ends_with("100000\nlast\n"));
  EXPECT_LT(run.errors.size(), 40'000U);
}

TEST_P(BoxTest, HandsFilesInAndOutAndThenForgetsThem) {
  RunSpec spec = shell("cat a/in > b/out; mkdir -p x/y/z; mkdir -m 0 x/y/z/closed");
  spec.files = {{"a/in", Blob("text")}, {"b/", {}}};
  EXPECT_TRUE(box_.run(spec).succeeded());
  EXPECT_EQ(box_.scratch().file("b/out").value().read_all(), "text");
  EXPECT_EQ(box_.run(shell("ls -A")).output.read_all(), "");
  box_.run(shell(": > left"));
  EXPECT_EQ(box_.run(shell("ls -A")).output.read_all(), "");
}

TEST_P(BoxTest, ReadsOnlyWhatIsShared) {
  const TempDir outside;
  write_file(outside.path() / "shared/open", "open");
  write_file(outside.path() / "secret", "secret");
  for (const char* name : {"", "shared", "shared/open", "secret"}) {
    fs::permissions(outside.path() / name, fs::perms::all);
  }
  Box box(GetParam(), {.shared = {{"given", outside.path() / "shared"}}, .allows_children = true});
  const RunResult run = box.run(shell("cat {given}/open " + (outside.path() / "secret").string() +
                                      "; echo changed > {given}/open"));
  EXPECT_EQ(run.output.read_all(), "open");
  EXPECT_EQ(read_file(outside.path() / "shared/open", kibibytes(1)), "open");
}

TEST_P(BoxTest, ShowsSizesAndLinksOnlyOfWhatIsShared) {
  const TempDir outside;
  fs::permissions(outside.path(), fs::perms::all);
  for (const char* name : {"shared", "hidden"}) {
    write_file(outside.path() / name / "file", "12345");
    fs::create_symlink("file", outside.path() / name / "link");
    fs::permissions(outside.path() / name, fs::perms::all);
  }
  const std::string hidden = outside.path() / "hidden";
  fs::create_symlink(hidden, outside.path() / "shared/way_out");
  Box box(GetParam(), {.shared = {{"given", outside.path() / "shared"}}, .allows_children = true});
  const auto seen_in = [&](const std::string& folder) {
    const std::string ask = "stat -Lc %s $at/file; readlink $at/link;";
    return box.run(shell("at=" + folder + ";" + ask + "cd $at; at=.;" + ask)).output.read_all();
  };
  EXPECT_EQ(seen_in("{given}"), "5\nfile\n5\nfile\n");
  EXPECT_EQ(seen_in("/proc/self/root{given}"), "5\nfile\n5\nfile\n");
  for (const std::string& way :
       {hidden, "/proc/self/root" + hidden, "{given}/way_out"s, "{given}/../hidden"s}) {
    EXPECT_EQ(seen_in(way), "") << way;
  }
}

TEST_P(BoxTest, ARunCanAskAboutItsOwnFiles) {
  RunSpec spec = shell(
      "stat -Lc %s /dev/stdin /proc/self/fd/0 -; mkdir to; echo 1 > a; cp a to; stat -c %s to/a;"
      "[ $(realpath to/../a) = $(pwd -P)/a ] && exec readlink -e /proc/self/exe");
  spec.input = Blob("123");
  const RunResult run = box_.run(spec);
  EXPECT_EQ(run.output.read_all(), "3\n3\n3\n2\n" + fs::canonical("/bin/readlink").string() + "\n")
      << run.errors;
}

TEST_P(BoxTest, StopsAtEachLimit) {
  const auto stop_of = [&](const std::string& script, const RunLimits& limits) {
    RunSpec spec = shell(script);
    spec.limits = limits;
    return box_.run(spec).stop;
  };
  EXPECT_EQ(stop_of("(while :; do :; done) & wait", {.cpu_time = 50ms}), Stop::cpu);
  EXPECT_EQ(stop_of("sleep 60", {.stall = 100ms}), Stop::stalled);
  EXPECT_EQ(stop_of("yes", {.output = mebibytes(1)}), Stop::output);
  EXPECT_EQ(stop_of("yes > a; yes > b; sleep 60", {.scratch = mebibytes(1)}), Stop::scratch);
  const RunLimits summed{.output = mebibytes(1), .scratch = mebibytes(1), .sums_output = true};
  const std::string part = "head -c 700K /dev/zero";
  EXPECT_EQ(stop_of(part + " >&2", summed), Stop::none);
  EXPECT_EQ(stop_of(part + " >&2; " + part, summed), Stop::output);
  EXPECT_EQ(stop_of(part + " > a; " + part, summed), Stop::scratch);
  EXPECT_EQ(stop_of("head -c 500M /dev/zero | tail", {.memory = mebibytes(16)}), Stop::memory);
}

TEST_P(BoxTest, ARunThatMayNotWriteFilesStillReadsThem) {
  // The pause lets the launcher measure the folder, which must not make it writable.
  RunSpec spec =
      shell("cat a/in; sleep 0.2; for f in new a/new a/in; do echo > $f && echo $f; done; rm a/in");
  spec.limits.may_write_files = false;
  EXPECT_EQ(box_.run(spec).output.read_all(), "");
  spec.files = {{"a/in", Blob("text")}};
  const RunResult run = box_.run(spec);
  EXPECT_EQ(run.output.read_all(), "text");
  EXPECT_FALSE(run.succeeded());
  spec.files.clear();
  box_.run(spec);
  EXPECT_TRUE(box_.run(shell("echo > new")).succeeded());
}

TEST_P(BoxTest, TheJudgesOwnMemoryIsNotCounted) {
  const std::string held(500 << 20, 'x');
  EXPECT_LT(Box(GetParam(), {}).run({.command = {"/bin/true"}}).peak_memory.count,
            held.size() / 64);
}

TEST_P(BoxTest, ASolutionCanSignalItselfButNotFork) {
  Box box(GetParam(), {});
  EXPECT_EQ(box.run(shell("kill -SEGV $$")).signal, SIGSEGV);
  EXPECT_EQ(box.run(shell("(echo child); :")).output.read_all(), "");
}

TEST_P(BoxTest, AMissingProgramIsTheJudgesFault) {
  EXPECT_THROW(box_.run({.command = {"/usr/bin/no such program"}}), JudgeError);
}

INSTANTIATE_TEST_SUITE_P(, BoxTest, testing::Values(Isolation::namespaces, Isolation::landlock),
                         [](const auto& info) { return std::string(isolation_name(info.param)); });

}  // namespace
}  // namespace judge
