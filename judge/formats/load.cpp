#include "formats/load.h"

#include <algorithm>
#include <array>

#include "formats/folder_change.h"
#include "formats/format.h"

namespace judge {
namespace {

constexpr std::array formats{&library_checker_format, &icpc_format, &native_format};

Problem problem_at(const fs::path& folder) {
  fs::path whole = fs::absolute(folder).lexically_normal();
  if (!whole.has_filename()) whole = whole.parent_path();
  return {.name = whole.filename(), .folder = folder};
}

Problem read_problem_folder(const fs::path& folder, bool with_cases) {
  Problem problem = problem_at(folder);
  std::vector<Diagnostic> warnings;
  const Fd lock = lock_problem_for_reading(folder, warnings);
  problem.note_all(Severity::warning, warnings);
  format_of(folder).read(problem, with_cases);
  return problem;
}

}  // namespace

const Format& format_of(const fs::path& folder) {
  return **std::ranges::find_if(formats, [&](const Format* one) { return one->owns(folder); });
}

bool is_problem_folder(const fs::path& folder) {
  return std::ranges::any_of(formats, [&](const Format* one) { return one->marks(folder); });
}

Problem load_problem(const fs::path& folder) { return read_problem_folder(folder, true); }

Problem load_locked_problem(const fs::path& folder) {
  Problem problem = problem_at(folder);
  format_of(folder).read(problem, true);
  return problem;
}

Problem load_problem_settings(const fs::path& folder) { return read_problem_folder(folder, false); }

}  // namespace judge
