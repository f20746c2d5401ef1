#include "classroom/site_names.h"

#include <re2/re2.h>

#include <map>
#include <set>
#include <utility>

namespace judge {
namespace {

std::size_t digits_in(std::uint64_t number) { return std::to_string(number).size(); }

// A name such as team_7_501_9001_a.py has two readings: user 7 uploaded 9001_a.py, or the group
// team_7 uploaded a.py. This class collects what the export's other names say about which is right.
class CanvasEvidence {
 public:
  void add(const std::vector<SiteName>& readings) {
    if (readings.empty()) return;
    const SiteName& first = readings.front();
    if (readings.size() == 2) {
      uploads_[first.student][first.id].push_back(first.upload);
      return;
    }
    certain_users_.emplace(first.student, first.id);
    if (first.upload != 0) upload_lengths_.insert(digits_in(first.upload));
  }

  // Returns nothing if the other names do not tell.
  std::optional<bool> is_group(const SiteName& user, const SiteName& group) const {
    if (certain_users_.contains({user.student, user.id})) return false;
    if (certain_users_.contains({group.student, group.id})) return true;
    // Each upload has a number of its own, and a group has one id.
    const std::vector<std::uint64_t>& numbers = uploads_.at(user.student).at(user.id);
    if (numbers.size() > 1) return numbers[0] == numbers[1];
    const bool fits_as_group = upload_lengths_.contains(digits_in(group.upload));
    if (fits_as_group != upload_lengths_.contains(digits_in(user.upload))) return fits_as_group;
    return std::nullopt;
  }

  // This is the guess where is_group() cannot tell. A group's number is short, or other groups'
  // names differ from this one in that number alone.
  bool looks_like_group(const SiteName& user, const SiteName& group) const {
    const bool is_short = user.id.size() <= 3 && user.id.size() < group.id.size();
    return digits_in(group.upload) >= group.id.size() &&
           (is_short || uploads_.at(user.student).size() > 1);
  }

 private:
  std::set<std::pair<std::string, std::string>> certain_users_;
  std::set<std::size_t> upload_lengths_;
  // These are the upload numbers in the first reading, by its name and then its id.
  std::map<std::string, std::map<std::string, std::vector<std::uint64_t>>> uploads_;
};

}  // namespace

// Moodle makes a folder NAME_ID_assignsubmission_file, or puts that and "_" before each file's
// name. The id changes from one assignment to the next, and the default group has none.
std::optional<SiteName> read_moodle_name(const std::string& name) {
  static const RE2 shape(R"((.+?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*))", RE2::Latin1);
  SiteName found;
  if (!RE2::FullMatch(name, shape, &found.student, &found.id, &found.file)) return std::nullopt;
  return found;
}

// Canvas writes NAME_[LATE_]USER_UPLOAD_FILE, or NAME_[LATE_]USER_text.html. An anonymous
// submission has anon_ID in place of the name and the user.
std::vector<SiteName> canvas_readings(const std::string& name) {
  static const RE2 shape(R"((LATE_)?(?:(anon_[[:alnum:]]+)|(.+?)_(LATE_)?(\d+))_)"
                         R"((?:(\d{1,18})_(.+)|(?:text|link)\.html))",
                         RE2::Latin1);
  static const RE2 numbered(R"((\d{1,18})_(.+)|(?:text|link)\.html)", RE2::Latin1);
  SiteName user;
  std::string late_first, anonymous, late, upload;
  if (!RE2::FullMatch(name, shape, &late_first, &anonymous, &user.student, &late, &user.id, &upload,
                      &user.file)) {
    return {};
  }
  user.student += anonymous;
  user.upload = upload.empty() ? 0 : std::stoull(upload);
  user.is_late = !late_first.empty() || !late.empty();
  SiteName group{.student = user.student + "_" + user.id, .id = upload};
  if (user.is_late || user.id.empty() ||
      !RE2::FullMatch(user.file, numbered, &upload, &group.file)) {
    return {user};
  }
  if (upload.empty()) return {group};
  group.upload = std::stoull(upload);
  return {user, group};
}

CanvasNames read_canvas_names(const std::vector<std::string>& names) {
  CanvasEvidence evidence;
  for (const std::string& name : names) evidence.add(canvas_readings(name));
  CanvasNames found;
  for (const std::string& name : names) {
    const std::vector<SiteName> readings = canvas_readings(name);
    std::optional<SiteName>& read = found.read.emplace_back();
    if (!readings.empty()) read = readings.front();
    if (readings.size() < 2) continue;
    const std::optional<bool> is_group = evidence.is_group(readings[0], readings[1]);
    if (!is_group.value_or(evidence.looks_like_group(readings[0], readings[1]))) continue;
    read = readings[1];
    if (!is_group) found.unsure = name;
  }
  return found;
}

std::string unsupported_site_of(const std::string& name) {
  static const RE2 gradescope(R"(submission_\d{5,}|submission_metadata\.yml)", RE2::Latin1);
  // Blackboard writes ASSIGNMENT_USER_attempt_DATE_FILE, with "attempt" in the course's language.
  static const RE2 blackboard(R"(.+_.+_[^_]+_\d{4}(?:-\d\d){5}(?:_.+|\.txt))", RE2::Latin1);
  // Autolab writes EMAIL_VERSION_FILE.
  static const RE2 autolab(R"([^@ ]+@[^@_ ]+_\d+_.+)", RE2::Latin1);
  if (RE2::FullMatch(name, gradescope)) return "Gradescope";
  if (RE2::FullMatch(name, blackboard)) return "Blackboard";
  return RE2::FullMatch(name, autolab) ? "Autolab" : "";
}

UnmarkedName without_copy_marks(const std::string& name, bool is_from_canvas) {
  // Canvas puts its mark before the last extension, even that of a .tar.gz.
  static const RE2 uuid(R"((.+)-[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}(\.\w+|))",
                        RE2::Latin1);
  static const RE2 after_a_dash(R"((.+)-\d{1,3}(\.\w+|))", RE2::Latin1);
  static const RE2 in_brackets(R"((.+?) ?\((\d{1,3})\)((?:\.\w+){0,2}))", RE2::Latin1);
  UnmarkedName found{name, name};
  std::string stem, extension;
  if (is_from_canvas && RE2::FullMatch(name, uuid, &stem, &extension)) {
    found.certain = found.likely = stem + extension;
  } else if (is_from_canvas && RE2::FullMatch(name, after_a_dash, &stem, &extension)) {
    found.likely = stem + extension;
  }
  if (RE2::FullMatch(found.likely, in_brackets, &stem, &found.copy, &extension)) {
    found.certain = found.likely = stem + extension;
  }
  return found;
}

}  // namespace judge
