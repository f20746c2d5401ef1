#pragma once

// Walks folders and archives to fill an inventory. This header is private to the module.

#include "classroom/inventory.h"

namespace judge {

// Adds the files at or below `start`, which the user named, in no particular order. Throws
// InputError if `start` cannot be read at all.
void walk_into(Inventory& inventory, const HandIn& start, const InventoryRules& rules);

// Returns the deepest folder that holds both paths.
fs::path common_folder(const fs::path& left, const fs::path& right);

}  // namespace judge
