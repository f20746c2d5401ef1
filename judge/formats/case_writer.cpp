#include "formats/case_writer.h"

#include <utility>

#include "formats/folder_change.h"
#include "formats/format.h"
#include "formats/load.h"
#include "formats/native/case_text.h"

namespace judge {

std::vector<StoredCase> store_cases(const Problem& problem, const std::string& group,
                                    const std::vector<NewCase>& cases) {
  const Fd lock = lock_problem(problem.folder);
  const Problem current = load_locked_problem(problem.folder);
  std::vector<Data> inputs;
  inputs.reserve(cases.size());
  for (const NewCase& test : cases) inputs.push_back(test.input);
  IdsByInput known =
      cases_like(current, std::exchange(inputs, {}), group, blank_case(current, group));
  return format_of(problem.folder).add_cases(current, group, cases, std::move(known));
}

StoredCase store_new_case(const Problem& problem, std::size_t stamp, const std::string& group,
                          const NewCase& test) {
  if (const Fd lock = lock_problem(problem.folder); stamp_of_cases(problem.folder) == stamp) {
    return format_of(problem.folder).add_cases(problem, group, {test}, {}).front();
  }
  return store_cases(problem, group, {test}).front();
}

Data stored_answer(const Problem& problem, const Case& test) {
  const bool is_kept = format_of(problem.folder).keeps_answer_bytes(problem.settings_of(test));
  return is_kept ? test.output : as_stored(problem, test.output);
}

Case blank_case(const Problem& problem, const std::optional<std::string>& group) {
  if (!group) return {.group = problem.cases.empty() ? 0 : problem.cases.back().group};
  Case blank = format_of(problem.folder).blank_case(problem, *group);
  if (const Group* known = problem.find_group(*group); known != nullptr && known->settings) {
    blank.settings = known->settings;
  }
  return blank;
}

void check_storable(const Problem& problem, const std::string& group, const std::string& name) {
  problem.require_one_reference();
  format_of(problem.folder).check_storable(problem, group, name);
}

}  // namespace judge
