#pragma once

// Lists the files of a program that is a folder.

#include <functional>

#include "compile/source_reader.h"

namespace judge {

// Whether Python, CMake, cargo or a Mac put this among a program's files. Sources there are not the
// author's, and some would pass for the entry.
bool is_left_by_a_tool(const fs::path& path);

// Returns a lone file, or the files in a folder and below it. It leaves out hidden files, those
// left by tools, and links that lead out of both the folder and the problem. Throws InputError if
// the files are too many or too large.
std::vector<NamedBlob> files_of_program(const fs::path& program, const fs::path& problem_folder);

// Returns a file's language, or the one language of a folder's sources. Returns null if there is
// none.
const Language* language_of_program(const fs::path& path,
                                    const std::function<const Language*(const fs::path&)>& of_file);

// Whether the file is at the top of the program, and has a name such as main.py, Main.java or
// __main__.py.
bool is_named_as_entry(const fs::path& file);

bool is_source_in(const Language& language, const fs::path& file);

// Returns the files that are not sources or headers, which a program may read as it runs.
std::vector<NamedBlob> data_files_among(std::vector<NamedBlob> files, const Language& language);

}  // namespace judge
