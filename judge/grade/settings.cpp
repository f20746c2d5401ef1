#include "grade/settings.h"

#include <algorithm>
#include <iterator>

namespace judge {

void require_judgeable(const Problem& problem) {
  constexpr std::size_t most_listed = 10;
  std::vector<Diagnostic> faults = problem.found(Severity::illegal_case);
  if (problem.cases.empty()) {
    faults.push_back({{problem.folder.string()},
                      std::string("has no cases; add one with `judge add`, or in a file under ") +
                          (problem.cases_folder / "").string()});
    std::ranges::copy(problem.warnings(), std::back_inserter(faults));
  }
  if (faults.size() > most_listed) faults.resize(most_listed);
  if (!faults.empty()) throw InputError(std::move(faults));
}

}  // namespace judge
