#include "classroom/site.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/error.h"
#include "base/text.h"

namespace judge {
namespace {

std::vector<std::string> names_of_sites() { return {"moodle", "canvas", "github", "plain"}; }

}  // namespace

std::string name_of_site(Site site) { return names_of_sites().at(static_cast<std::size_t>(site)); }

Site parse_site(const std::string& name) {
  const std::vector<std::string> names = names_of_sites();
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    throw InputError(fmt::format("--site does not know '{}'; {}", name, suggest(name, names)));
  }
  return static_cast<Site>(found - names.begin());
}

}  // namespace judge
