#pragma once

#include <string>
#include <string_view>

#include "base/files.h"

namespace judge {

// Renders Markdown as HTML that runs nothing and loads nothing. Raw HTML becomes text, links keep
// only web and mail addresses, and pictures are copied in if they lie within `folder`. Formulas are
// left as TeX in <x-equation> elements.
std::string markdown_html(std::string_view markdown, const fs::path& folder);

// Renders a TeX statement as plain text, except that what lies between dollar signs becomes an
// <x-equation> element.
std::string tex_html(std::string_view tex);

}  // namespace judge
