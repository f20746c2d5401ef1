#include "compile/source_reader.h"

#include "compile/local_headers.h"
#include "compile/local_modules.h"
#include "compile/program_assembly.h"

namespace judge {
namespace {

// Returns an empty path if there is no such file in the folder or above it.
fs::path nearest_file(const std::string& name, fs::path folder) {
  for (; !is_file(folder / name); folder = folder.parent_path()) {
    if (!folder.has_relative_path()) return {};
  }
  return folder / name;
}

}  // namespace

Source read_source(const fs::path& path, const Language& language, const SourceAccess& access) {
  Source source;
  const bool is_lone = access.overlay.empty() && access.parts.empty() && !is_folder(path);
  if (is_lone) source.text = read_source_text(path);
  const fs::path origin = is_lone ? path : assemble(path, language, access, source);
  source.names = {{language.source, origin.string()}};
  source.origins.insert(source.origins.begin(), origin);

  Reach reach(path, language, access, source);
  // An overlay's entry counts as one of the program's own files.
  const bool is_in_folder = origin != path && is_within(origin, path);
  const fs::path entry =
      reach.home() / (is_in_folder ? origin.lexically_relative(path) : origin.filename());
  if (language.includes) add_local_headers(source, entry.parent_path(), language, reach);
  if (!language.module_extensions.empty()) {
    const bool follows_link =
        is_lone && language.resolves_links && access.is_users_own() && is_file(path);
    add_local_modules(source, follows_link ? fs::weakly_canonical(path) : entry, language, reach);
  }
  if (!language.manifest.empty()) {
    if (access.is_users_own()) source.manifests = {nearest_file(language.manifest, entry)};
    source.manifests.emplace_back(language.crates);
    std::erase(source.manifests, fs::path());
    source.origins.insert(source.origins.end(), source.manifests.begin(), source.manifests.end());
  }

  if (access.is_the_problems_own && !access.constants.empty()) {
    source.text = substitute(source.text, access.constants);
    for (std::vector<NamedBlob>* files : {&source.companions, &source.data_files}) {
      for (NamedBlob& file : *files) {
        file.content = Blob(substitute(file.content.read_all(), access.constants));
      }
    }
  }
  return source;
}

}  // namespace judge
