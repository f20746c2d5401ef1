#pragma once

// Decides, once for an export, which site made it and which entries are the students'. No name
// inside a student's entry can then give a file to someone else. This header is private to the
// module.

#include <optional>
#include <string>

#include "classroom/export_tree.h"
#include "classroom/site.h"

namespace judge {

struct SiteChoice {
  Site site = Site::plain;
  ExportLevel level;  // Each of these entries belongs to one student, or to nobody.
};

// `top` is what the user named, and `is_packed` says whether it is the inside of one archive.
// `given` is the value of --site. Throws InputError, with no place, if the site is not supported or
// is in doubt.
SiteChoice choose_site(ExportLevel top, bool is_packed, std::optional<Site> given);

// Whether the entry has a name that the site would give to a student's work.
bool fits_site(const ExportEntry& entry, Site site);

// Returns "SLUG-" for an entry of GitHub Classroom's folder SLUG-submissions, and otherwise "".
std::string github_prefix_for(const ExportEntry& entry);

}  // namespace judge
