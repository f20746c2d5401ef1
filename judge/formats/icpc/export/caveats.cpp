#include "formats/icpc/export/caveats.h"

#include <fmt/format.h>

#include <algorithm>

#include "formats/icpc/export/cases.h"
#include "formats/icpc/export/input_validators.h"

namespace judge::exporter {
namespace {

void note_scoring(Package& package, const Validation& validation) {
  const Problem& problem = package.problem;
  if (!problem.has_points()) return;
  if (!package.is_legacy()) {
    return package.warn("DOMjudge", std::string("does not read this version's scores") +
                                        (problem.passes > 1 ? "" : "; use --format legacy"));
  }
  package.warn("DOMjudge", "gives points only from version 10 on");
  if (!problem.interactor) return;
  if (validation.gives_scores) {
    package.warn(
        "DOMjudge",
        "does not take `custom interactive score` for interactive; remove the word `score` "
        "from problem.yaml there, and each case earns all of its points or none");
  }
  if (validation.takes_rules && !problem.interactor->full_points) {
    package.warn("DOMjudge",
                 "tells an interactor nothing of its group, so any points that it gives are "
                 "out of 100 there; if it gives points, state its full_points");
  }
}

}  // namespace

void note_caveats(Package& package, const Validation& validation, const std::string& package_name) {
  const Problem& problem = package.problem;
  const auto is_plain = [](char c) { return is_digit(c) || (c >= 'a' && c <= 'z'); };
  if (!std::ranges::all_of(package_name, is_plain)) {
    package.warn("Kattis",
                 "takes only a-z and 0-9 in a package's name; rename it before you send it");
  }
  if (package.is_legacy()) {
    package.warn("Kattis", fmt::format("derives a time limit of its own, in the place of {}",
                                       format_duration(problem.limits.time)));
  } else {
    package.warn("Kattis", "its problemtools do not read this version yet; use --format legacy");
  }
  note_scoring(package, validation);
  if (!problem.building.for_solutions.empty()) {
    package.warn("any system",
                 "builds solutions in its own way, without this problem's `toolchains`; set those "
                 "flags and interpreters there");
  }
  if (validation.is_custom && (!package.is_legacy() || validation.gives_scores)) {
    package.warn("DOMjudge",
                 "version 8.3 drops this package's output validator, and compares tokens instead; "
                 "use a later version");
  }
  if (problem.passes > 1 && problem.interactor) {
    package.warn("DOMjudge",
                 "takes no list as the type; write `type: interactive multi-pass` in problem.yaml");
  }
  for (const Bytes limit : {problem.limits.memory, problem.limits.output}) {
    if (limit.count % mebibytes(1).count == 0) continue;
    package.warn("any system",
                 fmt::format("the limit of {} is rounded up to whole MiB", format_bytes(limit)));
  }
  const CaseList samples = shown_cases(problem);
  const auto names_its_group = [&](const Case* test) {
    return !group_word(problem, test->group).empty();
  };
  if (!problem.validators.empty() && std::ranges::any_of(samples, names_its_group) &&
      samples.front()->group != samples.back()->group) {
    package.warn("any system",
                 "the samples are of several groups and share one folder, where the validators get "
                 "no group's arguments; put them in one group");
  }
  if (problem.interactor && std::ranges::any_of(problem.cases, &Case::sample)) {
    package.warn("any system",
                 "the samples are secret cases, since their input is the interactor's");
  }
}

}  // namespace judge::exporter
