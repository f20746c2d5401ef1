#pragma once

// The end of each precompiled header of the judge's own build. The templates that are used here are
// instantiated once, in that header, and not again in every unit.

#include <fmt/format.h>

#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace judge::precompiled {

template <class Item>
void use_vector_of() {
  std::vector<Item> items{Item()};
  std::vector<Item> others = items;
  others = items;
  items.push_back(Item());
  items.push_back(others.front());
  items.insert(items.end(), others.begin(), others.end());
  others = std::move(items);
}

inline void use_common_templates() {
  use_vector_of<std::string>();
  use_vector_of<std::string_view>();
  use_vector_of<std::filesystem::path>();
  use_vector_of<std::size_t>();
  const std::string text = fmt::format("{}{}{}", 1, std::string(), std::string_view());
  std::map<std::string, std::string>()[text] = "a" + text + text + 'b';
  std::set<std::string>().insert(text);
  std::set<std::filesystem::path>().insert(text);
}

}  // namespace judge::precompiled

// The plugin acts at this declaration.
extern char judge_end_of_library_;
