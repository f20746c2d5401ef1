#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/blob.h"
#include "base/text.h"
#include "languages/toolchain.h"
#include "problem/limits.h"
#include "problem/type.h"

namespace judge {

// A program's text, and the other files that it is built with.
struct Source {
  std::string text;
  std::vector<NamedBlob> companions;
  Words compiled_companions;        // the names of those that go on the compiler's command line
  Substitutions names;              // from each file's name in the box to the user's name for it
  std::string objection;            // a compile error that is known beforehand
  Substitutions hints;              // words that a failure may say, and what to add to them
  Words included_companions;        // sources that another includes, and so are not compiled apart
  std::vector<fs::path> manifests;  // whose dependencies it may use, the nearest first
  std::vector<NamedBlob> data_files;  // put in the working folder of each run
  std::vector<fs::path> origins;      // where all these files lie, the entry first
  Words flags;                        // that the compiler needs to find them
  std::string note;                   // on the files of its folder that do not run
};

// How a built program takes its input and gives its answer.
enum class Calling : char {
  program,  // text on stdin, text on stdout
  // The arguments on stdin in the wire form. On descriptor 3, 'V' and the result in the wire
  // form, or 'E' and words on why what was returned is not of the declared type.
  function,
};

// Where a built program starts.
struct Entry {
  Calling calling = Calling::program;
  std::string name;  // "Solution.add", "Main"; empty if it is run from its top
  Words details;     // what the language's launcher needs to know; added to its command
};

// Only a compiler knows what it chose to call. It says so in a file that it makes: this mark, and
// then lines up to a NUL or the end: "function" or "program", the name, and each detail.
constexpr std::string_view entry_mark = "judge entry\n";

// Stands for a compiler where only running a file shows what it defines, and whether it reads
// stdin. `command` is confined as a solution is. On descriptor 3 it writes a line if the source
// parses, and another once it is loaded: the function's name, or "none". Those lines are all that
// is kept, as {program}/judge_found.
struct Loading {
  Words command;
  Words function_run;  // in place of `run` if it is a function; empty: what is found is a main
  bool may_be_program = true;
  std::string nothing_found;  // the error for a source that is neither
  Limits limits;
};

// What earlier attempts' compilers printed as they failed.
using Failures = std::vector<std::string>;

struct Shortcut;

// One way to build a source. What is in the scratch folder afterwards becomes {program}.
struct BuildAttempt {
  std::vector<NamedBlob> files;
  Words compile;                   // empty: the files are the program
  std::optional<Loading> loading;  // in place of `compile`
  Words run;
  std::vector<fs::path> needs;  // what its compiler may read besides the toolchain
  bool leaves_entry = false;    // see entry_mark; otherwise it makes a program
  // The best first. Called only when they are needed, while the toolchain still exists.
  std::function<std::vector<Shortcut>()> shortcuts;
  Words prebuilt_run_flags;            // follow the first word of `run` if a shortcut is open
  std::string refusal;                 // if not empty, the error for a source that compiles
  std::optional<Duration> time_limit;  // in place of the usual one for compilers
  std::function<bool(const Failures&)> is_worth_trying;  // default: always
  CompileLimits at_least;
};

// The first attempt that compiles makes the program. If none does, `explain` words the error.
struct BuildPlan {
  std::vector<BuildAttempt> attempts;
  std::function<std::string(const Failures&)> explain;  // default: the last failure
  // Makes the {prerequisite} folder, which the attempts cannot do without, so it is built first.
  std::optional<BuildAttempt> prerequisite;
};

// A faster way to an attempt's result, once a folder has been built ahead.
struct Shortcut {
  BuildPlan ahead;                          // its one attempt makes that folder, {prebuilt}
  std::function<void(BuildAttempt&)> take;  // changes the attempt to use it
  bool is_worth_building = true;            // or only worth using where it is there
};

// What the user asks of a C or C++ compiler. Other languages pass it over.
struct CompilerOptions {
  Words macros;          // -DNAME=VALUE, -UNAME
  std::string standard;  // c++23, which C passes over as C++ does c11
};

struct BuildGoal {
  std::optional<Function> function;  // none for a plain program
  bool may_be_program = true;        // a main may stand in for the function
  bool may_be_function = true;
  bool debug = false;
  bool traced = false;  // The program counts its branches; search/explore/trace.h says how.
  CompilerOptions options;
  Words extra_flags;
  Limits limits;  // of the runs to come
  CompileLimits compiling;

  // Null if it is to be built as a program.
  const Function* wanted() const { return function && may_be_function ? &*function : nullptr; }
};

// Builds the source as it stands, by the language's own commands.
BuildAttempt plain_attempt(const Toolchain& toolchain, const Source& source, const BuildGoal& goal);

// The error for a source with nothing to call. It shows the function in its language.
std::string missing_function_error(const Language& language, const BuildGoal& goal);

// Replaces {tool}, {prefix}, {flags}, {sources}, {source} and {link_flags} in a command.
Words expand_command(const Words& command, const Toolchain& toolchain, const Source& source,
                     const BuildGoal& goal);

}  // namespace judge
