#include "report/shown_statement.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "report/problem_view.h"

namespace judge {
namespace {

std::string sample_in_markdown(const Problem& problem, const Case& sample) {
  std::string text = fmt::format("\n### Sample {}\n", printable_line(sample.id));
  for (const Field& field : shown_fields(problem, sample, true)) {
    std::string fence = "```";
    while (contains(field.text, fence)) fence += '`';
    text += fmt::format("\n{0}\n\n{1}\n{2}\n{1}\n", field.label, fence, field.text);
  }
  return sample.note.empty() ? text : text + '\n' + printable(sample.note) + '\n';
}

// A TeX statement spells {{name}} as \constant{name}. Its samples always follow the text, so the
// commands that would place them are erased.
Substitutions values_in_statement(const Problem& problem, bool is_tex) {
  Substitutions values;
  for (const auto& [key, value] : problem.building.constants) {
    values.emplace_back(is_tex ? "\\constant" + key.substr(1, key.size() - 2) : key,
                        printable(value));
  }
  if (is_tex) values.insert(values.end(), {{"\\nextsample", ""}, {"\\remainingsamples", ""}});
  return values;
}

}  // namespace

ShownStatement shown_statement(const Problem& problem, std::string_view text) {
  constexpr std::string_view next_mark = "{{nextsample}}";
  constexpr std::string_view rest_mark = "{{remainingsamples}}";
  const std::string extension = problem.statement ? extension_of(*problem.statement) : "";
  const Substitutions values = values_in_statement(problem, extension == ".tex");
  ShownStatement shown{.later_samples = shown_samples(problem)};
  std::vector<Case>& samples = shown.later_samples;
  while (extension == ".md") {
    const std::size_t at = std::min(text.find(next_mark), text.find(rest_mark));
    if (at == std::string_view::npos) break;
    shown.text += substitute(text.substr(0, at), values);
    const bool takes_one = text.substr(at).starts_with(next_mark);
    text.remove_prefix(at + (takes_one ? next_mark : rest_mark).size());
    while (!samples.empty()) {
      shown.text += sample_in_markdown(problem, samples.front());
      samples.erase(samples.begin());
      if (takes_one) break;
    }
  }
  shown.text += substitute(text, values);
  return shown;
}

std::vector<Case> shown_samples(const Problem& problem) {
  std::vector<Case> samples;
  for (const Case& test : problem.cases) {
    if (problem.shows(test)) samples.push_back(test.as_shown());
  }
  return samples;
}

}  // namespace judge
