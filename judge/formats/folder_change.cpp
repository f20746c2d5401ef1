#include "formats/folder_change.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <optional>
#include <tuple>

#include "base/fingerprint.h"
#include "base/interrupt.h"

namespace judge {
namespace {

// A committed change is this hidden folder. It holds four trees, each of which mirrors the problem.
// The first two are the work that is left, and the digests in the others reveal a user's edit.
constexpr const char* committed_name = ".judge-change";
constexpr const char* put_tree = "put";  // It holds each new content until that is moved in.
constexpr const char* removed_tree = "removed";  // It marks each file until that is removed.
constexpr const char* before_tree = "before";    // It has the digest of each file that was there.
constexpr const char* created_tree = "created";  // It has the digest of each file that is new.

// A change may have come with a stranger's problem, so it reaches only the problem's plain files.
bool may_change(const fs::path& file, const fs::path& folder) {
  const fs::path name = resolved_name(file).lexically_relative(folder);
  return std::none_of(name.begin(), name.end(),
                      [](const fs::path& part) { return part.native().starts_with('.'); });
}

bool is_real_folder(const fs::path& path) {
  std::error_code unreadable;
  return fs::is_directory(fs::symlink_status(path, unreadable));
}

bool is_present(const fs::path& path) { return fs::exists(fs::symlink_status(path)); }

std::string digest_of_entry(const fs::path& path) {
  const fs::file_status status = fs::symlink_status(path);
  Fingerprint digest;
  if (fs::is_regular_file(status)) digest.add("file", Blob::file(path));
  if (fs::is_symlink(status)) digest.add("link", fs::read_symlink(path).native());
  if (fs::is_directory(status)) {
    for (const fs::path& entry : list_folder(path)) {
      digest.add(entry.filename().native(), digest_of_entry(entry));
    }
  }
  return digest.hex();
}

fs::path nearest_folder_above(const fs::path& file) {
  fs::path folder = file.parent_path();
  while (!fs::exists(folder)) folder = folder.parent_path();
  return folder;
}

// What root makes in a user's problem becomes that user's.
void give_to_owner_of(const fs::path& folder, const fs::path& made) {
  struct stat status{};
  if (geteuid() != 0 || ::stat(folder.c_str(), &status) != 0) return;
  [[maybe_unused]] const int may_fail = lchown(made.c_str(), status.st_uid, status.st_gid);
}

void make_owned_folders(const fs::path& folder) {
  if (fs::exists(folder)) return;
  make_owned_folders(folder.parent_path());
  fs::create_directory(folder);
  give_to_owner_of(folder.parent_path(), folder);
}

void move_into_place(const fs::path& draft, const fs::path& file) {
  make_owned_folders(file.parent_path());
  std::error_code error;
  fs::rename(draft, file, error);
  if (!error) return;
  if (error != std::errc::cross_device_link)
    throw fs::filesystem_error("cannot write", file, error);
  // The cases lie on a file system of their own, such as a container's volume.
  const TempDir nearby(file.parent_path());
  fs::copy_file(draft, nearby.path() / "copy");
  give_to_owner_of(draft, nearby.path() / "copy");
  fs::rename(nearby.path() / "copy", file);
  fs::remove(draft);
}

// This is a change that was committed, and may have been carried out in part.
class CommittedChange {
 public:
  explicit CommittedChange(const fs::path& folder)
      : folder_(fs::canonical(folder)), change_(folder_ / committed_name) {}

  // Finishes the change. If the user has edited a file that is yet to be changed, it drops the
  // change instead and returns that file.
  std::optional<fs::path> settle() const {
    const std::vector<Step> steps = steps_left();
    const auto edited =
        std::ranges::find_if(steps, [&](const Step& step) { return is_edited(step); });
    if (edited != steps.end()) {
      drop();
      return edited->name;
    }
    for (const Step& step : steps) {
      if (step.kind == Step::Kind::removes) {
        fs::remove_all(folder_ / step.name);
        fs::remove(step.draft);
      } else {
        move_into_place(step.draft, folder_ / step.name);
      }
    }
    fs::remove_all(change_);
    return std::nullopt;
  }

