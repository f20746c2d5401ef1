#pragma once

// The record of the system's files that a build read, such as the standard library's headers. The
// compiler says which they were. A cached build is used only while they have the same contents.

#include <string>
#include <string_view>

#include "base/files.h"
#include "languages/language.h"

namespace judge {

// With these settings in its environment, a C or C++ compiler lists what it reads in `reads_file`.
constexpr const char* reads_file = "judge_reads";
Words settings_that_list_reads();

// Makes the record from that list. `toolchain` is what the compiler's box held besides the system's
// folders.
std::string record_of_reads(std::string_view list, const std::vector<fs::path>& toolchain);

struct ReadDigests {
  std::string recorded;  // It covers the recorded files' contents as they were.
  std::string changes;   // It covers what has changed in them since, and is empty if nothing has.
};
ReadDigests digests_of_reads(std::string_view record);

// A header or library that is installed in /usr/local can take the place of one that a build read,
// so the names there are part of a build's key.
std::string local_installation_stamp();

// No linker lists what it read, and no compiler lists a source or an @file among its flags. So the
// files that a command names by a whole path, and the libraries in a folder that it so names, are
// part of a build's key too.
std::string stamp_of_files_in(const Words& command, const std::vector<fs::path>& toolchain);

}  // namespace judge
