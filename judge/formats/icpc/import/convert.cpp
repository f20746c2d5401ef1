#include "formats/icpc/import/convert.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "formats/icpc/case_settings.h"
#include "formats/icpc/import/files.h"
#include "formats/icpc/metadata.h"
#include "formats/load.h"

namespace judge {
namespace {

std::string native_group_name(std::string_view name) {
  if (name == "sample") return "examples";
  if (name.starts_with("secret/")) name.remove_prefix(7);
  return std::string(name);
}

// A requirement may name a group of groups.
std::vector<std::string> native_requirements(const Problem& package, const Group& group) {
  std::vector<std::string> names;
  for (const Group& other : package.groups) {
    const auto covers = [&](const std::string& name) {
      return other.name == name || other.name.starts_with(name + '/') ||
             other.name.starts_with(name + " (");
    };
    if (&other != &group && std::ranges::any_of(group.required, covers)) {
      names.push_back(native_group_name(other.name));
    }
  }
  return names;
}

// Whether the package shows this sample through separate files. A native sample is shown as it is
// stored, which would give the jury's files away.
bool is_shown_otherwise(const Case& sample) {
  const auto differs = [](const std::optional<Data>& shown, const Data& own) {
    return shown && trim_end(shown->bytes.read_all()) != trim_end(own.bytes.as_text().read_all());
  };
  return differs(sample.shown_input, sample.input) || differs(sample.shown_output, sample.output);
}

void add_icpc_cases(const Problem& package, Draft& draft) {
  for (const Group& group : package.groups) {
    draft.problem.groups.push_back({.name = native_group_name(group.name),
                                    .points = group.points,
                                    .scoring = group.scoring,
                                    .required = native_requirements(package, group)});
  }
  std::vector<std::string> unlike;
  std::vector<std::string> hidden;
  std::vector<std::string> cleaned;
  std::vector<std::string> cleaned_answers;
  const CaseSettings& usual = package.settings_of(package.cases.back());
  for (Case test : package.cases) {
    const CaseSettings& own = package.settings_of(test);
    if (own.comparison != usual.comparison || own.checker_arguments != usual.checker_arguments) {
      unlike.push_back(test.id);
    }
    if (!own.files.empty()) draft.omit("The files that cases put beside a solution");
    if (!own.solution_arguments.empty()) draft.omit("The arguments that cases give a solution");
    if (package.identity_of(test.input) != package.identity_of({test.input.bytes.as_text()})) {
      cleaned.push_back(test.id);
    }
    const Data answer{test.output.bytes.as_text().with_last_newline()};
    if (icpc::do_spaces_matter(own) &&
        package.answers().identity(test.output) != package.answers().identity(answer)) {
      cleaned_answers.push_back(test.id);
    }
    if (test.sample && is_shown_otherwise(test)) {
      test.sample = false;
      hidden.push_back(test.id);
    }
    test.id = fs::path(test.id).filename();
    test.settings = nullptr;
    test.recipe = nullptr;
    draft.problem.cases.push_back(std::move(test));
  }
  draft.omit_all(fmt::format("These cases' own flags for checking, so they are checked as {} is",
                             package.cases.back().id),
                 unlike);
  draft.omit_all("Samples that the package shows by other files, which are hidden cases here",
                 hidden);
  draft.omit_all("CRs and byte-order marks in these inputs, which only a package passes on",
                 cleaned);
  draft.omit_all("The line ends of these answers, where every line now ends in LF",
                 cleaned_answers);
}

// Whether the score is just the sum of the groups', each scored as a native group is.
bool is_flat_score(const ScoreNode& node) {
  using Combine = ScoreNode::Combine;
  if (!node.counts || node.most == 0) return true;
  if (node.rejected_score != 0 || node.combine == Combine::max) return false;
  if (node.parts.size() == 1 && node.parts.front().group) {
    const bool adds = node.combine == Combine::sum || node.combine == Combine::average;
    return node.points == ScoreNode::Points::ignored &&
           !(adds && node.stops_at_failure && node.accepted_score != 0);
  }
  const auto counted = std::ranges::count(node.parts, true, &ScoreNode::counts);
  return (counted == 1 || (node.combine == Combine::sum && !node.stops_at_failure)) &&
         std::ranges::all_of(
             node.parts, [](const ScoreNode& part) { return part.group || is_flat_score(part); });
}

void settle_icpc_time_limit(const Problem& package, const TimeLimitFinder& find, Draft& draft) {
  if (!package.terms.time_limit_rule) return;
  const std::optional<Duration> found = find ? find(package.folder) : std::nullopt;
  draft.problem.limits.time = found.value_or(Limits().time);
  draft.omit(fmt::format(
      "The package states no time limit; {} is {}", format_duration(draft.problem.limits.time),
      found ? "derived from its solutions on this machine" : "only the default"));
}

bool limits_its_tools(const Problem& package) {
  const auto& [time, memory, output] = package.terms.checking;
  const CompileLimits& compiling = package.building.compiling;
  return time != icpc::usual_tool_time || memory || output ||
         compiling.time != icpc::usual_tool_time || compiling.memory.count > 0;
}

// Returns the entries at the top of the package that are neither carried over nor named elsewhere.
std::vector<std::string> other_files_in(const fs::path& package) {
  constexpr std::string_view known =
      "problem.yaml domjudge-problem.ini statement problem_statement data submissions include "
      "input_validators input_format_validators output_validator output_validators "
      "answer_validators";
  std::vector<std::string> names;
  for (const fs::path& path : list_folder(package)) {
    const std::string name = path.filename();
    if (!is_hidden(path) && !is_among(name, known))
      names.push_back(name + (is_folder(path) ? "/" : ""));
  }
  return names;
}

void note_icpc_omissions(const Problem& package, Draft& draft) {
  if (package.has_points() && !is_flat_score(package.score_tree)) {
    draft.omit(
        "The exact rules of scoring: the groups' points only approximate them, so check those");
  }
  if (!package.building.overlays.empty())
    draft.omit("include/, which the package lays over each solution");
  if (!package.building.languages.empty())
    draft.omit("The list of languages: a solution may now be in any");
  if (package.building.largest_code) draft.omit("The limit on the size of a solution's code");
  if (!package.terms.allows_file_writing)
    draft.omit("The ban on writing files: a solution may now write in its working folder");
  const auto is_no_sample = [](const ValidatorTestCase& one) { return !one.test.sample; };
  if (std::ranges::any_of(package.terms.validator_tests, is_no_sample))
    draft.omit("The cases that test the validators, such as data/invalid_input");
  if (limits_its_tools(package)) draft.omit("The limits on compilers and on the output validator");
  draft.omit_all("The package's other files", other_files_in(package.folder));
  for (const auto& [severity, note] : package.findings) {
    draft.omit(fmt::format("{}: {}",
                           fs::path(note.place.file).lexically_relative(package.folder).native(),
                           note.message));
  }
}

}  // namespace

Draft read_icpc(const fs::path& folder, const ImportOptions& options) {
  Problem package = load_problem(folder);
  if (!package.obstacle.empty()) throw InputError({folder.string()}, package.obstacle);
  if (package.cases.empty()) {
    throw InputError({folder.string()},
                     "has no cases under data/sample or data/secret; make them first");
  }
  if (std::ranges::any_of(package.cases, [](const Case& test) { return test.recipe != nullptr; })) {
    options.follow_recipes(package);
  }
  Draft draft{.format = "icpc",
              .problem = {.title = package.title,
                          .source = package.source,
                          .limits = package.limits,
                          .comparison = package.comparison,
                          .passes = package.passes,
                          .interactive_passes = package.interactive_passes}};
  settle_icpc_time_limit(package, options.find_time_limit, draft);
  add_icpc_cases(package, draft);
  add_icpc_files(package, draft);
  note_icpc_omissions(package, draft);
  return draft;
}

}  // namespace judge
