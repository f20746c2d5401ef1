#include "grade/memory/libraries.h"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <set>

#include "base/error.h"
#include "base/fingerprint.h"
#include "grade/memory/digests.h"
#include "languages/tool_search.h"
#include "sandbox/view.h"

namespace judge {
namespace {

using LibraryVisitor = std::function<void(const std::string& path, const struct stat& status)>;

// Visits a file, or a folder's files in order of name. An installation has thousands of them, for
// which <filesystem> is too slow.
void visit_libraries(const std::string& folder, const LibraryVisitor& visit) {
  const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(folder.c_str()), closedir);
  if (!listing) {
    if (struct stat status{}; stat(folder.c_str(), &status) == 0) visit(folder, status);
    return;
  }
  Words names;
  while (const dirent* entry = readdir(listing.get())) {
    const std::string_view name = entry->d_name;
    // Python rewrites its caches whenever anyone uses it.
    if (name != "." && name != ".." && name != "__pycache__") names.emplace_back(name);
  }
  std::ranges::sort(names);
  std::string path = folder + "/";
  for (const std::string& name : names) {
    struct stat status{};
    if (fstatat(dirfd(listing.get()), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) continue;
    path.replace(folder.size() + 1, std::string::npos, name);
    if (S_ISDIR(status.st_mode)) {
      visit_libraries(path, visit);
    } else if (S_ISREG(status.st_mode) ||
               (stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode))) {
      visit(path, status);
    }
  }
}

// Returns the files and the narrowest folders that the language's entry shows to a run.
// /usr/lib/python3 is more to the point than the /usr/lib around it, which every run can read.
std::set<fs::path> library_paths(const Toolchain& toolchain) {
  const std::vector<fs::path> of_the_system = readable_paths({});
  std::set<fs::path> folders;
  std::set<fs::path> narrowest;
  for (const fs::path& need : toolchain.needs) {
    if (is_file(need)) narrowest.insert(fs::canonical(need));
    if (!is_folder(need)) continue;
    const fs::path folder = fs::canonical(need);
    if (std::ranges::count(of_the_system, folder) > 0) continue;
    folders.insert(folder);
    // The system's interpreter also loads what the administrator has added.
    if (folder.parent_path() == "/usr/lib") folders.insert("/usr/local/lib" / folder.filename());
  }
  for (auto folder = folders.begin(); folder != folders.end(); ++folder) {
    const auto next = std::next(folder);
    if (next == folders.end() || !is_within(*next, *folder)) narrowest.insert(*folder);
  }
  return narrowest;
}

// A package manager gives each file its release's date, which is the same on every machine.
std::string digest_by_dates(const fs::path& folder) {
  std::string listing;
  visit_libraries(folder, [&](const std::string& path, const struct stat& status) {
    // Writing these numbers as text would take longer than all the rest of the listing.
    const std::array<std::int64_t, 3> facts{status.st_size, status.st_mtim.tv_sec,
                                            status.st_mtim.tv_nsec};
    listing.append(path).append(reinterpret_cast<const char*>(facts.data()), sizeof facts);
  });
  return digest_of_bytes(Blob(std::move(listing)));
}

// pip dates a file when it installs it, and each job in CI installs anew.
std::string digest_by_contents(const fs::path& folder, Memory& memory) {
  Words files;
  std::string writes = "libraries\n";
  visit_libraries(folder, [&](const std::string& path, const struct stat& status) {
    files.push_back(path);
    writes += fmt::format("{} {} {} {} {}\n", path, status.st_ino, status.st_size,
                          status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
  });
  const std::string key = digest_of_bytes(Blob(std::move(writes)));
  if (const std::optional<Words> known = memory.find(key)) return known->front();
  Fingerprint digest;
  for (const std::string& file : files) {
    try {
      digest.add(file.substr(folder.native().size()), digest_of_bytes(Blob::file(file)));
    } catch (const InputError&) {
      // If we cannot read the file, a run cannot either.
    }
  }
  memory.keep(key, {digest.hex()});
  return digest.hex();
}

}  // namespace

std::string digest_of_installed_libraries(const Toolchain& toolchain, Memory& memory) {
  const Words& run = toolchain.language.run;
  if (run.empty() || run.front().starts_with("{program}")) return "";
  const std::optional<fs::path> environment = virtual_environment_of(toolchain.tool);
  Fingerprint digest;
  for (const fs::path& folder : library_paths(toolchain)) {
    const bool is_virtual = environment && is_within(folder, fs::weakly_canonical(*environment));
    digest.add("folder", is_virtual ? digest_by_contents(folder, memory) : digest_by_dates(folder));
  }
  return digest.hex();
}

}  // namespace judge
