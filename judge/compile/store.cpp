#include "compile/store.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <tuple>

#include "base/error.h"
#include "compile/manifest.h"

namespace judge {
namespace {

// An entry is builds/KEY/, with the built files in files/ and two manifests of them.
constexpr const char* files_name = "files";

const char* manifest_name(bool thorough) { return thorough ? "manifest-full" : "manifest"; }

bool matches_manifest(const fs::path& entry, bool thorough) {
  try {
    return read_file(entry / manifest_name(thorough), mebibytes(16)) ==
           manifest_of(entry / files_name, thorough);
  } catch (const std::runtime_error&) {
    return false;
  }
}

// Runs may execute as another user, so the files are readable by all. The folders above keep
// everyone else out.
void open_to_runs(const fs::path& folder) {
  constexpr auto readable = static_cast<fs::perms>(0755);
  fs::permissions(folder, readable);
  for (const auto& entry : fs::recursive_directory_iterator(folder))
    fs::permissions(entry, readable);
}

std::shared_ptr<TempDir> make_draft(const fs::path& parent,
                                    const std::function<void(const fs::path&)>& fill) {
  auto draft = std::make_shared<TempDir>(parent);
  const fs::path files = draft->path() / files_name;
  if (mkdir(files.c_str(), 0755) != 0) throw_errno("make " + files.string());
  fill(files);
  open_to_runs(files);
  return draft;
}

// A shared lock on an entry's folder keeps it from eviction, which takes an exclusive one. Returns
// null if the entry is gone or going. A file system that has no locks has no eviction either.
std::shared_ptr<const Fd> hold_entry(const fs::path& entry, int lock_flags) {
  auto hold = std::make_shared<Fd>(open(entry.c_str(), O_RDONLY | O_CLOEXEC));
  if (!*hold || (flock(hold->get(), LOCK_SH | lock_flags) != 0 && errno == EWOULDBLOCK)) return {};
  return is_folder(entry) ? hold : nullptr;
}

std::uint64_t size_on_disk(const fs::path& entry) {
  std::uint64_t size = 0;
  std::error_code gone;
  for (fs::recursive_directory_iterator file(entry, gone), end; file != end; file.increment(gone)) {
    size += file->is_regular_file(gone) ? file->file_size(gone) : 0;
  }
  return size;
}

}  // namespace

fs::path default_cache_folder() {
  if (const std::string chosen = environment_value("JUDGE_CACHE"); !chosen.empty()) return chosen;
  if (const fs::path xdg = environment_value("XDG_CACHE_HOME"); xdg.is_absolute()) {
    return xdg / "judge";
  }
  // A home that does not exist is not ours to make.
  const fs::path home = environment_value("HOME");
  return is_folder(home) ? home / ".cache/judge" : fs::path();
}

Store::Store(const fs::path& root, Bytes capacity) : capacity_(capacity) {
  if (root.empty()) return;
  std::error_code unusable;
  fs::create_directories(root, unusable);
  const fs::path builds = fs::absolute(root / "builds", unusable);
  mkdir(builds.c_str(), 0700);
  // Programs from a folder that another user controls must not be run.
  struct stat status{};
  if (stat(builds.c_str(), &status) != 0 || status.st_uid != geteuid()) return;
  struct statvfs disk{};
  if (statvfs(builds.c_str(), &disk) != 0 || (disk.f_flag & ST_NOEXEC) == 0) builds_ = builds;
}

std::optional<StoreEntry> Store::find(const std::string& key) const {
  if (builds_.empty()) return std::nullopt;
  const fs::path entry = builds_ / key;
  std::shared_ptr<const Fd> hold = hold_entry(entry, LOCK_NB);
  if (!hold) return std::nullopt;
  if (!matches_manifest(entry, false)) {
    discard(entry);
    return std::nullopt;
  }
  futimens(hold->get(), nullptr);
  return StoreEntry{entry / files_name, std::move(hold)};
}

StoreEntry Store::publish(const std::string& key,
                          const std::function<void(const fs::path&)>& fill) const {
  try {
    if (!builds_.empty()) {
      auto draft = make_draft(builds_, fill);
      const fs::path folder = draft->path();
      for (const bool thorough : {false, true}) {
        write_file(folder / manifest_name(thorough), manifest_of(folder / files_name, thorough));
      }
      // Scanning the whole cache after each small build would slow every edit, so only one key in
      // 16 triggers it.
      if (key.starts_with('0') || size_on_disk(folder) > capacity_.count / 64) evict_oldest();
      const fs::path entry = builds_ / key;
      if (rename(folder.c_str(), entry.c_str()) != 0) return {folder / files_name, draft};
      // The draft's lock is exclusive, and would keep other judges from holding the entry.
      draft.reset();
      if (auto hold = hold_entry(entry, 0)) return {entry / files_name, std::move(hold)};
    }
  } catch (const JudgeError&) {
    // The cache is read-only or full.
  }
  TempDir::sweep(system_temp_folder());
  auto draft = make_draft(system_temp_folder(), fill);
  return {draft->path() / files_name, draft};
}

bool Store::confirm(const StoreEntry& entry) const {
  if (matches_manifest(entry.folder.parent_path(), true)) return true;
  discard(entry.folder.parent_path());
  return false;
}

Fd Store::claim(const std::string& key) const {
  if (builds_.empty() || access(builds_.c_str(), W_OK) != 0) return {};
  const fs::path lock = builds_ / ("." + key + ".lock");
  const Fd made(open(lock.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  return try_lock_path(lock);
}

// The entry is renamed away first, so that no judge finds half of it.
void Store::discard(const fs::path& entry) const {
  try {
    const TempDir bin(builds_);
    rename(entry.c_str(), (bin.path() / "entry").c_str());
  } catch (const JudgeError&) {
    // In a read-only cache the entry stays, and is skipped each time.
  }
}

void Store::evict_oldest() const {
  TempDir::sweep(builds_);
  std::vector<std::tuple<fs::file_time_type, std::uint64_t, fs::path>> entries;
  std::uint64_t total = 0;
  for (const fs::path& entry : list_folder(builds_)) {
    std::error_code gone;
    // JUDGE_CACHE may name a folder that had a builds/ of its own.
    if (is_hidden(entry) || !fs::exists(entry / manifest_name(true), gone)) continue;
    total += std::get<1>(
        entries.emplace_back(fs::last_write_time(entry, gone), size_on_disk(entry), entry));
  }
  std::ranges::sort(entries);
  for (const auto& [last_used, size, entry] : entries) {
    if (total <= capacity_.count) break;
    if (const Fd unused = try_lock_path(entry)) {
      discard(entry);
      total -= size;
    }
  }
}

}  // namespace judge
