#include "base/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <random>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/replace.h"
#include "base/text.h"
#include "base/unicode.h"

namespace judge {
namespace {

// Only root may give a file away; others can at most keep its group.
void keep_owner_and_mode(int file, const struct stat& old) {
  if (fchown(file, old.st_uid, old.st_gid) != 0) {
    [[maybe_unused]] const int may_fail = fchown(file, static_cast<uid_t>(-1), old.st_gid);
  }
  fchmod(file, old.st_mode & 07777);
}

}  // namespace

Fd open_for_reading(const fs::path& path) {
  Fd file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (!file || fstat(file.get(), &status) != 0) {
    const std::string cause =
        errno == ENOENT ? "no such file; check the path" : "cannot be read: " + errno_text();
    throw InputError({path.string()}, cause);
  }
  if (S_ISDIR(status.st_mode)) throw InputError({path.string()}, "is a folder; name a file");
  return file;
}

std::string read_file(const fs::path& path, Bytes most) {
  const Fd file = open_for_reading(path);
  std::error_code unknown;
  const std::uintmax_t size = fs::file_size(path, unknown);
  bool too_large = !unknown && size > most.count;
  std::string content;
  if (!unknown && !too_large) content.reserve(size);
  std::array<char, 1 << 14> buffer{};
  while (!too_large) {
    const std::size_t count = read_some(file.get(), buffer, path.string());
    if (count == 0) return content;
    content.append(buffer.data(), count);
    too_large = content.size() > most.count;
  }
  throw InputError({path.string()}, fmt::format("is larger than the limit of {} for such a file",
                                                format_bytes(most)));
}

std::string read_text_file(const fs::path& path, Bytes most) {
  return clean_text(read_file(path, most));
}

Fd create_file(const fs::path& path) {
  std::error_code reported_by_open;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), reported_by_open);
  Fd file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file) throw_errno("write " + path.string());
  return file;
}

void write_file(const fs::path& path, std::string_view content) {
  write_all(create_file(path).get(), content, path.string());
}

void replace_file(const fs::path& path, std::string_view content) {
  replace_file_by(path, [&](int fd) { write_all(fd, content, path.string()); });
}

void replace_file_by(const fs::path& path, const std::function<void(int)>& write) {
  struct stat old{};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  // /dev/stdout may be redirected to a file, to which the shell and others still write.
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    struct stat open{};
    if (exists && fstat(stream, &open) == 0 && open.st_dev == old.st_dev &&
        open.st_ino == old.st_ino) {
      return write(stream);
    }
  }
  if (exists && !S_ISREG(old.st_mode)) return write(create_file(path).get());

  const fs::path target = exists ? fs::canonical(path) : path;
  // A thread's id alone can recur on another machine that shares the folder.
  const fs::path draft =
      target.parent_path() / fmt::format(".judge-{}-{:x}.tmp", gettid(), std::random_device()());
  try {
    const Fd file = create_file(draft);
    write(file.get());
    if (exists) keep_owner_and_mode(file.get(), old);
    if (fsync(file.get()) != 0 || ::rename(draft.c_str(), target.c_str()) != 0) {
      throw_errno("write " + path.string());
    }
  } catch (const JudgeError& error) {
    ::unlink(draft.c_str());
    throw JudgeError(substitute(error.what(), {{draft.string(), path.string()}}));
  } catch (...) {
    ::unlink(draft.c_str());
    throw;
  }
}

std::vector<fs::path> list_folder(const fs::path& folder) {
  std::error_code error;
  const fs::directory_iterator first(folder, error);
  if (error && error != std::errc::no_such_file_or_directory &&
      error != std::errc::not_a_directory) {
    throw InputError({folder.string()}, "cannot be read: " + error.message());
  }
  std::vector<fs::path> paths(first, fs::directory_iterator());
  std::ranges::sort(paths, [](const fs::path& left, const fs::path& right) {
    return natural_less(left.native(), right.native());
  });
  return paths;
}

std::string extension_of(const fs::path& path) { return to_lower(path.extension().native()); }

bool has_extension_among(const fs::path& path, std::string_view extensions) {
  return is_among(extension_of(path), extensions);
}

bool is_header(const fs::path& path) {
  return has_extension_among(path, ".h .hh .hpp .hxx .h++ .inc .inl .ipp .tcc .tpp .txx");
}

bool is_hidden(const fs::path& path) { return path.filename().native().starts_with('.'); }

bool is_file(const fs::path& path) {
  std::error_code unknown;
  return fs::is_regular_file(path, unknown);
}

bool is_folder(const fs::path& path) {
  std::error_code unknown;
  return fs::is_directory(path, unknown);
}

bool is_same_file(const fs::path& left, const fs::path& right) {
  std::error_code unknown;
  return fs::equivalent(left, right, unknown);
}

bool is_within(const fs::path& path, const fs::path& folder) {
  const fs::path relative = path.lexically_normal().lexically_relative(folder.lexically_normal());
  return !relative.empty() && *relative.begin() != "..";
}

std::string environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

fs::path installation_prefix() {
  return fs::read_symlink("/proc/self/exe").parent_path().parent_path();
}

Fd lock_path(const fs::path& path) {
  Fd file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  // The lock is polled, so that Ctrl-C can end the wait.
  while (!file || flock(file.get(), LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK) throw_errno("lock " + path.string());
    throw_if_interrupted();
    usleep(2000);
  }
  return file;
}

Fd try_lock_path(const fs::path& path) {
  Fd file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file && flock(file.get(), LOCK_EX | LOCK_NB) != 0) file.close();
  return file;
}

}  // namespace judge
