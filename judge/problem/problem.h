#pragma once

// The `problem` module holds the data that the other modules pass to each other. It knows no file
// format, and it runs nothing.
//
//   problem.h                  a Problem: its cases, groups, limits and programs
//   score_node.h               how the results of cases add up to a score
//   expectation.h              what a solution that ships with the problem must get
//   verdict.h, results.h       what judging finds
//   type.h, value.h            the signature and the values of a function problem
//   codec.h, wire.h, plain.h   how inputs and answers are encoded
//   input/form.h               the layout of an input, and its constraints
//
// The readers in `formats` fill in a Problem, and `grade` turns it and a solution into a Grade.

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
  std::optional<Comparison> comparison;        // It replaces the problem's comparison.
  std::vector<std::string> checker_arguments;  // The interactor gets them too.
  std::vector<std::string> validator_arguments;
  std::vector<NamedBlob> files;  // They are put in the solution's working folder.
  std::vector<std::string> solution_arguments;
  std::shared_ptr<const InputForm> input;  // These rules add to the problem's.
  // Arguments that replace `validator_arguments` for one validator. The key is the name of its file
  // or folder, without the extension.
  std::map<std::string, std::vector<std::string>> arguments_by_validator;
  std::vector<std::string> generator_arguments;  // They are used when an input is generated.
  std::string group;  // A testlib validator gets it as --group, unless it is empty.
  int pass = 1;
  std::vector<NamedBlob> feedback;  // The checker or interactor left these in the previous pass.
};

struct Case {
  std::string id;
  std::size_t group = 0;  // An index into Problem::groups, or past its end if the group is new.
  Data input;
  Data output;  // It may be empty in an interactive problem.
  std::string note;
  bool sample = false;
  // A case with no expected answer is run and shown. Only a crash, a limit or a checker can fail
  // it.
  bool is_answered = true;
  int line = 0;  // The line in its group's file, or 0 if the case is a pair of files.
  // If the input is a YAML block in that file, these are its first line and its indentation. They
  // let an error point into the input.
  int input_line = 0;
  int input_margin = 0;
  std::shared_ptr<const CaseSettings> settings;  // Null means the problem's usual settings.
  std::string dialogue;                          // what a statement shows of an interactive sample
  // What solvers see of a sample in place of its input or its answer, which may be secret.
  std::optional<Data> shown_input;
  std::optional<Data> shown_output;
  // This is null for a stored case. A case that has a recipe has no data until it is made.
  std::shared_ptr<const CaseRecipe> recipe;

  Case as_shown() const;
};

enum class Scoring : char { all, sum, min };

struct Group {
  std::string name;
  std::string file;  // the YAML file that holds the cases, if one does
  std::optional<double> points;
  Scoring scoring = Scoring::all;
  std::vector<std::string> required;             // These groups must pass for this one to score.
  std::shared_ptr<const CaseSettings> settings;  // Null means the problem's usual settings.
};

// How one of the problem's own programs is called, and how it reports what it finds.
enum class Protocol : char {
  typed,     // It is a function, which returns its objection or "".
  feedback,  // As in ICPC: it exits with 42 or 43, and says more in a feedback folder.
  testlib,
  cph,  // A checker saved by cph: it gets the input and the output, and exits with 0 to accept.
};

// A checker, validator, interactor or generator.
struct ProblemProgram {
  fs::path path;  // a source file, or a folder that is one program
  Protocol protocol = Protocol::feedback;
  std::string obstacle;                // why it cannot be run, if that is known without trying
  std::vector<std::string> arguments;  // They follow the arguments of its protocol.
  std::optional<double> full_points;   // what a checker or interactor gives a perfect answer
  std::vector<fs::path> parts;         // other files that belong to the program at `path`
};

// A solution that ships with the problem.
struct KnownSolution {
  fs::path path;
  std::vector<Expectation> expectations;  // There is at least one, and reports show the first.
  std::string language;                   // If this is empty, the extension decides.
  std::string entry;     // The file in which a folder starts. If this is empty, it is searched for.
  std::string obstacle;  // why it cannot be judged, if that is known without trying
  // Whether its slowest run on any case bounds the time limit from below. If not, its runs on the
  // cases that match `timed_parts` still do.
  bool bounds_time_limit = false;
  std::vector<std::string> timed_parts;
  // On these parts it must be too slow, which bounds the time limit from above. "*" matches every
  // case.
  std::vector<std::string> slow_parts;
  std::vector<fs::path> parts;  // other files that belong to it, such as a grader
  std::string standard;         // The C++ standard, unless the user has chosen one.
};

// A case that tests the problem's validators or its checker, and not a solution. Without `output`,
// the validators must refuse the input. With it, they must accept the input, and the checker must
// accept the output if and only if `must_pass` is set.
struct ValidatorTestCase {
  Case test;
  std::optional<Data> output;
  bool must_pass = false;
};

// The limits of a checker or an interactor, where the problem sets them.
struct CheckingLimits {
  std::optional<Duration> time;
  std::optional<Bytes> memory;
  std::optional<Bytes> output;
};

