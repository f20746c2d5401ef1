#include "cli/parse.h"

#include <gtest/gtest.h>

#include <set>

#include "base/error.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/workbench.h"

namespace judge {
namespace {

// Reads a call of a command that runs programs, and does not run it.
JudgingArguments arguments_of(const std::string& call) {
  const std::vector<Command> commands = all_commands();
  const Command* command = parse_call(commands, split_words(call)).command;
  return static_cast<const JudgingArguments&>(*command->action.arguments);
}

// Each of these calls is refused before its command reads a file.
std::string refusal_of_call(const std::string& call) {
  try {
    const std::vector<Command> commands = all_commands();
    parse_call(commands, split_words(call)).command->action.run();
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

TEST(Flags, ReachTheirFieldsWithTheirTypes) {
  const JudgingArguments given = arguments_of(
      "submit p -j 3 --time-limit=1.5s --memory-limit 64MiB --isolation none --json --as program "
      "--std 23 --tolerance 1e-6 --io cow --checker check.py mine.cpp");
  EXPECT_EQ(given.operands, (Words{"p", "mine.cpp"}));
  EXPECT_EQ(given.submission().path, "mine.cpp");
  EXPECT_EQ(given.jobs, 3);
  EXPECT_EQ(given.time_limit, std::chrono::milliseconds(1500));
  EXPECT_EQ(given.memory_limit, mebibytes(64));
  EXPECT_EQ(given.isolation, parse_isolation("none"));
  EXPECT_TRUE(given.json);
  EXPECT_EQ(given.solution.calling, Calling::program);
  EXPECT_EQ(given.solution.compiler.standard, "gnu++23");
  EXPECT_EQ(given.overrides.tolerance, 1e-6);
  EXPECT_EQ(given.overrides.io, (IoFiles{"cow.in", "cow.out"}));
  EXPECT_EQ(given.overrides.checker, "check.py");
}

TEST(Flags, ThatAreNotGivenLeaveTheirFieldsAlone) {
  const JudgingArguments given = arguments_of("submit mine.cpp");
  EXPECT_FALSE(given.jobs || given.time_limit || given.isolation || given.json || given.fresh ||
               given.solution.debug || given.overrides.ignores_case || given.overrides.io);
  EXPECT_EQ(given.problem_before_file(), "");
  EXPECT_EQ(given.kept_options, "");
}

TEST(Flags, ThatRepeatKeepEveryValue) {
  const Submission solution =
      arguments_of("test a.cpp -U OLD -DA=1 --include x -D B --include y").solution;
  EXPECT_EQ(solution.compiler.macros, (Words{"-UOLD", "-DA=1", "-DB"}));
  EXPECT_EQ(solution.access.include_folders, (std::vector<fs::path>{"x", "y"}));
}

TEST(Flags, MayBeEmptyOnlyIfTheyHoldText) {
  EXPECT_THROW(parse_call(all_commands(), {"test", "a", "--tests", ""}), InputError);
  const JudgingArguments given = arguments_of("run a.cpp --input= --debug");
  EXPECT_EQ(given.given.at(0).value, "");
  EXPECT_TRUE(given.solution.debug);
}

TEST(Flags, EndAtTwoDashes) {
  const JudgingArguments given = arguments_of("submit p -- --json");
  EXPECT_EQ(given.operands, (Words{"p", "--json"}));
  EXPECT_FALSE(given.json);
}

TEST(Flags, ThatChangeAResultAreKeptForSuggestedCommands) {
  EXPECT_EQ(arguments_of("test a.cpp -v -j 1 -D A=$1 --ignore-case --time-limit 1s").kept_options,
            " --define 'A=$1' --ignore-case --time-limit 1s");
  EXPECT_EQ(arguments_of("audit p --fix --seed 7").kept_options, " --seed 7");
}

TEST(Flags, ABadCallIsRefusedWithItsRemedy) {
  const std::vector<std::pair<std::string, std::string>> calls{
      {"", "no command was given"},
      {"submti", "did you mean 'submit'"},
      {"submit", "too few arguments\nUsage: judge submit"},
      {"submit a b c", "too many arguments"},
      {"submit a --sample", "did you mean '--samples'"},
      {"submit -a.cpp", "write ./-a.cpp"},
      {"submit a --std 17 --std 20", "--std"},
      {"submit a --time-limit", "--time-limit"},
      {"grade p class --out= --fresh", "--out needs a value"},
      {"report o --csv= --json", "--csv needs a value"},
      {"test a --language=", "--language needs a value"},
      {"submit a --time-limit 2", "such as 1.5s"},
      {"submit a --memory-limit 64", "such as 64MiB"},
      {"submit a -j 0", "--jobs takes a whole number from 1 to 256"},
      {"submit a --as class", "function or program"},
      {"submit a -D 1X", "a macro's name or NAME=VALUE"},
      {"submit a -U X=1", "a macro's name, got"},
      {"submit a --std new", "such as c++23"},
      {"submit a --tolerance nan", "such as 1e-6"},
      {"submit a --io cow.in", "two names"},
      {"submit a --isolation landlok", "did you mean 'landlock'"},
      {"run a --json", "has no option '--json'"},
      {"run a --case 1 --input 2", "only one of"},
      {"run a --input 2 --input-file b", "only one of"},
      {"run a --gdb --watch", "either --gdb or --watch"},
      {"add p", "either --input or --input-file"},
      {"remove p", "either the ids of cases"},
      {"remove p a/1 --illegal", "either the ids of cases"},
      {"generate p --count 1x", "whole number"},
      {"generate p --exhaustive --count 3", "takes no --count"},
      {"stress a --seconds 0", "positive number"},
      {"stress a --group g", "add --save"},
      {"audit p --group g", "add --fix"},
      {"verify --std 23", "give --bank too"},
      {"new p --signature a --layout b", "a function has no layout"},
      {"import --to p", "either a SOURCE"},
      {"import a --to p --port 1", "only with --listen"},
      {"export p", "--to is required"},
      {"export p --to ..", "a new folder or .zip"},
      {"export p --to q --format 2023", "legacy or 2025-09"},
      {"grade p class --out o --files a", "give --by-student too"},
      {"report o --by-student --junit a.xml", "leave out one"},
  };
  for (const auto& [call, remedy] : calls) {
    EXPECT_PRED2(contains, refusal_of_call(call), remedy) << call;
  }
}

TEST(Flags, EachIsInItsCommandsHelpOnce) {
  const std::vector<Command> commands = all_commands();
  for (const Command& command : commands) {
    const std::string help = parse_call(commands, {command.name, "--help"}).text;
    std::set<std::string> names;
    for (const Option& option : command.options) {
      EXPECT_TRUE(names.insert(option.name).second) << command.name << option.name;
      EXPECT_PRED2(contains, help, option.help);
    }
  }
}

}  // namespace
}  // namespace judge
