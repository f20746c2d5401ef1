#pragma once

#include <functional>

#include "compile/source_reader.h"

// Programs of several files.
namespace judge {

// What Python, CMake, cargo or a Mac put among a program's files. Sources there are not the
// author's, and some would pass for the start.
bool is_left_by_a_tool(const fs::path& path);

// A lone file, or those in a folder and below it, less hidden ones, tools' own, and links that lead
// out of both it and the problem's folder. Throws InputError if they are too many or too large.
std::vector<NamedBlob> files_of_program(const fs::path& program, const fs::path& problem_folder);

// A file's language, or the one language of a folder's sources; null if there is no such.
const Language* language_of_program(const fs::path& path,
                                    const std::function<const Language*(const fs::path&)>& of_file);

// Such as main.py, Main.java or __main__.py, at the top of the program.
bool is_named_as_entry(const fs::path& file);

bool is_source_in(const Language& language, const fs::path& file);

// Those that a program may read as it runs.
std::vector<NamedBlob> data_files_among(std::vector<NamedBlob> files, const Language& language);

}  // namespace judge
