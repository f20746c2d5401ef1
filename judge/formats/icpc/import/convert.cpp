#include "formats/icpc/import/convert.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "formats/icpc/case_settings.h"
#include "formats/icpc/import/files.h"
#include "formats/icpc/import/groups.h"
#include "formats/icpc/import/leftovers.h"
#include "formats/icpc/metadata.h"
#include "formats/load.h"

namespace judge {
namespace {

// Whether the package shows this sample through separate files. A native sample is shown as it is
// stored, which would give the jury's files away.
bool is_shown_otherwise(const Case& sample) {
  const auto differs = [](const std::optional<Data>& shown, const Data& own) {
    return shown && trim_end(shown->bytes.read_all()) != trim_end(own.bytes.as_text().read_all());
  };
  return differs(sample.shown_input, sample.input) || differs(sample.shown_output, sample.output);
}

void add_icpc_cases(const Problem& package, const FlatGroups& groups, Draft& draft) {
  std::vector<std::string> unlike;
  std::vector<std::string> hidden;
  std::vector<std::string> cleaned;
  std::vector<std::string> cleaned_answers;
  const CaseSettings& usual = package.settings_of(package.cases.back());
  std::vector<const Case*> last_cases(package.groups.size());
  for (const Case& test : package.cases) last_cases[test.group] = &test;
  for (Case test : package.cases) {
    const CaseSettings& own = package.settings_of(test);
    if (own.comparison != usual.comparison ||
        own.checker_arguments != package.settings_of(*last_cases[test.group]).checker_arguments) {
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
    test.group = groups.homes[test.group];
    test.settings = nullptr;
    test.recipe = nullptr;
    draft.problem.cases.push_back(std::move(test));
  }
  draft.omit_all(
      "These cases' own flags for checking, so they are checked as the last case is (of their "
      "group, if there is a checker)",
      unlike);
  draft.omit_all("Samples that the package shows by other files, which are hidden cases here",
                 hidden);
  draft.omit_all("CRs and byte-order marks in these inputs, which only a package passes on",
                 cleaned);
  draft.omit_all("The line ends of these answers, where every line now ends in LF",
                 cleaned_answers);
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

void note_icpc_omissions(const Problem& package, Draft& draft) {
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
  const FlatGroups groups = add_icpc_groups(package, draft);
  add_icpc_cases(package, groups, draft);
  list_icpc_leftovers(package, add_icpc_files(package, groups, draft), draft);
  note_icpc_omissions(package, draft);
  return draft;
}

}  // namespace judge