  // Whether no file that was there before has been replaced or removed yet.
  bool has_only_created() const {
    return std::ranges::all_of(names_in(before_tree), [&](const fs::path& name) {
      return is_present(change_ / put_tree / name) || is_present(change_ / removed_tree / name);
    });
  }

  // Abandons the change. It also removes the files that it created, unless a replaced file may
  // already name them.
  void drop() const {
    if (has_only_created()) {
      for (const fs::path& name : names_in(created_tree)) {
        if (!is_present(change_ / put_tree / name) && is_as_in(created_tree, name)) {
          fs::remove(folder_ / name);
        }
      }
    }
    // The change goes in one rename, since half of it would be taken for the whole.
    const TempDir discarded(folder_);
    fs::rename(change_, discarded.path() / "change");
  }

 private:
  struct Step {
    // The steps run in this order, so that no group's file ever names a missing file. An input
    // comes after its answer, since other tools take a pair to exist once its input does.
    enum class Kind : char { creates, creates_input, replaces, removes };

    Kind kind;
    fs::path name;
    fs::path draft;
  };

  std::vector<fs::path> names_in(const char* tree) const {
    if (!is_real_folder(change_ / tree)) return {};
    std::vector<fs::path> names;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(change_ / tree)) {
      fs::path name = entry.path().lexically_relative(change_ / tree);
      if (fs::is_regular_file(entry.symlink_status()) && may_change(folder_ / name, folder_)) {
        names.push_back(std::move(name));
      }
    }
    return names;
  }

  std::vector<Step> steps_left() const {
    using Kind = Step::Kind;
    std::vector<Step> steps;
    for (const fs::path& name : names_in(put_tree)) {
      const Kind creates = name.extension() == ".in" ? Kind::creates_input : Kind::creates;
      steps.push_back(
          {is_present(folder_ / name) ? Kind::replaces : creates, name, change_ / put_tree / name});
    }
    for (const fs::path& name : names_in(removed_tree)) {
      steps.push_back({Kind::removes, name, change_ / removed_tree / name});
    }
    std::ranges::sort(steps, {}, [](const Step& step) { return std::tie(step.kind, step.name); });
    return steps;
  }

  bool is_as_in(const char* tree, const fs::path& name) const {
    const fs::path record = change_ / tree / name;
    return is_file(record) && Blob::file(record).head(100) == digest_of_entry(folder_ / name);
  }

  bool is_edited(const Step& step) const {
    const fs::path file = folder_ / step.name;
    const bool was_there = is_present(change_ / before_tree / step.name);
    if (!is_present(file)) return was_there && step.kind != Step::Kind::removes;
    if (was_there) return !is_as_in(before_tree, step.name);
    if (is_present(change_ / created_tree / step.name)) return true;
    // An earlier release may have left this change. It records no digests, so the dates decide.
    return fs::exists(file) && fs::last_write_time(file) > fs::last_write_time(step.draft);
  }

  fs::path folder_;
  fs::path change_;
};

// The caller holds the problem's lock. Returns a warning if the change is dropped.
std::optional<Diagnostic> settle_unfinished_change(const fs::path& folder) {
  if (!is_real_folder(folder / committed_name)) return std::nullopt;
  try {
    const std::optional<fs::path> edited = CommittedChange(folder).settle();
    if (!edited) return std::nullopt;
    return Diagnostic{{(folder / *edited).string()},
                      "was edited after a change to it was cut short, so the edit stays and the "
                      "rest of that change is dropped; run its command again"};
  } catch (const fs::filesystem_error& error) {
    throw InputError({folder.string()},
                     fmt::format("a change to its cases was cut short, and cannot be finished: {}; "
                                 "run `judge show` on it as its owner",
                                 error.code().message()));
  }
}

}  // namespace

fs::path resolved_name(const fs::path& file) {
  return fs::weakly_canonical(fs::absolute(file).parent_path()) / file.filename();
}

