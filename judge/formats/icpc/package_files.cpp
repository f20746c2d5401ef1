#include "formats/icpc/package_files.h"

#include <algorithm>

#include "formats/file_limits.h"

namespace judge::icpc {

bool PackageFiles::is_usable(const fs::path& path) {
  std::error_code missing;
  const fs::file_status status = fs::symlink_status(path, missing);
  if (!fs::exists(status)) return false;
  try {
    const bool may_be_shared =
        fs::is_symlink(status) && !is_within(path, problem_.folder / "data") &&
        (is_header(path) || path.extension() == fs::read_symlink(path).extension());
    may_be_shared ? boundary_.check_program(path) : boundary_.check_entry(path);
    return true;
  } catch (const InputError& error) {
    problem_.warn(error.diagnostics().front());
    return false;
  }
}

std::vector<fs::path> PackageFiles::entries(const fs::path& folder) {
  if (!is_usable(folder) || !is_folder(folder)) return {};
  std::vector<fs::path> found = list_folder(folder);
  std::erase_if(found, [&](const fs::path& path) {
    const std::string name = path.filename();
    return is_hidden(path) || name.starts_with('-') || name == "__pycache__" || !is_usable(path);
  });
  return found;
}

std::vector<fs::path> PackageFiles::files_under(const fs::path& folder) {
  std::vector<fs::path> found;
  for (const fs::path& path : entries(folder)) {
    if (!is_folder(path)) {
      found.push_back(path);
    } else if (fs::is_symlink(path)) {
      warn(path, "is a link to a folder, which is not followed here; copy the folder in");
    } else {
      std::ranges::move(files_under(path), std::back_inserter(found));
    }
  }
  return found;
}

std::optional<YamlNode> PackageFiles::yaml(const fs::path& file, const Substitutions& constants) {
  std::error_code missing;
  if (!fs::exists(fs::symlink_status(file, missing))) return std::nullopt;
  // This is an error and not a warning, since going on without the settings would give wrong
  // verdicts.
  boundary_.check(file);
  return yaml_of(file, substitute(read_text_file(file, most_settings_file_size), constants));
}

YamlNode PackageFiles::yaml_of(const std::string& name, std::string text) {
  return documents_.emplace_back(name, std::move(text)).root();
}

void PackageFiles::warn(const fs::path& path, std::string message) {
  problem_.warn({{path.string()}, std::move(message)});
}

void PackageFiles::warn_of_unknown_keys(const YamlNode& map, std::string_view known_words) {
  if (!map.is_map() && !map.is_empty()) map.fail_expecting("keys with values");
  try {
    map.allow_keys(split_words(known_words));
  } catch (const InputError& error) {
    problem_.note_all(Severity::warning, error.diagnostics());
  }
}

bool is_unquoted_scalar(const YamlNode& node) {
  return node.is_scalar() && node.source().text().substr(node.offset()).starts_with(node.text());
}

std::vector<std::string> words_in(const YamlNode& node) {
  if (node.is_scalar()) return split_words(node.text());
  std::vector<std::string> words;
  for (const YamlNode& item : node.items()) words.emplace_back(item.text());
  return words;
}

}  // namespace judge::icpc
