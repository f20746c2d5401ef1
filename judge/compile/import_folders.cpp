#include "compile/import_folders.h"

#include <algorithm>
#include <vector>

#include "languages/captures.h"

namespace judge {

std::set<fs::path> possible_import_folders(std::string_view text, const fs::path& folder) {
  constexpr int most_levels_up = 4;
  constexpr std::size_t most_literals = 100;
  std::vector<std::string_view> literals = captures_of(R"(["']([^"'\n]{1,200})["'])", text);
  literals.resize(std::min(literals.size(), most_literals));
  std::vector<fs::path> starts{fs::current_path(), folder};
  for (int level = 0; level < most_levels_up; ++level)
    starts.push_back(starts.back().parent_path());

  std::set<fs::path> folders;
  const auto add = [&](const fs::path& path) {
    // The name of a folder has no slash at its end.
    const fs::path plain = (path / "").lexically_normal().parent_path();
    if (is_folder(plain)) folders.insert(plain);
  };
  for (const fs::path& start : starts) {
    add(start);
    for (std::size_t i = 0; i < literals.size(); ++i) {
      const fs::path below = start / fs::path(literals[i]).relative_path();
      add(below);
      add(start / literals[i]);
      if (i + 1 < literals.size() && is_folder(below)) add(below / literals[i + 1]);
    }
  }
  return folders;
}

}  // namespace judge
