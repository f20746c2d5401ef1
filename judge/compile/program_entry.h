#pragma once

// Chooses the entry of a program of several files, which is the file in which it starts.

#include "compile/source_reader.h"

namespace judge {

// A compile error has these words if a folder holds several programs.
constexpr std::string_view unclear_start_words = "it is unclear where the program starts";
// The note on an entry has these words if a source that does not run looks like a program too.
constexpr std::string_view rival_start_words = ", which may be meant to run";

// Returns the names of the files that may be the entry. There is one, unless the choice is unclear.
// `wanted` is a file's name or stem, if the user or the problem has named one. Throws InputError if
// there is none.
Words entries_among(const std::vector<NamedBlob>& files, const Language& language,
                    const fs::path& program, const std::string& wanted,
                    const std::string& function_name);

// Names the other sources that do not run because the program starts in `entry`. It is empty if
// there are none.
std::string note_on_entry(const std::vector<NamedBlob>& files, const Language& language,
                          const std::string& entry, const std::string& function_name);

// Whether the text imports that source, or includes its header. A Java class needs no import, so
// any mention of its name counts.
bool imports_source(std::string_view text, const fs::path& source);

// Such as test_sum.py, sum.test.js or SumTest.java.
bool is_named_as_test(const fs::path& file);

// Returns every word of the text, whether in code, a comment or a string.
Words identifiers_in(std::string_view text);

// Whether a source in C, C++, Go or Rust defines main().
bool defines_main(std::string_view text);

// Whether a script reads stdin and does something when it is started, and so is more than a module.
bool is_a_whole_script(const std::string& text);

// Whether the language's compiler takes all the sources at once, and so finds the entry itself.
bool compiles_sources_together(const Language& language);

}  // namespace judge
