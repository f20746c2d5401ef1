#pragma once

// A problem as every command sees it, whatever format it was read from: its limits, its test cases
// and their groups, its own programs, and the solutions that ship with it. Making one runs nothing.

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "problem/build_settings.h"
#include "problem/codec.h"
#include "problem/comparison.h"
#include "problem/data.h"
#include "problem/expectation.h"
#include "problem/limits.h"
#include "problem/score_node.h"
#include "problem/type.h"
#include "problem/verdict.h"

namespace judge {

struct CaseRecipe;
struct InputForm;

// What may differ from one case to the next in how it is checked.
struct CaseSettings {
  std::optional<Comparison> comparison;        // in place of the problem's
  std::vector<std::string> checker_arguments;  // the interactor gets them too
  std::vector<std::string> validator_arguments;
  std::vector<NamedBlob> files;  // put in the solution's working folder
  std::vector<std::string> solution_arguments;
  std::shared_ptr<const InputForm> input;  // rules that add to the problem's
  // More for some validators, by the name of the file or folder, less its extension.
  std::map<std::string, std::vector<std::string>> arguments_by_validator;
  std::vector<std::string> generator_arguments;  // for an input that is drawn
  std::string group;  // as a testlib validator is told it; empty for none
  int pass = 1;
  std::vector<NamedBlob> feedback;  // what the checker or interactor left in the pass before
};

struct Case {
  std::string id;
  std::size_t group = 0;  // an index into Problem::groups; past them if its group is yet to be made
  Data input;
  Data output;  // may be empty in an interactive problem
  std::string note;
  bool sample = false;
  bool is_answered = true;  // if not, it is run and shown, and can fail only by how it ends
  int line = 0;             // in its group's file; 0 if the case is a pair of files
  int input_line = 0;       // where its input's text begins there, if it stands line for line
  int input_margin = 0;
  std::shared_ptr<const CaseSettings> settings;  // null for the problem's usual ones
  std::string dialogue;                          // what a statement shows of an interactive sample
  // What solvers see of a sample in place of its input or its answer, which may be secret.
  std::optional<Data> shown_input;
  std::optional<Data> shown_output;
  // Null for a stored case. A case that has a recipe has no data until it is made.
  std::shared_ptr<const CaseRecipe> recipe;

  Case as_shown() const;
};

enum class Scoring : char { all, sum, min };

struct Group {
  std::string name;
  std::string file;  // the YAML file that holds the cases, if one does
  std::optional<double> points;
  Scoring scoring = Scoring::all;
  std::vector<std::string> required;  // names of groups that must pass for this one to score
  std::shared_ptr<const CaseSettings> settings;  // of its cases; null for the problem's usual ones
};

// How one of the problem's own programs is called, and says what it finds.
enum class Protocol : char {
  typed,     // a function that returns its objection
  feedback,  // exits with 42 or 43, and says more in a feedback folder
  testlib,
  cph,  // a checker that cph saved: it is given the input and the output, and exits with 0 to
        // accept
};

// A checker, validator, interactor or generator.
struct ProblemProgram {
  fs::path path;  // a source file, or a folder that is one program
  Protocol protocol = Protocol::feedback;
  std::string obstacle;                // why it cannot be run, if that is known without trying
  std::vector<std::string> arguments;  // after those of its protocol
  std::optional<double> full_points;   // what a checker or interactor gives a perfect answer
  std::vector<fs::path> parts;         // other files that belong to the program at `path`
};

// A solution that ships with the problem.
struct KnownSolution {
  fs::path path;
  std::vector<Expectation> expectations;  // never empty; it is known by the first
  std::string language;                   // empty: by its extension
  std::string entry;                      // the file that starts a folder; empty: found by its name
  std::string obstacle;                  // why it cannot be judged, if that is known without trying
  bool bounds_time_limit = false;        // from below, by its slowest run on any case
  std::vector<std::string> timed_parts;  // where it does so anyway, as patterns
  // Where it must be too slow, and so bounds the time limit from above. "*" matches every case.
  std::vector<std::string> slow_parts;
  std::vector<fs::path> parts;  // other files that belong to it, such as a grader
  std::string standard;         // of C++, used unless the user has chosen one
};

// A case that tries the problem's own programs, not a solution.
struct Specimen {
  Case test;
  std::optional<Data> output;  // for the checker; with none, the input is for the validators
  bool must_pass = false;
};

// The limits of a checker or an interactor, where the problem sets them.
struct CheckingLimits {
  std::optional<Duration> time;
  std::optional<Bytes> memory;
  std::optional<Bytes> output;
};

// A time limit that is not given: the slowest run of the solutions that bound it, times the
// multiplier, rounded up to whole steps.
struct TimeLimitRule {
  double multiplier = 1;
  Duration step = std::chrono::seconds(1);
};

// The room that must lie on each side of the time limit, as factors.
struct TimeMargins {
  double below = 1;  // from the slowest run that bounds the limit, to the limit
  double above = 1;  // from the limit, to the time of a solution that must be too slow
};

// What only an ICPC package can state. The defaults hold for every other format.
struct PackageTerms {
  std::optional<TimeLimitRule> time_limit_rule;  // until it is applied, limits.time is a stand-in
  std::optional<TimeMargins> time_margins;
  CheckingLimits checking;
  bool limits_all_output = false;  // stdout, stderr and written files share the output limit
  bool allows_file_writing = true;
  // A validator or checker that cannot run here is a skip for `verify`, not a failure.
  bool forgives_missing_tools = false;
  std::vector<Specimen> specimens;
};

// How much a finding matters, from least to most.
enum class Severity : char {
  warning,       // something in the folder is not used
  skipped,       // a part that this judge does not check; only `verify` names it
  fails_verify,  // but it makes no verdict wrong, so solutions are still judged
  illegal_case,  // a case breaks a function's rules or its lock, so nothing is judged
};

// Something amiss that reading or preparing a problem found, and that did not stop it.
struct ProblemFinding {
  Severity severity = Severity::warning;
  Diagnostic diagnostic;
};

// The files in its working folder that a solution uses. Empty names stand for stdin and stdout.
struct IoFiles {
  std::string input;
  std::string output;

