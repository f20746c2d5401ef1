#include <fmt/format.h>

#include <array>

#include "base/text.h"
#include "formats/import/tex_statement.h"
#include "formats/polygon/package.h"

namespace judge {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 6> polygon_sections{
    {{"legend", ""},
     {"input", "Input"},
     {"output", "Output"},
     {"interaction", "Interaction"},
     {"scoring", "Scoring"},
     {"notes", "Notes"}}};

std::string tex_in(const PolygonPackage& package, const fs::path& path) {
  const std::optional<fs::path> file = package.file(path);
  return file ? std::string(trim(read_text_file(*file, mebibytes(4)))) : "";
}

std::string sections_in(const PolygonPackage& package, const fs::path& folder) {
  std::string tex;
  for (const auto& [name, heading] : polygon_sections) {
    const std::string text = tex_in(package, folder / fmt::format("{}.tex", name));
    if (text.empty()) continue;
    if (*heading != '\0') tex += fmt::format("\\section{{{}}}", heading);
    tex += text + "\n\n";
  }
  return tex;
}

// An interactive problem's tests are the interactor's secret, so its statement shows these examples
// instead.
std::string dialogues_in(const PolygonPackage& package, const fs::path& folder) {
  std::string text;
  for (int number = 1;; ++number) {
    const fs::path name = folder / fmt::format("example.{:02}", number);
    if (!package.file(name)) return text;
    text += dialogue_section(tex_in(package, name), tex_in(package, name.native() + ".a"));
  }
}

bool add_converted_statement(const PolygonPackage& package, const std::string& language,
                             Draft& draft) {
  fs::path folder = fs::path("statement-sections") / language;
  std::string tex = sections_in(package, folder);
  if (tex.empty()) {
    folder = fs::path("statements") / language;
    tex = tex_in(package, folder / "problem.tex");
  }
  if (tex.empty()) return false;
  const auto find = [&](const std::string& name) { return package.file(folder / name); };
  add_tex_statement(tex, find, draft,
                    draft.problem.interactor ? dialogues_in(package, folder) : "");
  return true;
}

bool add_whole_statement(const PolygonPackage& package, const std::string& language, Draft& draft) {
  for (const std::string extension : {".pdf", ".html"}) {
    for (const pugi::xml_node node : package.root().child("statements")) {
      const std::optional<fs::path> file = package.file(node.attribute("path").value());
      if (!file || extension_of(*file) != extension ||
          node.attribute("language").value() != language)
        continue;
      draft.add_file("statement" + extension, Blob::file(*file));
      return true;
    }
  }
  return false;
}

}  // namespace

void read_polygon_statement(const PolygonPackage& package, Draft& draft) {
  const pugi::xml_node names = package.root().child("names");
  pugi::xml_node chosen = names.find_child_by_attribute("name", "language", "english");
  if (chosen.empty()) chosen = names.child("name");
  draft.problem.title = chosen.attribute("value").value();
  const std::string language = chosen.attribute("language").as_string("english");
  if (!add_converted_statement(package, language, draft) &&
      !add_whole_statement(package, language, draft)) {
    draft.omit("The package has no statement");
  }
  std::vector<std::string> others;
  for (const pugi::xml_node name : names.children("name")) {
    if (name != chosen) others.emplace_back(name.attribute("language").value());
  }
  draft.omit_all("The statement in other languages", others);
  if (!package.root().child("tutorials").empty()) draft.omit("The tutorial");
}

}  // namespace judge
