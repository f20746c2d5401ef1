#include "formats/icpc/export/comparer.h"

#include <fmt/format.h>

#include "formats/icpc/export/resources.h"
#include "formats/native/vocabulary.h"

namespace judge::exporter {

Comparison comparison_in_force(const Problem& problem) {
  using Mode = Comparison::Mode;
  Comparison comparison = problem.comparison;
  if (!problem.function) return comparison;
  const Type type = problem.answers().type();
  if (comparison.mode != Mode::unordered || !type.is_array()) comparison.mode = Mode::tokens;
  if (type.scalar != Scalar::string && type.scalar != Scalar::character) {
    comparison.ignore_case = false;
  }
  if (type.scalar != Scalar::real) {
    comparison.absolute_tolerance = comparison.relative_tolerance = std::nullopt;
  } else if (!comparison.absolute_tolerance && !comparison.relative_tolerance) {
    comparison.absolute_tolerance = comparison.relative_tolerance = 1e-9;
  }
  return comparison;
}

std::optional<Words> default_validator_flags(const Problem& problem) {
  using Mode = Comparison::Mode;
  const Comparison comparison = comparison_in_force(problem);
  const bool is_by_tokens =
      comparison.mode == Mode::tokens || comparison.mode == Mode::spaced_tokens;
  if (!is_by_tokens || problem.answers().may_lack_text()) return std::nullopt;
  Words flags;
  if (!comparison.ignore_case) flags.emplace_back("case_sensitive");
  if (comparison.mode == Mode::spaced_tokens) flags.emplace_back("space_change_sensitive");
  if (const auto tolerance = comparison.absolute_tolerance) {
    flags.push_back(fmt::format("float_absolute_tolerance {}", *tolerance));
  }
  if (const auto tolerance = comparison.relative_tolerance) {
    flags.push_back(fmt::format("float_relative_tolerance {}", *tolerance));
  }
  return flags;
}

Files comparing_validator(const Problem& problem) {
  const Comparison comparison = comparison_in_force(problem);
  const auto& absolute = comparison.absolute_tolerance;
  const auto& relative = comparison.relative_tolerance;
  const Substitutions blanks{
      {"@result@", problem.function ? plain_type(problem.answers().type()) : "{}"},
      {"@mode@", vocabulary::compare_modes.at(static_cast<std::size_t>(comparison.mode))},
      {"@ignore_case@", fmt::format("{}", comparison.ignore_case)},
      {"@has_tolerance@", fmt::format("{}", absolute || relative)},
      {"@absolute@", fmt::format("{:#}", absolute.value_or(0))},
      {"@relative@", fmt::format("{:#}", relative.value_or(0))}};
  const auto file = [&](const std::string& name) {
    return Blob(substitute(formats_resource("icpc/export/cpp/" + name + ".in"), blanks));
  };
  return {{"compare.cpp", file("compare_main.cpp")},
          {"compare.h", file("compare.h")},
          {"plain_form.h", file("plain_form.h")}};
}

}  // namespace judge::exporter