  bool operator==(const IoFiles&) const = default;
  // "reads cow.in and writes stdout".
  std::string in_words() const;
};

bool is_io_file_name(std::string_view name);

constexpr int most_passes = 1000;

struct Problem {
  std::string name;  // the folder's
  fs::path folder;   // as the user would type it; empty for a source that has none
  std::string title;
  std::string source;
  std::optional<fs::path> statement;
  std::string statement_text;  // what the statement comes to, if its file is only a template

  Limits limits;
  std::optional<Function> function;        // none in a stdin/stdout problem
  std::shared_ptr<const InputForm> input;  // the layout and the rules; null if it has neither
  // Constraints in words, which no rule states. While there is one, a drawn input may be illegal.
  std::vector<std::string> unchecked_constraints;
  Comparison comparison;
  IoFiles io;

  std::vector<Group> groups;        // in running order
  std::vector<Group> empty_groups;  // they have no case yet, and so no part in a grade
  std::vector<Case> cases;          // in running order, so each group's are together
  fs::path cases_folder;            // within `folder`: where a person would put one more
  std::shared_ptr<const CaseSettings> usual_settings;  // also for an input that was made up
  ScoreNode score_tree;  // it decides; the groups' own scoring may only approximate it

  std::optional<fs::path> reference;
  std::vector<KnownSolution> solutions;
  std::vector<ProblemProgram> validators;
  std::vector<ProblemProgram> checkers;  // each must accept, and the first gives the score
  std::optional<ProblemProgram> interactor;
  std::optional<ProblemProgram> generator;
  int passes = 1;                         // the most runs of a solution on one case
  std::optional<int> interactive_passes;  // the interactor takes only so many, the checker the rest
  BuildSettings building;
  PackageTerms terms;

  std::string obstacle;  // why no solution can be judged
  std::vector<ProblemFinding> findings;

  void note(Severity severity, Diagnostic diagnostic);
  void note_all(Severity severity, const std::vector<Diagnostic>& diagnostics);
  void warn(Diagnostic diagnostic);
  std::vector<Diagnostic> found(Severity severity) const;
  std::vector<Diagnostic> warnings() const { return found(Severity::warning); }

  Codec inputs() const { return Codec::of_inputs(function); }
  Codec answers() const { return Codec::of_answers(function); }

  // The problem must have a statement. Throws InputError if it is larger than `most`.
  std::string read_statement(Bytes most) const;

  bool has_points() const;
  // Whether the statement has the case.
  bool shows(const Case& test) const {
    return test.sample && (!interactor || !test.dialogue.empty());
  }
  // Whether one output, held against the case, decides it.
  bool is_decided_by_one_output() const { return !interactor && passes == 1; }
  bool has_dialogue(const Case& test) const;  // in the pass that the case is at
  Place place_of(const Case& test) const;
  const CaseSettings& settings_of(const Case& test) const;

  // The number of groups if it has none of that name.
  std::size_t index_of_group(std::string_view group) const;

  // Throws InputError that suggests the nearest id.
  const Case& find_case(std::string_view id) const;
  // The same, but "2", "sample-2" or a name without its group will do where that is clear.
  const Case& case_meant_by(std::string_view words) const;

  // Whether some group has rules, or arguments, of its own.
  bool has_subtasks() const;

  // Also among the empty ones; null if there is none of that name.
  const Group* find_group(std::string_view group) const;

  // Whether the case makes one with the same input needless in that group. Each subtask needs its
  // own, since it is scored by its own cases.
  bool stands_for(const Case& test, std::string_view group) const;

  // Equal for two inputs if a solution cannot tell them apart.
  std::string identity_of(const Data& input) const { return inputs().identity(input); }
};

}  // namespace judge
