#include "grade/failure.h"

#include <gtest/gtest.h>

#include <csignal>

#include "base/text.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

// Returns text such as "TLE: used more than 200 ms of CPU time", or "none".
std::string failure_in(const RunResult& run) {
  const Language language{.source = "judge_source.cpp", .out_of_memory = {"bad_alloc"}};
  const auto failure = failure_of(run, {.cpu_time = 200ms, .memory = mebibytes(64)}, language);
  return failure ? std::string(verdict_code(failure->verdict)) + ": " + failure->message : "none";
}

std::string code_in(const RunResult& run) {
  const std::string failure = failure_in(run);
  return failure.substr(0, failure.find(':'));
}

TEST(Failure, ALimitMayBeReachedButNotPassed) {
  EXPECT_EQ(code_in({.cpu_time = 200ms, .wall_time = 1h, .peak_memory = mebibytes(64)}), "none");
  EXPECT_EQ(code_in({.cpu_time = 200'001us}), "TLE");
  EXPECT_EQ(code_in({.peak_memory = mebibytes(64) + Bytes{1}}), "MLE");
}

TEST(Failure, ARunThatWeKilledIsNamedForTheLimit) {
  const std::vector<std::pair<Stop, std::string>> stops{
      {Stop::none, "RE"},    {Stop::stalled, "TLE"}, {Stop::tasks, "MLE"},
      {Stop::output, "OLE"}, {Stop::scratch, "OLE"}, {Stop::ceiling, "JE"}};
  for (const auto& [stop, code] : stops) {
    EXPECT_EQ(code_in({.signal = SIGKILL, .stop = stop}), code);
  }
}

TEST(Failure, MemoryOutranksTimeAndTimeOutranksOutput) {
  RunResult run{.signal = SIGKILL, .stop = Stop::output, .cpu_time = 1s};
  EXPECT_EQ(code_in(run), "TLE");
  run.peak_memory = mebibytes(65);
  EXPECT_EQ(code_in(run), "MLE");
}

TEST(Failure, WordsOnStderrCountOnlyInARunThatFailedByItself) {
  EXPECT_EQ(code_in({.errors = "bad_alloc"}), "none");
  EXPECT_EQ(code_in({.signal = SIGABRT, .errors = "bad_alloc"}), "MLE");
  EXPECT_EQ(code_in({.signal = SIGKILL, .stop = Stop::stalled, .errors = "bad_alloc"}), "TLE");
}

TEST(Failure, AStackOverflowIsToldFromAFullHeap) {
  RunResult run{.peak_memory = mebibytes(65), .stack_size = mebibytes(1)};
  EXPECT_EQ(failure_in(run), "MLE: used more than 64 MiB");
  run.stack_size = mebibytes(60);
  EXPECT_EQ(failure_in(run), "MLE: stack overflow: used more than 64 MiB");
}

TEST(Failure, ACrashIsPutInWords) {
  const auto aborted_with = [](const std::string& errors) {
    return failure_in({.signal = SIGABRT, .errors = errors});
  };
  EXPECT_EQ(aborted_with("debug output\n"), "RE: aborted");
  EXPECT_EQ(aborted_with("terminate called after throwing an instance of 'int'\n"),
            "RE: uncaught exception 'int'");
  EXPECT_EQ(aborted_with("program: judge_header_2.h:7: int f(): Assertion `n > 0' failed.\n"),
            "RE: failed assertion `n > 0' at judge_header_2.h:7");
  EXPECT_EQ(aborted_with("#0 in main judge_source.cpp:12\nSUMMARY: AddressSanitizer: SEGV x\n"),
            "RE: invalid memory access at judge_source.cpp:12");
  EXPECT_LT(aborted_with("x: runtime error: " + std::string(9000, 'y')).size(), 400U);
  EXPECT_EQ(failure_in({.signal = 40}), "RE: killed by signal 40");
}

}  // namespace
}  // namespace judge
