#pragma once

// Reads the names that course sites give to the entries of an export. Private to this module.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace judge {

// What a site has written into the name of one entry.
struct SiteName {
  std::string student;
  std::string id;            // the site's, if it gives one; it tells namesakes apart
  std::string file;          // the name that the student gave; empty if the entry is the site's own
  std::uint64_t upload = 0;  // Canvas's number for the file; a later upload has a higher one
  bool is_late = false;
};

std::optional<SiteName> read_moodle_name(const std::string& name);

// Returns no reading, one, or two. There are two where three numbers stand in a row, since the
// first may end a group's name and the last may begin a file's. The group's reading is second.
std::vector<SiteName> canvas_readings(const std::string& name);

struct CanvasNames {
  std::vector<std::optional<SiteName>> read;  // one for each name
  std::string unsure;  // a name that was read as a group's only by the lengths of its numbers
};

// Reads the names of one export together, so that each has one reading.
CanvasNames read_canvas_names(const std::vector<std::string>& names);

// "Gradescope", "Blackboard" or "Autolab" if that site names its entries so; otherwise empty.
std::string unsupported_site_of(const std::string& name);

// The name of an upload, less the marks that a browser or a site adds to a repeated name.
struct UnmarkedName {
  std::string certain;  // less "(2)" and Canvas's UUID, which mean a copy
  std::string likely;   // also less Canvas's "-2", which the student may have written
  int copy = 0;         // the number in the brackets
};

UnmarkedName without_copy_marks(const std::string& name, bool is_from_canvas);

}  // namespace judge