Fd lock_problem(const fs::path& folder) {
  Fd lock = lock_path(folder);
  if (const auto dropped = settle_unfinished_change(folder)) throw InputError({*dropped});
  return lock;
}

Fd lock_problem_for_reading(const fs::path& folder, std::vector<Diagnostic>& warnings) {
  // A file system that has no locks has no writers either, so only a held lock is waited for.
  Fd lock(::open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  while (lock && flock(lock.get(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw_if_interrupted();
    usleep(2000);
  }
  if (!is_real_folder(folder / committed_name)) return lock;
  lock.close();
  lock = lock_path(folder);
  if (const auto dropped = settle_unfinished_change(folder)) warnings.push_back(*dropped);
  return lock;
}

FolderChange::FolderChange(const fs::path& folder) : folder_(fs::canonical(folder)) {
  TempDir::sweep(folder_);
}

fs::path FolderChange::draft_of(const fs::path& file, const char* tree) const {
  return drafts_.path() / tree / resolved_name(file).lexically_relative(folder_);
}

// Refuses now any write that would fail after the commit, when it is too late to go back.
void FolderChange::check_changeable(const fs::path& file) const {
  if (!may_change(file, folder_)) {
    throw InputError({file.string()}, "is hidden, so it is not changed; rename it");
  }
  const fs::path name = resolved_name(file);
  if (::access(nearest_folder_above(name).c_str(), W_OK) != 0 ||
      (fs::exists(name) && ::access(name.c_str(), W_OK) != 0)) {
    throw_errno("write " + file.string());
  }
}

void FolderChange::put(const fs::path& file, const Blob& content) const {
  throw_if_interrupted();
  check_changeable(file);
  const fs::path draft = draft_of(file, put_tree);
  const Fd made = create_file(draft);
  content.write_to(made.get(), file.native());
  struct stat old{};
  if (::stat(file.c_str(), &old) == 0) {
    [[maybe_unused]] const int may_fail = fchown(made.get(), old.st_uid, old.st_gid);
    if (fchmod(made.get(), old.st_mode & 07777) != 0) throw_errno("write " + file.string());
  } else {
    give_to_owner_of(nearest_folder_above(resolved_name(file)), draft);
  }
  if (fsync(made.get()) != 0) throw_errno("write " + file.string());
  if (is_present(file)) return write_file(draft_of(file, before_tree), digest_of_entry(file));
  write_file(draft_of(file, created_tree), digest_of_entry(draft));
}

DraftFiles FolderChange::put_all(const fs::path& folder,
                                 const std::vector<NamedBlob>& files) const {
  DraftFiles drafts;
  for (const NamedBlob& file : files) {
    put(folder / file.name, file.content);
    drafts[file.name] = draft_of(folder / file.name, put_tree);
  }
  return drafts;
}

void FolderChange::remove(const fs::path& file) const {
  if (!is_present(file)) return;
  check_changeable(file);
  create_file(draft_of(file, removed_tree));
  write_file(draft_of(file, before_tree), digest_of_entry(file));
}

bool FolderChange::touches(const fs::path& file) const {
  return is_file(draft_of(file, put_tree)) || is_file(draft_of(file, removed_tree));
}

void FolderChange::commit() const {
  throw_if_interrupted();
  if (std::rename(drafts_.path().c_str(), (folder_ / committed_name).c_str()) != 0) {
    throw_errno("write in " + folder_.string());
  }
  const CommittedChange change(folder_);
  try {
    if (const std::optional<fs::path> edited = change.settle()) {
      throw InputError({(folder_ / *edited).string()},
                       "was edited meanwhile, so nothing was written; run the command again");
    }
  } catch (const fs::filesystem_error& error) {
    const bool can_be_dropped = change.has_only_created();
    if (can_be_dropped) change.drop();
    throw JudgeError(
        fmt::format("cannot change {}: {}; {}", error.path1().string(), error.code().message(),
                    can_be_dropped ? "nothing was written"
                                   : "once it can be, any command finishes the change"));
  }
}

}  // namespace judge
