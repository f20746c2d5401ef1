#include "compile/system_reads.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/fingerprint.h"
#include "base/text.h"
#include "compile/manifest.h"
#include "sandbox/view.h"

namespace judge {
namespace {

// No edit leaves a file's change time as it was, so an equal stamp spares reading the file.
std::string change_stamp(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return "missing";
  return fmt::format("{}:{}.{}", status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

std::string content_stamp(const std::string& path) {
  try {
    return digest_of_bytes(Blob::file(path));
  } catch (const InputError&) {
    return "missing";
  }
}

std::string digest_of_all(const std::set<std::string>& stamps) {
  Fingerprint all;
  for (const std::string& stamp : stamps) all.add("", stamp);
  return all.hex();
}

}  // namespace

// GCC knows the first setting, and Clang the others. Unlike -MD, they need no change to a user's
// command, and they cover every source that it compiles.
Words settings_that_list_reads() {
  return {fmt::format("SUNPRO_DEPENDENCIES={} build", reads_file), "CC_PRINT_HEADERS=1",
          fmt::format("CC_PRINT_HEADERS_FILE={}", reads_file)};
}

// Each line of the record is a change stamp, a content stamp and a path.
std::string record_of_reads(std::string_view list, const std::vector<fs::path>& toolchain) {
  const std::vector<fs::path> system = readable_paths(toolchain);
  std::set<std::string> paths;
  // In a makefile's rule, a backslash keeps a blank inside a name.
  for (const std::string& word : split_words(substitute(list, {{"\\ ", "\1"}}))) {
    const std::string path = substitute(word, {{"\1", " "}});
    // A source could write any name into the list, and only the system's may be read for it.
    const std::string plain = fs::path(path).lexically_normal();
    const auto holds_it = [&](const fs::path& folder) {
      return plain.starts_with(folder.native() + '/');
    };
    if (path.starts_with('/') && std::ranges::any_of(system, holds_it)) paths.insert(path);
  }
  std::string record;
  for (const std::string& path : paths) {
    record += fmt::format("{} {} {}\n", change_stamp(path), content_stamp(path), path);
  }
  return record;
}

ReadDigests digests_of_reads(std::string_view record) {
  // A precompiled header changes the order of the list, and may repeat a part of it.
  std::set<std::string> then;
  std::set<std::string> now;
  for (const std::string_view line : split_lines(record)) {
    const std::size_t first = line.find(' ');
    const std::size_t second = line.find(' ', first + 1);
    const std::string path(line.substr(second + 1));
    const std::string content(line.substr(first + 1, second - first - 1));
    then.insert(content + path);
    now.insert((change_stamp(path) == line.substr(0, first) ? content : content_stamp(path)) +
               path);
  }
  return {digest_of_all(then), digest_of_all(now)};
}

std::string local_installation_stamp() {
  std::string stamp;
  for (const fs::path& path : list_folder("/usr/local/include")) stamp += path.native() + "\n";
  for (const fs::path& path : list_folder("/usr/local/lib")) {
    std::error_code gone;
    if (!is_file(path)) continue;
    stamp += fmt::format("{} {} {}\n", path.native(), fs::file_size(path, gone),
                         fs::last_write_time(path, gone).time_since_epoch().count());
  }
  return stamp;
}

}  // namespace judge
