#pragma once

// Decides, once for an export, which site made it and which entries are the students'. No name
// inside a student's entry can then give a file to someone else. Private to this module.

#include <optional>
#include <string>

#include "classroom/export_tree.h"
#include "classroom/site.h"

namespace judge {

struct SiteChoice {
  Site site = Site::plain;
  ExportLevel level;  // each of these belongs to one student, or to nobody
};

// `top` is what the user named, and `is_packed` says whether it is the inside of one archive.
// Throws InputError, with no place, if the site is not supported or is in doubt.
SiteChoice choose_site(ExportLevel top, bool is_packed, std::optional<Site> given);

// "SLUG-" for an entry of GitHub Classroom's folder SLUG-submissions; otherwise empty.
std::string github_prefix_for(const ExportEntry& entry);

}  // namespace judge
