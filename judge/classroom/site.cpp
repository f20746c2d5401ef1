#include "classroom/site.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/error.h"
#include "base/text.h"

namespace judge {

Site parse_site(const std::string& name) {
  const std::vector<std::string> names{"moodle", "canvas", "github", "plain"};
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    throw InputError(fmt::format("--site does not know '{}'; {}", name, suggest(name, names)));
  }
  return static_cast<Site>(found - names.begin());
}

}  // namespace judge
