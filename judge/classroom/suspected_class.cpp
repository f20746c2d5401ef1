// An entry's parts are the files, folders and archives that lie side by side in it. An entry is
// suspected if a program starts in several of its parts. Their names cannot clear it, since
// monday/{ann,bob} and ann/{sum,grid} look alike. What clears it is the rest of the class: where
// other students have one program each, this one may have versions of it, or a few stray scripts;
// and a name that several entries use is an exercise's.

#include "classroom/suspected_class.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "base/archive/zip.h"
#include "base/text.h"
#include "classroom/walk.h"
#include "compile/program_entry.h"
#include "compile/program_folder.h"

namespace judge {
namespace {

// These words only raise or settle a doubt. They never decide whose a file is.
constexpr std::string_view words_for_a_class =
    "class section students submissions subs handins uploads late";
constexpr std::string_view words_for_an_assignment = "lab hw homework assignment week";
constexpr std::string_view words_for_teachers_files =
    "starter template skeleton solution solutions reference model grader test tests";
constexpr std::string_view words_for_a_projects_parts =
    "src source lib include test tests build cmake bin out docs example examples scripts tools "
    "setup conftest init old new backup copy draft final fixed first second starter v";

// Two sections may each have a Sam, but three seldom do, and then their other names still tell.
constexpr std::size_t least_users_of_an_exercise = 3;

struct Part {
  std::string name;
  bool is_loose = false;  // The part is a source, and not a folder or an archive.
};

// Returns the runs of letters in any script, in lower case.
Words words_in_name(const std::string& name) {
  std::string spaced = to_lower(name);
  std::ranges::replace_if(spaced, [](char c) { return !is_letter(c) && (c & 0x80) == 0; }, ' ');
  return split_words(spaced);
}

bool begins_with_one_of(const std::string& name, std::string_view words) {
  const Words own = words_in_name(name);
  return !own.empty() && is_among(own.front(), words);
}

// Returns what one student's exercises or versions have in common, as p1 and p2 or hw.zip and
// hw_fixed.zip do. A person's number, as in s1 or 20231234, sets a name apart from all others.
Words family_of(const Part& part) {
  if (std::ranges::count_if(part.name, is_digit) > 2 ||
      begins_with_one_of(part.name, "s stu student user team group")) {
    return {part.name};
  }
  const bool has_extension = part.is_loose || is_archive_name(part.name);
  Words words = words_in_name(has_extension ? fs::path(part.name).stem().string() : part.name);
  std::erase_if(words,
                [](const std::string& word) { return is_among(word, words_for_a_projects_parts); });
  return words;
}

// Returns the sources in which a program may start: those with a main(), or else those that no
// other source uses.
std::vector<StudentFile> starts_among(std::vector<StudentFile> sources, const std::string& entry) {
  std::map<fs::path, std::string> texts;
  std::set<fs::path> with_main;
  for (const StudentFile& file : sources) {
    const std::string& text = texts[file.owner.within] = text_of_source(file);
    if (defines_main(text)) with_main.insert(file.owner.within);
  }
  std::erase_if(sources, [&](const StudentFile& file) {
    const fs::path name = file.owner.within.filename();
    if (!entry.empty()) return name.stem() != fs::path(entry).stem();
    if (is_named_as_test(name)) return true;
    if (is_named_as_entry(name) || with_main.contains(file.owner.within)) return false;
    const bool needs_a_main =
        compiles_sources_together(*file.language) || extension_of(name) == ".java";
    if (needs_a_main && !with_main.empty()) return true;
    return std::ranges::any_of(texts, [&](const auto& other) {
      return other.first.filename() != name && imports_source(other.second, file.owner.within);
    });
  });
  return sources;
}

// Returns the parts in which a program starts, below any folders that only wrap them. A loose main
// stands for the whole entry, so the loose sources beside it are not counted.
std::vector<Part> parts_with_a_program(const std::vector<StudentFile>& sources,
                                       const std::string& entry) {
  fs::path top = sources.front().owner.within.parent_path();
  for (const StudentFile& file : sources) top = common_folder(top, file.owner.within.parent_path());
  const bool has_own_start = std::ranges::any_of(sources, [&](const StudentFile& file) {
    return is_named_as_entry(file.owner.within.lexically_relative(top));
  });
  std::vector<Part> parts;
  for (const StudentFile& file : starts_among(sources, entry)) {
    const fs::path path = file.owner.within.lexically_relative(top);
    const Part part{*path.begin(), !path.has_parent_path()};
    const bool is_nobodys = begins_with_one_of(part.name, words_for_a_projects_parts) ||
                            begins_with_one_of(part.name, words_for_teachers_files);
    if (is_nobodys || (has_own_start && part.is_loose)) continue;
    if (std::ranges::count(parts, part.name, &Part::name) == 0) parts.push_back(part);
  }
  return parts;
}

// A folder of late work is suspected even if it has one student, who must not be called "late".
std::optional<SuspectedClass> find_late_folder(
    const std::vector<std::vector<StudentFile>>& students) {
  std::set<std::string> names;
  for (const std::vector<StudentFile>& files : students) {
    if (!files.empty()) names.insert(files.front().owner.student);
  }
  for (const StudentFile& file : students | std::views::join) {
    const Attribution& owner = file.owner;
    if (file.language == nullptr || owner.is_named_by_site ||
        owner.within == owner.item.filename() || !begins_with_one_of(owner.item.filename(), "late"))
      continue;
    const fs::path part = *owner.within.begin();
    if (names.contains(part.stem()) ||
        (owner.within.has_parent_path() && !begins_with_one_of(part, words_for_a_projects_parts)))
      return SuspectedClass{owner.item, part.native() + " in it looks like a late student's"};
  }
  return std::nullopt;
}

}  // namespace

std::optional<SuspectedClass> find_suspected_class(
    const std::vector<std::vector<StudentFile>>& students, const StudentRules& rules) {
  std::map<fs::path, std::vector<Part>> suspects;
  // These count the students who have one program, and those of them who are more than one file.
  std::size_t ordinary = 0;
  std::size_t ordinary_folders = 0;
  std::map<std::string, std::size_t> users_of_name;
  for (const std::vector<StudentFile>& files : students) {
    const std::vector<StudentFile> sources = picked_sources(files, rules);
    if (sources.empty()) continue;
    const Attribution& owner = sources.front().owner;
    const std::vector<Part> parts =
        owner.is_named_by_site ? std::vector<Part>() : parts_with_a_program(sources, rules.entry);
    for (const Part& part : parts) ++users_of_name[part.name];
    if (parts.size() > 1) {
      suspects[owner.item] = parts;
    } else if (!begins_with_one_of(owner.item.filename(), words_for_teachers_files)) {
      ++ordinary;
      if (owner.within != owner.item.filename()) ++ordinary_folders;
    }
  }
  for (auto& [item, parts] : suspects) {
    const bool is_named_so =
        begins_with_one_of(item.filename(), words_for_a_class) ||
        (ordinary == 0 && begins_with_one_of(item.filename(), words_for_an_assignment));
    const auto users_of = [&](const Part& part) { return users_of_name[part.name]; };
    if (!is_named_so && (ordinary > 0 || users_of(std::ranges::max(parts, {}, users_of)) > 1)) {
      std::set<Words> families;
      std::erase_if(parts, [&](const Part& part) {
        return users_of(part) >= least_users_of_an_exercise ||
               !families.insert(family_of(part)).second;
      });
    }
    // A student may leave a few scripts lying about, but hardly more than there are classmates.
    const bool may_have_strays = !is_named_so && (ordinary_folders > 0 || students.size() == 1);
    const std::size_t most = may_have_strays ? std::max<std::size_t>(2, ordinary_folders) : 1;
    if (parts.size() > most || std::ranges::count(parts, false, &Part::is_loose) > 1) {
      return SuspectedClass{item, parts[0].name + " and " + parts[1].name + " each have a program"};
    }
  }
  return find_late_folder(students);
}

}  // namespace judge
