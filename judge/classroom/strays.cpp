#include "classroom/strays.h"

#include <algorithm>

#include "base/text.h"

namespace judge {
bool is_system_clutter(const fs::path& path) {
  const std::string name = to_lower(path.filename().native());
  return name.starts_with('.') || name.ends_with('~') || name.ends_with("zone.identifier") ||
         is_among(name, "node_modules thumbs.db desktop.ini");
}

bool is_paperwork(const fs::path& path) {
  return to_lower(path.filename().native()).starts_with("readme") || is_header(path) ||
         has_extension_among(path,
                             ".txt .md .csv .tsv .xlsx .htm .html .json .xml .yaml .yml .log");
}

}  // namespace judge
