// The choice goes in four steps:
//
//   1. A lone folder that only wraps the class is opened.
//   2. The site is the one whose naming the most entries fit. If none fits, each folder may
//      still be a whole export, such as one for each section. Failing that, the site is `plain`.
//   3. Folders that are whole exports of that site are replaced by their entries.
//   4. If the names could also be read another way, the export is refused and --site is named.
//
// Canvas needs the most care, since ordinary names such as hw_1_2_main.py have its shape too.

#include "classroom/site_choice.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "base/error.h"
#include "base/text.h"
#include "base/unicode.h"
#include "classroom/site_names.h"
#include "classroom/strays.h"
#include "compile/program_folder.h"

namespace judge {
namespace {

[[noreturn]] void refuse_export(const std::string& cause) {
  throw InputError(printable_line(cause));
}

ExportLevel entries_that_fit(ExportLevel level, Site site) {
  std::erase_if(level, [&](const ExportEntry* entry) { return !fits_site(*entry, site); });
  return level;
}

// Returns the entries that are neither named in the site's way nor mere documents.
ExportLevel misfits_in(ExportLevel level, Site site) {
  std::erase_if(level, [&](const ExportEntry* entry) { return fits_site(*entry, site); });
  return without_documents(level);
}

// Returns the site whose naming the most entries fit, or `plain` if no entry fits any.
Site best_fit(const ExportLevel& level, std::optional<Site> given) {
  Site best = Site::plain;
  std::size_t most = 0;
  for (const Site site : {Site::github, Site::moodle, Site::canvas}) {
    const std::size_t count = entries_that_fit(level, site).size();
    if (count <= most || given.value_or(site) != site) continue;
    best = site;
    most = count;
  }
  return best;
}

// Returns "name/id", with the name in lower case, for each student that the site's naming shows.
std::set<std::string> students_named_in(const SiteChoice& choice) {
  std::set<std::string> students;
  for (const ExportEntry* entry : entries_that_fit(choice.level, choice.site)) {
    SiteName read{.student = entry->name};
    if (choice.site == Site::canvas) read.student = canvas_readings(entry->name).back().student;
    if (choice.site == Site::moodle) read = read_moodle_name(entry->name).value_or(read);
    students.insert(to_lower(read.student) + "/" + read.id);
  }
  return students;
}

// Returns the site's export that a folder is or wraps, if it is one.
std::optional<SiteChoice> export_within(const ExportEntry& entry, std::optional<Site> given) {
  for (const ExportEntry* folder = &entry; folder != nullptr;) {
    const SiteChoice found{best_fit(folder->inside(), given), folder->inside()};
    // Unless --site names the site, more than four names must fit it for each that does not.
    if (entries_that_fit(found.level, found.site).size() >
        (given ? 1 : 4) * misfits_in(found.level, found.site).size()) {
      // One student's own files may have Canvas's shape too, but then they all begin with one name.
      const bool is_telling = given || found.site != Site::canvas ||
                              contains(folder->name, "submissions") ||
                              students_named_in(found).size() > 1;
      return is_telling ? std::optional(found) : std::nullopt;
    }
    folder = lone_folder_in(found.level);
  }
  return std::nullopt;
}

bool is_main_source(const ExportEntry* entry) {
  return !entry->is_folder && entry->holds_source && is_named_as_entry(entry->name);
}

bool holds_a_main(const ExportEntry* folder) {
  return std::ranges::any_of(folder->inside(), is_main_source);
}

// An archive of one folder stands for that folder, unless the folder is itself a program.
bool wraps_the_class(const ExportEntry& folder, const ExportLevel& level) {
  const auto is_beside = [&](const ExportEntry* other) {
    return other != &folder && !is_paperwork(other->name);
  };
  return !folder.is_archive() && !folder.entries.empty() && !holds_a_main(&folder) &&
         std::ranges::none_of(level, is_beside);
}

// Returns the name of the site that most of the entries are from, if it is not supported.
std::string unsupported_site_in(const ExportLevel& level) {
  std::map<std::string, std::size_t> counts;
  const std::size_t work = without_documents(level).size();
  for (const ExportEntry* entry : level) {
    std::string site = unsupported_site_of(entry->name);
    if (!site.empty() && (2 * ++counts[site] >= work || entry->name == "submission_metadata.yml")) {
      return site;
    }
  }
  return "";
}

// Refuses a level that is an unsupported site's export, or whose folders all are.
void refuse_unsupported_site(const ExportLevel& level) {
  std::string site = unsupported_site_in(level);
  const auto site_inside = [](const ExportEntry* entry) {
    return unsupported_site_in(entry->inside());
  };
  const ExportLevel work = without_documents(level);
  if (site.empty() && !work.empty() && std::ranges::none_of(work, [&](const ExportEntry* entry) {
        return site_inside(entry).empty();
      })) {
    site = site_inside(work.front());
  }
  if (site.empty()) return;
  refuse_export(fmt::format(
      "has the names of an export from {}, which is not supported; put each student's files in a "
      "folder of their own. If each entry already is one student, give --site plain",
      site));
}

// Returns a reason to doubt that the names are Canvas's, or "" if there is none.
std::string doubt_about_canvas(const ExportLevel& level) {
  if (const ExportLevel misfits = misfits_in(level, Site::canvas); !misfits.empty()) {
    return fmt::format("{} is not", misfits.front()->name);
  }
  std::vector<std::string> names;
  for (const ExportEntry* entry : entries_that_fit(level, Site::canvas))
    names.push_back(entry->name);
  const CanvasNames canvas = read_canvas_names(names);
  if (!canvas.unsure.empty()) return "the numbers in " + canvas.unsure + " can be read in two ways";
  std::map<std::string, std::string> users;  // This maps each id to its student's name.
  std::set<std::pair<std::string, std::uint64_t>> uploads;
  std::set<std::string> students;
  for (const std::optional<SiteName>& each : canvas.read) {
    if (!each) continue;
    const std::string id = each->id.empty() ? each->student : each->id;
    students.insert(to_lower(each->student));
    if (users.try_emplace(id, each->student).first->second != each->student) {
      return fmt::format("{} and {} would have the same id", users[id], each->student);
    }
    if (!uploads.emplace(id, each->upload).second) {
      return fmt::format("two files of {} would be the same upload", each->student);
    }
    // This is how a class names its files after the exercise and a student number.
    if (id.size() <= 3 && each->upload >= 1'000'000) {
      return fmt::format("{} is too short for a user's id", id);
    }
  }
  if (students.size() > 1 || users.size() == names.size()) return "";
  return fmt::format("all of them would be by a student named '{}'", *students.begin());
}

// A few names may have Canvas's shape by chance. Reading them as plain names does no harm as long
// as no two would be the same student's.
bool fits_canvas_by_chance(const ExportLevel& level) {
  const std::size_t count = entries_that_fit(level, Site::canvas).size();
  return count < misfits_in(level, Site::canvas).size() &&
         count == students_named_in({Site::canvas, level}).size();
}

// Returns the entries that hold sources, below any folders that only wrap them.
ExportLevel parts_of(const ExportEntry& folder) {
  ExportLevel parts = folder.inside();
  std::erase_if(parts, [](const ExportEntry* part) { return !part->holds_source; });
  return parts.size() == 1 && parts[0]->is_folder ? parts_of(*parts[0]) : parts;
}

bool may_be_a_class(const ExportEntry& folder) {
  const ExportLevel parts = parts_of(folder);
  return parts.size() > 1 && (std::ranges::none_of(parts, is_main_source) ||
                              std::ranges::count_if(parts, holds_a_main) > 1);
}

// Students' folders share the names of the exercises. The folders of sections share no name.
bool may_be_sections(const ExportLevel& level) {
  std::set<std::string> names;
  const auto is_new = [&](const ExportEntry* part) {
    return !is_main_source(part) && names.insert(to_lower(part->stem())).second;
  };
  return std::ranges::all_of(level, [&](const ExportEntry* entry) {
    const ExportLevel parts = parts_of(*entry);
    const std::size_t least = std::ranges::all_of(parts, &ExportEntry::is_folder) ? 2 : 3;
    return parts.size() >= least && std::ranges::all_of(parts, is_new);
  });
}

void refuse_doubtful_plain(const ExportLevel& level) {
  const ExportLevel work = without_documents(level);
  // Two loose sources may be one program, which only their text can show (suspected_class.h).
  const ExportLevel parts = level.size() == 1 ? level[0]->inside() : ExportLevel();
  if (parts.size() == 2 && std::ranges::none_of(parts, &ExportEntry::is_folder)) return;
  if (work.size() == 1 ? may_be_a_class(*work[0]) : !work.empty() && may_be_sections(work)) {
    refuse_export(fmt::format(
        "{} may be one student's, or may hold several students. If it holds several, unpack it if "
        "need be and name the entries inside it; if it is one student's, give --site plain",
        work[0]->path.native()));
  }
  std::map<std::string, const ExportEntry*> seen;
  for (const ExportEntry* entry : work) {
    const std::string name = without_copy_marks(entry->stem(), false).certain;
    const auto [first, is_new] = seen.try_emplace(entry->path.parent_path() / name, entry);
    if (is_new) continue;
    refuse_export(fmt::format(
        "{} and {} may be by one student or by two. If by one, put them in one folder; if by two, "
        "give --site plain",
        first->second->path.native(), entry->path.native()));
  }
}

// Returns the site of a level whose every folder is a whole export, such as one for each section.
Site site_of_exports(const ExportLevel& level, std::optional<Site> given) {
  const ExportLevel work = without_documents(level);
  std::set<Site> sites;
  std::set<std::string> students;
  const ExportEntry* of_several = nullptr;
  bool shares_a_student = false;
  for (const ExportEntry* entry : work) {
    const SiteChoice found = export_within(*entry, given).value_or(SiteChoice());
    sites.insert(found.site);
    const std::set<std::string> named = students_named_in(found);
    if (named.size() > 1) of_several = entry;
    for (const std::string& student : named) {
      if (!students.insert(student).second) shares_a_student = true;
    }
  }
  if (given) return *given;
  if (sites.size() == 1 && !shares_a_student) return *sites.begin();
  if (of_several == nullptr) return Site::plain;
  refuse_export(fmt::format(
      "{} looks like the export of a whole class, but what lies beside it does not fit with it. "
      "Grade it alone, or give --site moodle, canvas or github; if each entry is one student, give "
      "--site plain",
      of_several->path.native()));
}

// Replaces each folder that is a whole export of the site by the entries in it.
ExportLevel with_exports_opened(const ExportLevel& level, Site site) {
  ExportLevel opened;
  for (const ExportEntry* entry : level) {
    const auto found = fits_site(*entry, site) ? std::nullopt : export_within(*entry, site);
    std::ranges::copy(found ? found->level : ExportLevel{entry}, std::back_inserter(opened));
  }
  return opened;
}

}  // namespace

std::string github_prefix_for(const ExportEntry& entry) {
  constexpr std::string_view ending = "-submissions";
  if (!entry.lies_in.ends_with(ending)) return "";
  return entry.lies_in.substr(0, entry.lies_in.size() - ending.size()) + "-";
}

bool fits_site(const ExportEntry& entry, Site site) {
  switch (site) {
    case Site::moodle: return read_moodle_name(entry.name).has_value();
    case Site::canvas:
      return (!entry.is_folder || entry.is_archive()) && !canvas_readings(entry.name).empty();
    case Site::github: {
      const std::string prefix = github_prefix_for(entry);
      return !prefix.empty() && entry.name.starts_with(prefix);
    }
    case Site::plain: break;
  }
  return false;
}

SiteChoice choose_site(ExportLevel top, bool is_packed, std::optional<Site> given) {
  if (const ExportEntry* lone = lone_folder_in(top);
      lone && best_fit({lone}, given) == Site::plain) {
    const bool is_named_so = given != Site::plain && lone->name.ends_with("-submissions");
    if ((is_packed || is_named_so) && wraps_the_class(*lone, top)) top = lone->inside();
  }
  if (given == Site::plain) return {Site::plain, top};

  Site site = best_fit(top, given);
  if (!given && (site == Site::plain || site == Site::canvas)) refuse_unsupported_site(top);
  if (!given && site == Site::canvas && fits_canvas_by_chance(top)) site = Site::plain;
  if (site == Site::plain) site = site_of_exports(top, given);
  if (site == Site::plain) {
    refuse_doubtful_plain(top);
    return {site, top};
  }

  const ExportLevel level = with_exports_opened(top, site);
  if (entries_that_fit(level, site).empty()) {
    if (site != Site::github) refuse_export("has no name that fits the site given to --site");
    refuse_doubtful_plain(level);
  }
  if (const std::string doubt = !given && site == Site::canvas ? doubt_about_canvas(level) : "";
      !doubt.empty()) {
    refuse_export(fmt::format(
        "has files that are named as in an export from Canvas, but {}. If it is one, give --site "
        "canvas; if each entry is one student, give --site plain",
        doubt));
  }
  return {site, level};
}

}  // namespace judge
