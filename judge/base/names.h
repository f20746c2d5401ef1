#pragma once

// Makes names unique, and shortens a long list of names for a message.

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "base/text.h"

namespace judge {

// Hands out names that differ in more than letter case, since a file system may ignore case.
class UniqueNames {
 public:
  // Returns the stem and the extension. If that is taken, "-2", "-3" and so on goes between them.
  std::string claim(const std::string& stem, const std::string& extension = "") {
    std::string name = stem + extension;
    for (int copy = 2; !taken_.insert(to_lower(name)).second; ++copy) {
      name = stem;
      name.append("-").append(std::to_string(copy)).append(extension);
    }
    return name;
  }

  // Keeps a name from being handed out.
  void reserve(const std::string& name) { taken_.insert(to_lower(name)); }

 private:
  std::set<std::string> taken_;
};

// Returns text such as "a, b and 7 more", which names at most `most` of them.
inline std::string list_at_most(std::size_t most, std::vector<std::string> names) {
  if (names.size() <= most) return join(names, ", ");
  const std::size_t unnamed = names.size() - most;
  names.resize(most);
  return join(names, ", ") + " and " + std::to_string(unnamed) + " more";
}

}  // namespace judge
