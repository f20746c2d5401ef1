#pragma once

// Reading, writing, listing and locking files, with errors that name the path.

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/fd.h"
#include "base/units.h"

namespace judge {

namespace fs = std::filesystem;

// Throws InputError if the file is missing, unreadable or a folder.
Fd open_for_reading(const fs::path& path);

// Reads a whole file or pipe. Throws as open_for_reading() does, and also if there are more than
// `most` bytes.
std::string read_file(const fs::path& path, Bytes most);

// Reads the file, and passes it through clean_text().
std::string read_text_file(const fs::path& path, Bytes most);

// Creates or truncates the file, and creates the folders above it. Throws JudgeError.
Fd create_file(const fs::path& path);
void write_file(const fs::path& path, std::string_view content);

// Replaces the file in one step, so that a reader or a crash finds the old content or the new.
// Keeps its permissions, and writes through a symbolic link or to a device.
void replace_file(const fs::path& path, std::string_view content);

// Returns the folder's entries in natural order of name. A missing folder has no entries.
std::vector<fs::path> list_folder(const fs::path& folder);

// Returns the extension in lower case, with its dot.
std::string extension_of(const fs::path& path);

// `extensions` is a list with spaces, such as ".c .cpp".
bool has_extension_among(const fs::path& path, std::string_view extensions);

// Whether the extension is that of a C or C++ header.
bool is_header(const fs::path& path);

bool is_hidden(const fs::path& path);

// These three follow links, and return false if the file system reports an error.
bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);
bool is_same_file(const fs::path& left, const fs::path& right);

// Whether `path` is `folder` or lies below it. Only the names are compared; links are not followed.
bool is_within(const fs::path& path, const fs::path& folder);

// Returns the value of an environment variable, or "" if it is not set.
std::string environment_value(const char* name);

// Returns the folder above the one that holds the running program. That is the build tree or the
// installation.
fs::path installation_prefix();

// Locks an existing file or folder against other judges until the descriptor is closed.
Fd lock_path(const fs::path& path);

// Tries to lock without waiting. The Fd is empty if the lock is taken or the path does not exist.
Fd try_lock_path(const fs::path& path);

}  // namespace judge
