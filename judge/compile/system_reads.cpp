#include "compile/system_reads.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/stat.h>

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/text.h"
#include "compile/manifest.h"
#include "languages/captures.h"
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

bool is_at_or_below(const std::string& path, const std::vector<fs::path>& places) {
  const std::string plain = fs::path(path).lexically_normal().native() + '/';
  return path.starts_with('/') && std::ranges::any_of(places, [&](const fs::path& place) {
           return plain.starts_with((place / "").native());
         });
}

// Libraries can be large, so they go by their sizes and dates. `place` is a file or a folder.
std::string stamp_of_libraries_at(const fs::path& place) {
  std::string stamp;
  for (const fs::path& path : is_folder(place) ? list_folder(place) : std::vector{place}) {
    if (!has_extension_among(path, ".a .so .o .jar .rlib")) continue;
    std::error_code gone;
    stamp += fmt::format("{} {} {}\n", path.native(), fs::file_size(path, gone),
                         fs::last_write_time(path, gone).time_since_epoch().count());
  }
  return stamp;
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
    if (is_at_or_below(path, system)) paths.insert(path);
  }
  std::string record;
  for (const std::string& path : paths) {
    record += fmt::format("{} {} {}\n", change_stamp(path), content_stamp(path), path);
  }
  return record;
}

ReadDigests digests_of_reads(std::string_view record) {
  // A precompiled header changes the order of the list, and may repeat a part of it.
  std::set<std::string_view> recorded;
  std::string changes;
  for (const std::string_view line : split_lines(record)) {
    const std::string_view stamp = line.substr(0, line.find(' '));
    const std::string_view content_and_path = line.substr(stamp.size() + 1);
    const std::string path(content_and_path.substr(content_and_path.find(' ') + 1));
    if (!recorded.insert(content_and_path).second || change_stamp(path) == stamp) continue;
    const std::string now = content_stamp(path) + " " + path;
    if (now != content_and_path) changes += now + "\n";
  }
  return {digest_of_bytes(Blob(fmt::format("{}", fmt::join(recorded, "\n")))), changes};
}

std::string local_installation_stamp() {
  std::string stamp = stamp_of_libraries_at("/usr/local/lib");
  for (const fs::path& path : list_folder("/usr/local/include")) stamp += path.native() + "\n";
  return stamp;
}

std::string stamp_of_files_in(const Words& command, const std::vector<fs::path>& toolchain) {
  const std::string words = join(command, "\n");
  std::string stamp;
  for (const std::string_view named : captures_of(R"((?:[\n=:,@]|-L)(/[^\n=:,*]+))", words)) {
    const std::string path(named);
    const std::string libraries = stamp_of_libraries_at(path);
    const bool is_source = libraries.empty() && is_file(path) && is_at_or_below(path, toolchain);
    stamp += is_source ? content_stamp(path) : libraries;
  }
  return stamp;
}

}  // namespace judge