// How to derive a time limit that the problem does not state. It is the slowest run of the
// solutions that bound it, times the multiplier, rounded up to whole steps.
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
  // Until this rule has been applied, the problem's limits.time is only a placeholder.
  std::optional<TimeLimitRule> time_limit_rule;
  std::optional<TimeMargins> time_margins;
  CheckingLimits checking;
  bool limits_all_output = false;  // stdout, stderr and written files share the output limit
  bool allows_file_writing = true;
  // If this is set, `verify` skips a validator or checker that cannot run here, and does not fail.
  bool forgives_missing_tools = false;
  std::vector<ValidatorTestCase> validator_tests;
};

// How much a finding matters, from least to most.
enum class Severity : char {
  warning,       // something in the folder is not used
  skipped,       // a part that this judge does not check; only `verify` names it
  fails_verify,  // `verify` fails, but no verdict is wrong, so solutions are still judged
  illegal_case,  // a case breaks a function's rules or its lock, so nothing is judged
};

// Something amiss that reading or preparing a problem found, and that did not stop it.
struct ProblemFinding {
  Severity severity = Severity::warning;
  Diagnostic diagnostic;
};

// The files in its working folder that a solution reads and writes. An empty name stands for stdin
// or stdout.
struct IoFiles {
  std::string input;
  std::string output;

  bool operator==(const IoFiles&) const = default;
  // Returns text such as "reads cow.in and writes stdout".
  std::string in_words() const;
};

bool is_io_file_name(std::string_view name);

constexpr int most_passes = 1000;

// A problem as every command sees it, whatever format it was read from: its limits, its test cases
// and their groups, its own programs, and the solutions that ship with it. Making one runs nothing.
struct Problem {
  std::string name;  // the name of its folder
  fs::path folder;   // As the user would type it. It is empty for a lone source.
  std::string title;
  std::string source;
  std::optional<fs::path> statement;
  std::string statement_text;  // what the statement comes to, if its file is only a template

  Limits limits;
  std::optional<Function> function;        // A stdin/stdout problem has none.
  std::shared_ptr<const InputForm> input;  // the layout and the rules; null if it has neither
  // These constraints are stated only in words. While there is one, a drawn input may be illegal.
  std::vector<std::string> unchecked_constraints;
  Comparison comparison;
  IoFiles io;

  std::vector<Group> groups;        // in running order
  std::vector<Group> empty_groups;  // They have no case yet, and so no part in a grade.
  std::vector<Case> cases;          // in running order, so a group's cases are adjacent
  fs::path cases_folder;            // Where a person would add a case, relative to `folder`.
  // The settings of a case that has none of its own, such as a newly generated one.
  std::shared_ptr<const CaseSettings> usual_settings;
  // This tree decides the score. The groups' own `points` and `scoring` may only approximate it.
  ScoreNode score_tree;

  std::optional<fs::path> reference;
  std::optional<fs::path> rival_reference;  // This source has the same name, and is not used.
  std::vector<KnownSolution> solutions;
  std::vector<ProblemProgram> validators;
  std::vector<ProblemProgram> checkers;  // Each must accept, and the first gives the score.
  std::optional<ProblemProgram> interactor;
  std::optional<ProblemProgram> generator;
  int passes = 1;  // the most times that a solution runs on one case
  // If this is set, the interactor handles only the first so many passes, and the checker the rest.
  std::optional<int> interactive_passes;
  BuildSettings building;
  PackageTerms terms;

  std::string obstacle;  // why no solution can be judged, if none can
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

  // Throws InputError if there is a rival reference. Commands call this before they store answers,
  // since the one in use may be the skeleton that `new` wrote.
  void require_one_reference() const;

  bool has_points() const;
  // Whether the statement shows this case.
  bool shows(const Case& test) const {
    return test.sample && (!interactor || !test.dialogue.empty());
  }
  // Whether checking one output decides a case, with no interactor and no further pass.
  bool is_decided_by_one_output() const { return !interactor && passes == 1; }
  bool has_dialogue(const Case& test) const;  // It answers for the pass that the case is at.
  Place place_of(const Case& test) const;
  const CaseSettings& settings_of(const Case& test) const;

  // Returns groups.size() if there is no group of that name.
  std::size_t index_of_group(std::string_view group) const;

  // Throws an InputError that suggests the nearest id.
  const Case& find_case(std::string_view id) const;
  // Works as find_case() does, but also takes "2", "sample-2" or a name without its group, where
  // that is unambiguous.
  const Case& case_meant_by(std::string_view words) const;

  // Whether some group has rules or validator arguments of its own.
  bool has_subtasks() const;

  // Searches the empty groups too. Returns null if there is none of that name.
  const Group* find_group(std::string_view group) const;

  // Returns the group that new cases join, or null if it is yet to be made. `group` is the user's
  // name for it, which may lack a package's "secret/", and `blank` is its blank_case().
  const Group* group_joined_by(const Case& blank, const std::string& group) const;

  // Whether `test` makes another case with the same input needless in `target`. A group with points
  // needs its own copy, since it is scored by its own cases.
  bool stands_for(const Case& test, const Group* target) const;

  // Returns a digest that two inputs share if a solution cannot tell them apart.
  std::string identity_of(const Data& input) const { return inputs().identity(input); }
};

}  // namespace judge
