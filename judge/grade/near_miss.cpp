#include "grade/near_miss.h"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "grade/compare/override.h"

namespace judge {

std::string near_miss_in(const Jury& jury, const Case& test, const Data& answer) {
  if (jury.has_checker() || !jury.problem().is_decided_by_one_output()) return "";
  const Comparison& stated = comparison_for(jury.problem(), test);
  const auto passes = [&](const Comparison& comparison) {
    return jury.compare(test, answer, comparison).verdict == Verdict::accepted;
  };
  if (passes(stated)) return "";

  Comparison caseless = stated;
  caseless.ignore_case = true;
  if (passes(caseless)) {
    return "only the case of letters differs; if the problem allows that, add --ignore-case";
  }
  if (stated.absolute_tolerance || stated.relative_tolerance) return "";
  // The tolerance is absolute, since a relative one would excuse a large integer that is off by 1.
  constexpr std::array<std::pair<double, const char*>, 3> usual{
      {{1e-9, "1e-9"}, {1e-6, "1e-6"}, {1e-4, "1e-4"}}};
  for (const auto& [tolerance, spelling] : usual) {
    Comparison tolerant = stated;
    tolerant.absolute_tolerance = tolerance;
    if (!passes(tolerant)) continue;
    return fmt::format(
        "every number is within {0} of the expected one; if the problem allows that, add "
        "--tolerance {0}",
        spelling);
  }
  return "";
}

}  // namespace judge
