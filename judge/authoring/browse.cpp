#include "authoring/browse.h"

#include "base/text.h"
#include "base/unicode.h"
#include "formats/load.h"
#include "formats/locate.h"

namespace judge {

ProblemListing list_problems(const std::vector<std::string>& folders) {
  std::vector<fs::path> found = folders.empty() ? known_problems() : std::vector<fs::path>();
  for (const std::string& folder : folders) {
    if (!fs::is_directory(folder)) throw InputError({folder}, "no such folder; check the path");
    for (const fs::path& path : problems_under(folder)) found.push_back(path);
  }
  ProblemListing listing;
  for (const fs::path& path : found) {
    try {
      listing.problems.push_back(load_problem_settings(path));
    } catch (const InputError& error) {
      listing.faults.push_back(error.diagnostics().front());
    }
  }
  return listing;
}

std::string readable_statement(const Problem& problem) {
  if (!problem.statement) return "";
  if (extension_of(*problem.statement) == ".pdf") {
    return "The statement is in " + printable_line(problem.statement->native());
  }
  return printable(trim_end(problem.read_statement(mebibytes(16))));
}

}  // namespace judge
