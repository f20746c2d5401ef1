#pragma once

#include <string>
#include <string_view>

#include "base/files.h"

namespace judge {

// HTML that runs nothing and loads nothing: raw HTML becomes text, links keep only web and mail
// addresses, and pictures are copied in if they lie within `folder`. Formulas are left as TeX in
// <x-equation> elements.
std::string markdown_html(std::string_view markdown, const fs::path& folder);

// Text as it stands, but for what lies between dollar signs, which becomes formulas likewise.
std::string tex_html(std::string_view tex);

}  // namespace judge
