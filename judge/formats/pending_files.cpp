#include "formats/pending_files.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <set>

#include "base/interrupt.h"
#include "base/temp_dir.h"
#include "base/text.h"
#include "formats/file_limits.h"

namespace judge {
namespace {

fs::path pending_list_in(const fs::path& folder) { return folder / ".judge-pending"; }

// The list may have come with a stranger's problem, and what it names gets removed.
bool may_be_pending(const fs::path& name, const fs::path& folder) {
  if (!name.has_parent_path()) return has_extension_among(name, ".in .out");
  std::error_code missing;
  return has_extension_among(name, ".in .ans .desc .yaml .interaction") &&
         is_within(folder / name, folder) &&
         is_within(fs::canonical(folder / name.parent_path(), missing),
                   fs::canonical(fs::absolute(folder).parent_path()));
}

}  // namespace

std::vector<fs::path> pending_files_in(const fs::path& folder) {
  const fs::path list = pending_list_in(folder);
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
    if (may_be_pending(name, folder)) files.push_back(folder / name);
  }
  return files;
}

void clear_abandoned_files(const Problem& problem) {
  const fs::path folder = problem.folder / *problem.cases_folder.begin();
  const std::vector<fs::path> pending = pending_files_in(folder);
  std::set<std::string> abandoned(pending.begin(), pending.end());
  for (const Case& test : problem.cases) {
    if (abandoned.empty()) break;
    abandoned.erase(test.input.bytes.path());
    abandoned.erase(test.output.bytes.path());
  }
  for (const std::string& file : abandoned) ::unlink(file.c_str());
  // The list itself, and drafts.
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (entry.path().filename().native().starts_with(".judge-")) fs::remove_all(entry, ignored);
  }
}

PendingFiles::PendingFiles(fs::path folder, const std::vector<NamedBlob>& files)
    : folder_(std::move(folder)) {
  make_owned_folders(folder_);
  if (files.empty()) return;
  // The slow part is done out of sight, for the sake of tools that know nothing of the list.
  const TempDir drafts(folder_);
  const auto draft = [&](std::size_t index) { return drafts.path() / std::to_string(index); };
  std::string names;
  for (std::size_t i = 0; i < files.size(); ++i) {
    throw_if_interrupted();
    const std::string path = folder_ / files[i].name;
    const Fd made = create_file(draft(i));
    files[i].content.write_to(made.get(), path);
    if (fsync(made.get()) != 0) throw_errno("write " + path);
    names += files[i].name + '\n';
  }
  replace_file(pending_list_in(folder_), names);
  try {
    for (std::size_t i = 0; i < files.size(); ++i) {
      const fs::path path = folder_ / files[i].name;
      make_owned_folders(path.parent_path());
      if (std::rename(draft(i).c_str(), path.c_str()) != 0) throw_errno("write " + path.string());
      give_to_folders_owner(unwanted_.emplace_back(path));
    }
  } catch (...) {
    settle();
    throw;
  }
}

void PendingFiles::settle() noexcept {
  for (const fs::path& path : unwanted_) ::unlink(path.c_str());
  ::unlink(pending_list_in(folder_).c_str());
}

void give_to_folders_owner(const fs::path& path) {
  struct stat folder{};
  if (geteuid() != 0 || ::stat(fs::absolute(path).parent_path().c_str(), &folder) != 0) return;
  [[maybe_unused]] const int may_fail = lchown(path.c_str(), folder.st_uid, folder.st_gid);
}

void make_owned_folders(const fs::path& folder) {
  if (folder.empty() || fs::exists(folder)) return;
  make_owned_folders(folder.parent_path());
  if (::mkdir(folder.c_str(), 0777) != 0) throw_errno("make " + folder.string());
  give_to_folders_owner(folder);
}

}  // namespace judge
