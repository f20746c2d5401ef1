#include "formats/icpc/export/scripts.h"

#include <fmt/format.h>

#include <algorithm>

#include "formats/icpc/export/resources.h"

namespace judge::exporter {
namespace {

// Puts `prefix` before the name of each header, and in the lines that include it.
Files with_headers_renamed(Files files, const std::string& prefix) {
  Substitutions includes;
  for (NamedBlob& file : files) {
    if (!file.name.ends_with(".h")) continue;
    includes.emplace_back('"' + file.name + '"', '"' + prefix + file.name + '"');
    file.name = prefix + file.name;
  }
  for (NamedBlob& file : files) file.content = Blob(substitute(file.content.read_all(), includes));
  return files;
}

}  // namespace

bool can_be_scripted(const Files& files) {
  return is_among(extension_of(files.at(0).name), ".c .cpp .py");
}

std::string ScriptedProgram::add(const std::string& role, const Files& files) {
  if (!can_be_scripted(files)) {
    throw NotPortable(
        "one that uses testlib's protocol, takes arguments or has full_points can be exported only "
        "in C, C++ or Python");
  }
  const auto namesake = [&](const NamedBlob& file) {
    return std::ranges::find(files_, file.name, &NamedBlob::name);
  };
  const bool clashes = std::ranges::any_of(files, [&](const NamedBlob& file) {
    const auto other = namesake(file);
    return other != files_.end() && other->content.read_all() != file.content.read_all();
  });
  std::string sources;
  for (const NamedBlob& file : clashes ? with_headers_renamed(files, role + ".") : files) {
    if (namesake(file) == files_.end()) files_.push_back(file);
    if (!file.name.ends_with(".h")) sources += " " + file.name;
  }
  if (sources.ends_with(".py")) return fmt::format("python3 \"$here/{}\"", files[0].name);
  build_ += fmt::format("{} -O2 -o {}{} -lm\n", sources.ends_with(".c") ? "cc" : "c++ -std=gnu++20",
                        role, sources);
  return fmt::format("\"$here/{}\"", role);
}

Files ScriptedProgram::finish(const std::string& script, const Substitutions& blanks) const {
  Files files = files_;
  files.push_back({"build", Blob(build_)});
  files.push_back(
      {"run", Blob(substitute(formats_resource("icpc/export/shell/" + script + ".in"), blanks))});
  return files;
}

std::string shell_arguments(const Words& arguments) {
  std::string text;
  for (const std::string& argument : arguments) text += ' ' + shell_quote(argument);
  return text;
}

}  // namespace judge::exporter
