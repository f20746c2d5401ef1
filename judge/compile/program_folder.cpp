#include "compile/program_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/error.h"

namespace judge {
namespace {

constexpr std::size_t most_files_in_a_program = 1000;
constexpr Bytes largest_program = mebibytes(64);

void list_files(const fs::path& folder, const fs::path& program, std::vector<fs::path>& found) {
  for (const fs::path& path : list_folder(folder)) {
    std::error_code unreadable;
    if (is_hidden(path) || is_left_by_a_tool(path)) continue;
    if (is_file(path)) found.push_back(path);
    if (fs::is_directory(fs::symlink_status(path, unreadable))) list_files(path, program, found);
    if (found.size() > most_files_in_a_program) {
      throw InputError({program.string()},
                       fmt::format("a program may have at most {} files", most_files_in_a_program));
    }
  }
}

}  // namespace

bool is_left_by_a_tool(const fs::path& path) {
  const std::string name = to_lower(path.filename().native());
  // Only a virtual environment's parts are matched, since it may share its folder with the sources.
  return is_among(name, "__macosx __pycache__ cmakefiles pyvenv.cfg") ||
         name.starts_with("tempcoderunnerfile.") || is_file(path / "CACHEDIR.TAG") ||
         (is_among(name, "bin include lib lib64 scripts share") &&
          is_file(path.parent_path() / "pyvenv.cfg"));
}

std::vector<NamedBlob> files_of_program(const fs::path& program, const fs::path& problem_folder) {
  if (!is_folder(program)) return {{program.filename(), Blob::file(program)}};
  std::vector<fs::path> paths;
  list_files(program, program, paths);
  std::vector<NamedBlob> files;
  Bytes total;
  for (const fs::path& path : paths) {
    const auto holds_it = [&](const fs::path& home) {
      return !home.empty() && is_within(fs::canonical(path), fs::canonical(home));
    };
    if (!holds_it(program) && !holds_it(problem_folder) &&
        !leads_to_shared_source(path, problem_folder))
      continue;
    files.push_back({path.lexically_relative(program), Blob::file(path)});
    total = total + files.back().content.stored_size();
  }
  if (total > largest_program) {
    throw InputError({program.string()},
                     fmt::format("a program may hold at most {}", format_bytes(largest_program)));
  }
  return files;
}

const Language* language_of_program(
    const fs::path& path, const std::function<const Language*(const fs::path&)>& of_file) {
  if (!is_folder(path)) return of_file(path);
  std::vector<fs::path> files;
  list_files(path, path, files);
  std::set<const Language*> found;
  for (const fs::path& file : files) found.insert(of_file(file));
  found.erase(nullptr);
  return found.size() == 1 ? *found.begin() : nullptr;
}

bool is_named_as_entry(const fs::path& file) {
  return !file.has_parent_path() && is_among(to_lower(file.stem().native()), "main __main__");
}

bool is_source_in(const Language& language, const fs::path& file) {
  // A language that only --language chooses, such as PyPy, has another's extension.
  const std::string own = extension_of(language.source);
  const std::string extension = extension_of(file);
  return std::ranges::count(language.extensions, extension) > 0 ||
         (!own.empty() && extension == own) || (own == ".py" && extension == ".py3") ||
         (own == ".cpp" && file.extension() == ".C");
}

std::vector<NamedBlob> data_files_among(std::vector<NamedBlob> files, const Language& language) {
  std::erase_if(files, [&](const NamedBlob& file) {
    return is_source_in(language, file.name) || is_header(file.name);
  });
  return files;
}

}  // namespace judge
