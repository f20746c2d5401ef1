#pragma once

// Gives the readers of a Polygon package its problem.xml and its files.

#include <optional>
#include <pugixml.hpp>
#include <string>

#include "formats/folder_boundary.h"
#include "formats/import/draft.h"

namespace judge {

class PolygonPackage {
 public:
  // Throws InputError if problem.xml is not a Polygon problem.
  explicit PolygonPackage(const fs::path& folder);

  pugi::xml_node root() const { return document_.child("problem"); }

  // Returns the testset that counts, and not the pretests.
  pugi::xml_node testset() const;

  // Returns nothing if the file is missing. Throws InputError if the path leads out of the package.
  std::optional<fs::path> file(const fs::path& path) const;

  // Parses a number that must not be negative. Throws InputError.
  double number(pugi::xml_node place, std::string_view what, std::string_view text) const;

  [[noreturn]] void fail(pugi::xml_node place, std::string message) const;

 private:
  fs::path folder_;
  FolderBoundary boundary_;
  fs::path descriptor_ = folder_ / "problem.xml";
  std::string text_;
  pugi::xml_document document_;
};

// The generators that recipes call go in this folder.
inline constexpr std::string_view generators_folder = "generators";

// Reads the limits, the cases and their groups. The problem's programs must have been read.
void read_polygon_tests(const PolygonPackage& package, Draft& draft);

// Reads the statement and the title.
void read_polygon_statement(const PolygonPackage& package, Draft& draft);

}  // namespace judge
