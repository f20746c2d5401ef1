#include "classroom/people.h"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "base/error.h"
#include "base/unicode.h"
#include "classroom/export_owners.h"
#include "compile/program_folder.h"

namespace judge {
namespace {

// An Author is what one submission's path says about who wrote it.
struct Author {
  std::string name;
  // The mark tells namesakes apart. It is the site's id, or else the export's folder.
  std::string mark;
  bool is_canvas_user = false;  // If true, `mark` is the same in every export.
  UploadPlace upload;
  std::string spelling;  // This is the name as the export has it, while `name` is a key.
};

using Authors = std::map<std::string, Author>;  // The key is the submission's path.

// `item` is the path of the student's entry in the export, which has the site's id in its name.
Author author_of(const std::string& student, const fs::path& item) {
  const auto is_theirs = [&](const SiteName& read) {
    return !read.id.empty() &&
           (student == read.student || student == read.student + " (" + read.id + ")");
  };
  if (const auto read = read_moodle_name(item.filename()); read && is_theirs(*read)) {
    return {read->student, read->id, false, {0, item.parent_path()}};
  }
  for (const SiteName& read : canvas_readings(item.filename())) {
    if (is_theirs(read)) return {read.student, read.id, true, {read.upload, item.parent_path()}};
  }
  return {
      student, item.has_parent_path() ? item.parent_path() : ".", false, {0, item.parent_path()}};
}

// Results that were graded file by file name no student, so their paths are read as an export.
void add_authors_by_path(const std::vector<std::string>& paths, fs::path folder, Authors& authors) {
  // The folder that all the paths share is a student's own if a program starts there.
  const auto starts_there = [&](const fs::path& path) {
    return is_named_as_entry(path.lexically_relative(folder));
  };
  if (std::ranges::any_of(paths, starts_there)) folder = folder.parent_path();
  ExportEntry tree{.name = folder.filename()};
  for (const std::string& path : paths) tree.add(fs::path(path).lexically_relative(folder), true);
  try {
    const ExportOwners owners(tree, {}, std::nullopt);
    for (const std::string& path : paths) {
      const std::optional<Attribution> owner = owners.of(fs::path(path).lexically_relative(folder));
      authors[path] = owner ? author_of(owner->student, folder / owner->item) : Author{path};
      if (owner) authors[path].upload.name = owner->within;
    }
  } catch (const InputError& error) {
    throw InputError({folder.empty() ? "." : folder.string()},
                     error.diagnostics().front().message +
                         ". These results name no student, so grade again with --by-student");
  }
}

// In an export of a quiz, the number that stands where a user's id would is the question's. Between
// two exports, a user's name may change.
void distrust_shared_ids(Authors& authors) {
  std::map<std::pair<fs::path, std::string>, std::string> names;  // by the export and the id
  std::set<std::string> shared_ids;
  for (const auto& [path, author] : authors) {
    if (!author.is_canvas_user) continue;
    const auto first = names.try_emplace({author.upload.export_folder, author.mark}, author.name);
    if (first.first->second != author.name) shared_ids.insert(author.mark);
  }
  for (auto& [path, author] : authors) {
    if (shared_ids.contains(author.mark)) author.is_canvas_user = false;
  }
}

Authors authors_in(const ClassReport& all) {
  Authors authors;
  for (const auto& [path, owner] : all.owners) authors[path] = author_of(owner.student, path);
  std::vector<std::string> unowned = all.paths;
  for (const Ungraded& file : all.ungraded) {
    if (file.is_submission() && all.owners.empty()) unowned.push_back(file.path);
  }
  std::erase_if(unowned, [&](const std::string& path) { return authors.contains(path); });
  if (!unowned.empty()) add_authors_by_path(unowned, fs::path(all.folder).parent_path(), authors);
  for (auto& [path, author] : authors)
    author.spelling = std::exchange(author.name, composed(author.name));
  distrust_shared_ids(authors);
  return authors;
}

// GitHub ignores the case of a login, and a student may type `Ann` one week and `ann` the next. So
// case counts only for a name that one problem has in two spellings.
void ignore_case_of_names(std::vector<Authors>& authors) {
  std::set<std::string> told_apart_by_case;
  for (const Authors& each : authors) {
    std::map<std::string, std::string> first_spelling;
    for (const auto& [path, author] : each) {
      const auto first = first_spelling.try_emplace(case_folded(author.name), author.name).first;
      if (first->second != author.name) told_apart_by_case.insert(first->first);
    }
  }
  for (Authors& each : authors) {
    for (auto& [path, author] : each) {
      std::string folded = case_folded(author.name);
      if (!told_apart_by_case.contains(folded)) author.name = std::move(folded);
    }
  }
}

}  // namespace

std::vector<People> people_behind(const std::vector<const ClassReport*>& problems) {
  std::vector<Authors> authors;
  authors.reserve(problems.size());
  for (const ClassReport* problem : problems) authors.push_back(authors_in(*problem));
  ignore_case_of_names(authors);
  // Several people bear each of these names.
  std::set<std::string> shared_names;
  // This maps each name to the Canvas ids that come with it.
  std::map<std::string, std::set<std::string>> canvas_users;
  for (const Authors& each : authors) {
    // This maps each name to its marks within one problem.
    std::map<std::string, std::set<std::string>> marks;
    for (const auto& [path, author] : each) {
      marks[author.name].insert(author.mark);
      if (author.is_canvas_user) canvas_users[author.name].insert(author.mark);
      if (marks[author.name].size() > 1 || canvas_users[author.name].size() > 1) {
        shared_names.insert(author.name);
      }
    }
  }
  std::vector<People> people;
  for (const Authors& each : authors) {
    People& found = people.emplace_back();
    for (const auto& [path, author] : each) {
      const bool is_shared = shared_names.contains(author.name);
      const std::string mark = is_shared ? " (" + author.mark + ")" : "";
      const std::set<std::string>& users = canvas_users[author.name];
      found[path] = {"name " + author.name + mark, author.spelling + mark, author.upload};
      if (author.is_canvas_user) {
        found[path].key = "user " + author.mark;
      } else if (is_shared) {
        found[path].shared_name = author.name;
      } else if (!users.empty()) {
        found[path].key = "user " + *users.begin();
      }
    }
  }
  return people;
}

}  // namespace judge
