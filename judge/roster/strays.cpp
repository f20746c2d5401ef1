#include "roster/strays.h"

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

bool is_one_of(const std::string& word, std::string_view words) {
  return std::ranges::count(split_words(words), word) > 0;
}

}  // namespace

bool is_litter(const fs::path& path) {
  const std::string name = to_lower(path.filename().native());
  return name.starts_with('.') || name.ends_with('~') ||
         is_one_of(name, "__macosx __pycache__ node_modules cmakefiles thumbs.db desktop.ini");
}

bool is_paperwork(const fs::path& path) {
  return to_lower(path.filename().native()).starts_with("readme") ||
         is_one_of(extension_of(path),
                   ".txt .md .csv .tsv .xlsx .htm .html .json .xml .yaml .yml .log .h .hh .hpp");
}

}  // namespace judge
