#include "classroom/export_tree.h"

#include "base/archive/zip.h"

namespace judge {

void ExportEntry::add(const fs::path& below, bool is_source) {
  ExportEntry* entry = this;
  for (const fs::path& part : below) {
    entry->is_folder = true;
    // A hostile archive may have a name that leads out of it.
    if (part.empty() || part == ".." || part == "/") return;
    const ExportEntry added{part, entry->path / part, entry->stem(), is_archive_name(part)};
    entry = &entry->entries.try_emplace(part, added).first->second;
    entry->holds_source = entry->holds_source || is_source;
  }
}

const ExportEntry* ExportEntry::find(const fs::path& below) const {
  const ExportEntry* entry = this;
  for (const fs::path& part : below) {
    const auto found = entry->entries.find(part);
    if (found == entry->entries.end()) return nullptr;
    entry = &found->second;
  }
  return entry;
}

ExportLevel ExportEntry::inside() const {
  ExportLevel level;
  level.reserve(entries.size());
  for (const auto& [key, entry] : entries) level.push_back(&entry);
  return level;
}

bool ExportEntry::is_archive() const { return is_archive_name(name); }

std::string ExportEntry::stem() const {
  if (is_folder && !is_archive()) return name;
  const fs::path bare = fs::path(name).stem();
  return is_archive() && extension_of(bare) == ".tar" ? bare.stem() : bare;
}

ExportLevel without_documents(ExportLevel level) {
  std::erase_if(level, [](const ExportEntry* entry) { return entry->is_document(); });
  return level;
}

const ExportEntry* lone_folder_in(const ExportLevel& level) {
  const ExportLevel work = without_documents(level);
  return work.size() == 1 && work.front()->is_folder ? work.front() : nullptr;
}

}  // namespace judge
