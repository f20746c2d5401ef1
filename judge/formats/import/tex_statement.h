#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "formats/import/draft.h"

namespace judge {

// Returns the file of that name beside a statement, if there is one.
using PictureFinder = std::function<std::optional<fs::path>(const std::string& name)>;

// Converts a TeX statement, and adds it as statement.md with the pictures that it shows.
// `postscript` goes at its end.
void add_tex_statement(std::string_view tex, const PictureFinder& find, Draft& draft,
                       std::string_view postscript = "");

}  // namespace judge
