#include "package/pending_files.h"

#include "base/error.h"
#include "base/text.h"
#include "package/file_limits.h"

namespace judge {

std::vector<fs::path> pending_files_in(const fs::path& tests) {
  const fs::path list = pending_list_in(tests);
  std::error_code ignored;
  if (!fs::is_regular_file(fs::symlink_status(list, ignored))) return {};
  std::string names;
  try {
    names = read_file(list, most_case_file_size);
  } catch (const InputError&) {
    return {};  // its writer has just finished
  }
  std::vector<fs::path> files;
  for (const std::string_view name : split_lines(names)) {
    if (!contains(name, "/") && !name.starts_with('.')) files.push_back(tests / name);
  }
  return files;
}

}  // namespace judge
