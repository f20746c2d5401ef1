#include "classroom/inventory.h"

#include <algorithm>
#include <map>

#include "base/archive/zip.h"
#include "base/text.h"
#include "classroom/walk.h"

namespace judge {
namespace {

fs::path without_dots(const fs::path& path) {
  const fs::path normal = path.lexically_normal();
  return normal.has_filename() || !normal.has_relative_path() ? normal : normal.parent_path();
}

// Names start below the deepest folder that holds all the paths, so that `class` and `class/*`
// give the same ones.
std::vector<HandIn> starting_points(const std::vector<fs::path>& paths) {
  std::vector<fs::path> absolute;
  absolute.reserve(paths.size());
  for (const fs::path& path : paths) {
    absolute.push_back(without_dots(fs::absolute(path.empty() ? "." : path)));
  }
  fs::path top = absolute.front();
  for (const fs::path& path : absolute) top = common_folder(top, path);
  if (!is_folder(top) && !is_archive_name(top)) {
    top = top.parent_path();
  }
  std::vector<HandIn> starts;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    const fs::path name = absolute[i] == top ? "" : absolute[i].lexically_relative(top);
    starts.push_back({name, without_dots(paths[i]), paths[i]});
  }
  return starts;
}

// The paths that the user gave may overlap, so a file can be found twice.
template <typename Item>
void sort_by_name_once_each(std::vector<Item>& items) {
  std::ranges::stable_sort(items, natural_less, &Item::name);
  const auto same = [](const Item& left, const Item& right) { return left.name == right.name; };
  items.erase(std::unique(items.begin(), items.end(), same), items.end());
}

bool is_only_source_in_its_folder(const fs::path& file, const InventoryRules& rules) {
  std::error_code unreadable;
  const fs::directory_iterator first(fs::absolute(file).parent_path(), unreadable);
  return std::count_if(first, {}, [&](const fs::directory_entry& entry) {
           return rules.is_source(entry.path());
         }) == 1;
}

// The class's own folder is the deepest that holds every source. Each folder in it is a student's.
void settle_folders(Inventory& inventory, const InventoryRules& rules) {
  std::vector<HandIn>& hand_ins = inventory.hand_ins;
  if (hand_ins.empty()) return;
  fs::path top = fs::path(hand_ins.front().name).parent_path();
  for (const HandIn& item : hand_ins) top = common_folder(top, fs::path(item.name).parent_path());
  const bool is_alone =
      hand_ins.size() == 1 && is_only_source_in_its_folder(hand_ins.front().file, rules);

  for (HandIn& item : hand_ins) {
    item.has_own_folder = is_alone || fs::path(item.name).parent_path() != top;
  }
}

// A report or a binary beside one student's source is not a submission that was missed. Beside
// several sources it may be: the folder could be a section's.
void excuse_attachments(Inventory& inventory, const InventoryRules& rules) {
  std::map<std::string, int> sources_below;
  for (const HandIn& item : inventory.hand_ins) {
    for (fs::path up = fs::path(item.name).parent_path(); !up.empty(); up = up.parent_path()) {
      ++sources_below[up];
    }
  }
  for (auto& [name, file] : inventory.passed_over) {
    if (!file.is_submission() || rules.is_source(name) || is_archive_name(name)) continue;
    fs::path up = fs::path(name).parent_path();
    while (up.has_relative_path() && !sources_below.contains(up)) up = up.parent_path();
    if (sources_below.contains(up) && sources_below.at(up) == 1) {
      file = {file.path, "came with a source, and is not one", Ungraded::Kind::stray};
    }
  }
}

}  // namespace

const fs::path& Inventory::temporary_folder() {
  if (!unpacked) {
    TempDir::sweep(system_temp_folder());
    unpacked = std::make_unique<TempDir>();
  }
  return unpacked->path();
}

Inventory take_inventory(const std::vector<fs::path>& paths, const InventoryRules& rules) {
  if (!rules.encoding.empty()) require_known_encoding(rules.encoding);
  Inventory inventory;
  inventory.starts = starting_points(paths);
  for (const HandIn& start : inventory.starts) walk_into(inventory, start, rules);
  sort_by_name_once_each(inventory.hand_ins);
  sort_by_name_once_each(inventory.passed_over);
  if (rules.keeps_other_files) return inventory;
  settle_folders(inventory, rules);
  excuse_attachments(inventory, rules);
  return inventory;
}

}  // namespace judge
