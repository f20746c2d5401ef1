#include "formats/known_inputs.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include <unordered_set>

#include "base/interrupt.h"
#include "formats/native/settings.h"

namespace judge {
namespace {

std::size_t stamp_of_file(const fs::path& path) {
  struct stat status{};
  ::stat(path.c_str(), &status);
  return std::hash<std::string>()(fmt::format("{} {} {} {} {}", path.native(), status.st_ino,
                                              status.st_size, status.st_mtim.tv_sec,
                                              status.st_mtim.tv_nsec));
}

}  // namespace

bool asks_the_same(const Problem& problem, const Case& one, const Case& other) {
  const CaseSettings& left = problem.settings_of(one);
  const CaseSettings& right = problem.settings_of(other);
  return &left == &right || (left.solution_arguments == right.solution_arguments &&
                             left.checker_arguments == right.checker_arguments &&
                             left.files.empty() && right.files.empty());
}

IdsByInput cases_like(const Problem& problem, const std::vector<Data>& inputs,
                      const std::string& group, const Case& blank) {
  const Codec codec = problem.inputs();
  const auto beginning_of = [&](const Data& input) {
    constexpr std::size_t enough_to_tell_most = 4096;
    return std::hash<std::string>()(
        (codec.is_typed() ? codec.wire(input) : input.bytes).head(enough_to_tell_most));
  };
  std::unordered_set<std::size_t> beginnings;
  for (const Data& input : inputs) beginnings.insert(beginning_of(input));
  const Group* target = problem.group_joined_by(blank, group);
  IdsByInput ids;
  IdsByInput elsewhere;
  for (const Case& test : problem.cases) {
    throw_if_interrupted();
    // A recipe's case that has not been made has no input to compare.
    if (test.recipe && test.input.bytes.stored_size().count == 0) continue;
    if (beginnings.contains(beginning_of(test.input)) && problem.stands_for(test, target) &&
        asks_the_same(problem, test, blank)) {
      (test.group == blank.group ? ids : elsewhere).emplace(codec.identity(test.input), test.id);
    }
  }
  ids.merge(elsewhere);
  return ids;
}

// The files' stamps are added up, since a folder is listed in no fixed order.
std::size_t stamp_of_cases(const fs::path& problem_folder) {
  std::size_t stamp = stamp_of_file(settings_file_in(problem_folder).value_or(problem_folder));
  for (const char* name : {"tests", "data"}) {
    std::error_code ignored;
    for (fs::recursive_directory_iterator entry(problem_folder / name, ignored), end; entry != end;
         entry.increment(ignored)) {
      const fs::path& path = entry->path();
      const bool is_data = path.native().ends_with(".in") || path.native().ends_with(".out") ||
                           path.native().ends_with(".ans");
      stamp += is_data ? std::hash<std::string>()(path.native()) : stamp_of_file(path);
    }
  }
  return stamp;
}

}  // namespace judge
