#pragma once

// What goes into planning a build (Source and BuildGoal), and what comes out (BuildPlan).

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
  Words compiled_companions;  // the names of the companions that go on the compiler's command line
  Substitutions names;        // It maps each file's name in the box to the user's name for it.
  std::string objection;      // a compile error that is known before compiling
  Substitutions hints;        // If a failure has the first text, the second is added to it.
  Words included_companions;  // sources that another includes, and that are not compiled apart
  std::vector<fs::path> manifests;    // It may use their dependencies. The nearest is first.
  std::vector<NamedBlob> data_files;  // They are put in the working folder of each run.
  std::vector<fs::path> origins;      // where all these files lie on the host, the entry first
  Words flags;                        // The compiler needs these flags to find them.
  std::string note;                   // on the files of its folder that do not run
};

// How a built program takes its input and gives its answer.
enum class Calling : char {
  program,  // It reads text on stdin, and writes text on stdout.
  // It reads the arguments on stdin, and answers on descriptor 3, as problem/wire.h describes.
  function,
};

// Where a built program starts.
struct Entry {
  Calling calling = Calling::program;
  std::string name;  // "Solution.add" or "Main", or empty if it runs from its top
  Words details;     // arguments that tell the language's own launcher what to call
};

// Only a compiler knows what it chose to call, so it leaves a note in a file that it makes. The
// note is this mark, and then lines up to a NUL or the end: "function" or "program", the name, and
// each detail.
constexpr std::string_view entry_mark = "judge entry\n";

// Takes the place of compiling in a language where only running a file shows what it defines, and
// whether it reads stdin. `command` is confined as a solution is. On descriptor 3 it writes one
// line if the source parses, and another once it is loaded: the function's name, or "none". Those
// lines are all that is kept, as {program}/judge_found.
struct Loading {
  Words command;
  // This replaces `run` if a function is found. If it is empty, what is found is run as a main.
  Words function_run;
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
  Words compile;                   // If this is empty, the files are already the program.
  std::optional<Loading> loading;  // It follows `compile`, or takes its place.
  Words run;
  std::vector<fs::path> needs;  // what its compiler may read besides the toolchain
  bool leaves_entry = false;    // See entry_mark. Without it, the result is a plain program.
  // Returns the shortcuts, the best first. It is called only when they are needed, and while the
  // toolchain still exists.
  std::function<std::vector<Shortcut>()> shortcuts;
  Words prebuilt_run_flags;  // They follow the first word of `run` if a shortcut is taken.
  std::string refusal;       // If this is set, it is the error for a source that compiles.
  std::optional<Duration> time_limit;  // It replaces the usual limit for compilers.
  // If this is unset, the attempt is always tried.
  std::function<bool(const Failures&)> is_worth_trying;
  CompileLimits at_least;
  // If this is set, no other exit status is a compile error: any other means a crash.
  std::optional<int> error_status;
};

// The first attempt that compiles makes the program. If none does, `explain` words the error.
struct BuildPlan {
  std::vector<BuildAttempt> attempts;
  std::function<std::string(const Failures&)> explain;  // By default the last failure is shown.
  // Makes the {prerequisite} folder, which the attempts cannot do without, so it is built first.
  std::optional<BuildAttempt> prerequisite;
};

// A faster way to an attempt's result, once a folder has been built ahead.
struct Shortcut {
  BuildPlan ahead;                          // Its one attempt makes that folder, {prebuilt}.
  std::function<void(BuildAttempt&)> take;  // It changes an attempt to use the folder.
  // If this is false, the folder is used only if it is already there.
  bool is_worth_building = true;
};

// What the user asks of a C or C++ compiler. Other languages ignore it.
struct CompilerOptions {
  Words macros;          // -DNAME=VALUE, -UNAME
  std::string standard;  // such as c++23; a standard of C++ is ignored for C, and the reverse
};

// What a program counts as it runs, for search/explore/trace.h and search/line_coverage.h. Only a
// language that has `trace_flags` can count.
enum class Counting : char { nothing, branches, lines };

// What a source is to be built into.
struct BuildGoal {
  std::optional<Function> function;  // A plain program has none.
  bool may_be_program = true;        // Whether a main may stand in for the function.
  bool may_be_function = true;
  bool debug = false;
  Counting counting = Counting::nothing;
  CompilerOptions options;
  Words extra_flags;
  Limits limits;  // the limits of the runs to come
  CompileLimits compiling;

  // Returns null if the source is to be built as a program.
  const Function* wanted() const { return function && may_be_function ? &*function : nullptr; }
};

// Makes an attempt that builds the source as it stands, by the language's own commands.
BuildAttempt plain_attempt(const Toolchain& toolchain, const Source& source, const BuildGoal& goal);

// Returns the error for a source with nothing to call. It shows the function in the source's
// language.
std::string missing_function_error(const Language& language, const BuildGoal& goal);

// Replaces {tool}, {prefix}, {flags}, {sources}, {source} and {link_flags} in a command.
Words expand_command(const Words& command, const Toolchain& toolchain, const Source& source,
                     const BuildGoal& goal);

}  // namespace judge
