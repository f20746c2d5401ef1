#include "classroom/export_owners.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "classroom/site_choice.h"
#include "classroom/strays.h"

namespace judge {
namespace {

// A Claim says who an entry is by. Each entry that the site has not named is a student of its own.
struct Claim {
  const ExportEntry* entry = nullptr;
  SiteName name;
  const ExportEntry* own_entry = nullptr;  // Such a student is identified by this entry.

  auto person() const { return std::tuple(name.student, name.id, own_entry); }
};

// Returns the entries that the user named, less those that lie inside another.
ExportLevel named_level(const ExportEntry& tree, const std::vector<fs::path>& named) {
  if (named.empty()) return tree.inside();
  ExportLevel level;
  for (const fs::path& path : std::set(named.begin(), named.end())) {
    const ExportEntry* entry = tree.find(path);
    if (entry == &tree) return tree.inside();
    if (entry && (level.empty() || !is_within(path, level.back()->path))) level.push_back(entry);
  }
  return level;
}

// GitHub Classroom names each repository SLUG-student. If its folder was renamed, the slug is the
// prefix that the repositories share.
std::string shared_slug(const ExportLevel& level) {
  const ExportLevel work = without_documents(level);
  if (work.size() < 2) return "";
  std::string slug = work.front()->name;
  for (const ExportEntry* entry : work) {
    slug.erase(std::ranges::mismatch(slug, entry->name).in1, slug.end());
  }
  return slug.substr(0, slug.rfind('-') + 1);
}

std::vector<std::optional<SiteName>> site_names_in(const SiteChoice& choice) {
  std::vector<std::string> names;
  names.reserve(choice.level.size());
  for (const ExportEntry* entry : choice.level) names.push_back(entry->name);
  if (choice.site == Site::canvas) return read_canvas_names(names).read;
  std::vector<std::optional<SiteName>> read(names.size());
  if (choice.site == Site::moodle) std::ranges::transform(names, read.begin(), read_moodle_name);
  return read;
}

Claim own_claim(const ExportEntry& entry, Site site, const std::string& slug) {
  Claim claim{&entry, {.student = entry.stem()}, &entry};
  if (!entry.is_folder || entry.is_archive()) claim.name.file = entry.name;
  if (site != Site::github) return claim;
  std::string prefix = github_prefix_for(entry);
  if (prefix.empty()) prefix = slug;
  std::string& student = claim.name.student;
  if (student.starts_with(prefix) && student != prefix) student.erase(0, prefix.size());
  return claim;
}

std::vector<Claim> claims_in(const SiteChoice& choice) {
  const std::vector<std::optional<SiteName>> read = site_names_in(choice);
  const std::string slug = shared_slug(choice.level);
  std::multimap<fs::path, const ExportEntry*> by_stem;
  for (const ExportEntry* entry : without_documents(choice.level)) {
    by_stem.emplace(entry->path.parent_path() / entry->stem(), entry);
  }
  std::vector<Claim> claims;
  for (std::size_t i = 0; i < read.size(); ++i) {
    const ExportEntry& entry = *choice.level[i];
    if (const std::optional<SiteName>& name = read[i]) {
      claims.push_back({&entry, *name});
      continue;
    }
    Claim claim = own_claim(entry, choice.site, slug);
    const fs::path stem = entry.path.parent_path() / entry.stem();
    if (entry.is_document() && by_stem.count(stem) == 1) {
      // ann.pdf and ann.h go with ann.cpp.
      claim.own_entry = by_stem.find(stem)->second;
    } else if (entry.is_document() && (choice.site != Site::plain || is_paperwork(entry.name))) {
      continue;
    }
    claims.push_back(claim);
  }
  return claims;
}

// Returns a name that tells a student from a namesake, by the site's id or else the entry's path.
std::string longer_name(const Claim& claim) {
  if (claim.own_entry == nullptr) {
    return claim.name.student + (claim.name.id.empty() ? "" : " (" + claim.name.id + ")");
  }
  return claim.own_entry->path;
}

void tell_namesakes_apart(std::vector<Claim>& claims) {
  // A longer name may in turn be someone's plain one, so this goes on until all differ.
  for (int round = 0;; ++round) {
    std::map<std::string, std::set<decltype(Claim().person())>> bearers;
    for (const Claim& claim : claims) bearers[claim.name.student].insert(claim.person());
    bool has_namesakes = false;
    for (Claim& claim : claims) {
      const auto& people = bearers[claim.name.student];
      if (people.size() < 2) continue;
      has_namesakes = true;
      const auto place = std::distance(people.begin(), people.find(claim.person()));
      claim.name.student =
          round < 2 ? longer_name(claim) : claim.name.student + " #" + std::to_string(place + 1);
    }
    if (!has_namesakes) return;
  }
}

}  // namespace

ExportOwners::ExportOwners(const ExportEntry& tree, const std::vector<fs::path>& named,
                           std::optional<Site> site) {
  const SiteChoice choice = choose_site(named_level(tree, named), tree.is_archive(), site);
  site_ = choice.site;
  std::vector<Claim> claims = claims_in(choice);
  tell_namesakes_apart(claims);
  for (const Claim& claim : claims) {
    const ExportEntry& entry = *claim.entry;
    const SiteName& name = claim.name;
    items_[entry.path] = {
        .student = name.student,
        .item = entry.path,
        .within = name.file,
        .upload = name.upload,
        .is_late = name.is_late,
        .is_from_canvas = site_ == Site::canvas,
        .is_named_by_site = claim.own_entry == nullptr || fits_site(entry, site_)};
  }
}

std::optional<Attribution> ExportOwners::of(const fs::path& file) const {
  fs::path item;
  for (const fs::path& part : file) {
    const auto found = items_.find(item /= part);
    if (found == items_.end()) continue;
    Attribution owner = found->second;
    if (item != file) owner.within /= file.lexically_relative(item);
    return owner;
  }
  return std::nullopt;
}

}  // namespace judge
