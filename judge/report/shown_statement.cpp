#include "report/shown_statement.h"

namespace judge {
namespace {

// A link that leads out of the package is not followed.
std::optional<Data> file_for_display(const Problem& problem, const Case& sample, const char* end) {
  const fs::path path = problem.folder / "data" / (sample.id + end);
  if (!is_file(path)) return std::nullopt;
  if (!is_within(fs::canonical(path), fs::canonical(problem.folder / "."))) {
    throw InputError({path.string()}, "is a link out of the package; copy the file in");
  }
  return Data{Blob::text_file(path)};
}

}  // namespace

std::optional<Case> stand_in_for(const Problem& problem, const Case& sample) {
  if (!problem.cases_folder.native().starts_with("data/")) return std::nullopt;
  const std::optional<Data> input = file_for_display(problem, sample, ".in.statement");
  std::optional<Data> output = file_for_display(problem, sample, ".ans.statement");
  if (!output) output = file_for_display(problem, sample, ".out");
  if (!input && !output) return std::nullopt;
  Case shown = sample;
  if (input) shown.input = *input;
  if (output) shown.output = *output;
  return shown;
}

std::vector<Case> shown_samples(const Problem& problem) {
  std::vector<Case> samples;
  for (const Case& test : problem.cases) {
    if (problem.shows(test)) samples.push_back(stand_in_for(problem, test).value_or(test));
  }
  return samples;
}

}  // namespace judge
