#pragma once

// Reads the names that course sites give to the entries of an export. This header is private to the
// module.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace judge {

// A SiteName holds what a site has written into the name of one entry.
struct SiteName {
  std::string student;
  std::string id;    // The site's id, if it gives one, tells namesakes apart.
  std::string file;  // The student gave the file this name. It is empty if the site made the entry.
  std::uint64_t upload = 0;  // Canvas numbers each file; a later upload has a higher number.
  bool is_late = false;
};

std::optional<SiteName> read_moodle_name(const std::string& name);

// Returns no reading, one, or two. There are two where three numbers stand in a row, since the
// first may end a group's name and the last may begin a file's. The group's reading comes second.
std::vector<SiteName> canvas_readings(const std::string& name);

struct CanvasNames {
  std::vector<std::optional<SiteName>> read;  // There is one element for each name.
  // This name was read as a group's only because of the lengths of its numbers.
  std::string unsure;
};

// Reads the names of one export together, so that each has one reading.
CanvasNames read_canvas_names(const std::vector<std::string>& names);

// Returns "Gradescope", "Blackboard" or "Autolab" if the name has that site's shape, or else "".
std::string unsupported_site_of(const std::string& name);

// This is an upload's name without the marks that a browser or a site adds to a repeated name.
struct UnmarkedName {
  std::string certain;  // This lacks "(2)" and Canvas's UUID, which surely mean a copy.
  std::string likely;   // This also lacks Canvas's "-2", which the student may have written.
  int copy = 0;         // This is the number in the brackets.
};

UnmarkedName without_copy_marks(const std::string& name, bool is_from_canvas);

}  // namespace judge
