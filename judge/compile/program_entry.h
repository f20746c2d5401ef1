#pragma once

#include "compile/source_reader.h"

namespace judge {

// The names of the files that a program of several may start in: one, unless that is unclear.
// `wanted` is a file's name or stem, if someone has said. Throws InputError if there is none.
Words entries_among(const std::vector<NamedBlob>& files, const Language& language,
                    const fs::path& program, const std::string& wanted,
                    const std::string& function);

// Every word of the text, whether in code, a comment or a string.
Words identifiers_in(std::string_view text);

// Whether a source in C, C++, Go or Rust defines main().
bool defines_main(std::string_view text);

// Whether its compiler takes all the sources at once, and so finds the start itself.
bool compiles_sources_together(const Language& language);

}  // namespace judge
