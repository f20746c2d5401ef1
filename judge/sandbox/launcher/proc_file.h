#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace judge::launcher {

// Returns "" if the file cannot be read, as when its process has just ended.
std::string read_proc_file(const std::string& path);

// These list the names in an open folder, or in one given by its path.
std::vector<std::string> entries_of(int folder);
std::vector<std::string> entries_of(const std::string& path);

// Returns the folder in /proc of a live thread of the process. Once the main thread has exited, the
// process's own folder no longer shows its files.
std::string live_thread_of(const std::string& process);

// Whether the thread has mapped a deleted file whose path begins with `prefix`.
bool maps_a_deleted_file(const std::string& thread, const std::string& prefix);

// Returns the first number in `text`, or 0 if there is none, and removes it with everything before
// it.
std::uint64_t take_number(std::string_view& text);

}  // namespace judge::launcher
