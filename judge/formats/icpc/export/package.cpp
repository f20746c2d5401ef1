#include "formats/icpc/export/package.h"

#include <fmt/format.h>

#include "base/interrupt.h"
#include "formats/icpc/export/sources.h"

namespace judge::exporter {

void Package::write(const fs::path& path, const Blob& content) const {
  throw_if_interrupted();
  content.write_to(create_file(folder_ / path).get(), path.native());
  if (path.filename() == "build" || path.filename() == "run") {
    using fs::perms;
    fs::permissions(folder_ / path, perms::owner_exec | perms::group_exec | perms::others_exec,
                    fs::perm_options::add);
  }
}

void Package::link(const fs::path& path, const fs::path& target) const {
  fs::create_directories(folder_ / path.parent_path());
  fs::create_symlink(target.lexically_relative(path.parent_path()), folder_ / path);
}

fs::path Package::write_program(const fs::path& name, const Files& files) const {
  for (const NamedBlob& file : files) {
    const std::string stem = fs::path(file.name).stem();
    if (stem == allowed_name(stem)) continue;
    throw NotPortable(fmt::format("the format does not allow a file named {}", file.name));
  }
  const fs::path first = files.at(0).name;
  // Java finds a class by the name of its file.
  if (files.size() == 1 && (first.extension() != ".java" || first.stem() == name.filename())) {
    fs::path path = name.native() + first.extension().native();
    write(path, files[0].content);
    return path;
  }
  for (const NamedBlob& file : files) write(name / file.name, file.content);
  return name;
}

void Package::leave_out(const fs::path& original, const std::string& why) {
  left_out.push_back({{original.string()}, why});
}

void Package::warn(const std::string& system, const std::string& message) {
  caveats.push_back({system, message});
}

std::string allowed_name(std::string_view name) {
  constexpr std::size_t longest = 100;
  std::string allowed(name.substr(0, longest));
  for (char& c : allowed) {
    if (!is_identifier_char(c) && (c != '-' || &c == allowed.data())) c = '_';
  }
  return allowed.empty() ? "_" : allowed;
}

}  // namespace judge::exporter
