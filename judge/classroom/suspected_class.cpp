#include "classroom/suspected_class.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"
#include "classroom/walk.h"
#include "compile/program_entry.h"
#include "compile/program_folder.h"

namespace judge {
namespace {

// These words only raise or settle a doubt. They never decide whose a file is.
constexpr std::string_view words_for_a_class =
    "class section students submissions subs handins uploads late";
constexpr std::string_view words_for_teachers_files =
    "starter template skeleton solution solutions reference model grader test tests";
constexpr std::string_view words_for_a_projects_parts =
    "src source lib include test tests build cmake bin out docs example examples scripts tools "
    "setup conftest init old new backup copy draft final first second starter";

std::string first_word_of(const std::string& name) {
  const auto start = std::ranges::find_if(name, is_letter);
  return to_lower(std::string(start, std::find_if_not(start, name.end(), is_letter)));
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
    if (compiles_sources_together(*file.language)) return true;
    if (!with_main.empty() && extension_of(name) == ".java") return true;
    return std::ranges::any_of(texts, [&](const auto& other) {
      return other.first.filename() != name && imports_source(other.second, file.owner.within);
    });
  });
  return sources;
}

// A student's parts are the entries that hold the sources, below any folders that only wrap them.
class SourceParts {
 public:
  explicit SourceParts(const std::vector<StudentFile>& sources)
      : top_(sources.front().owner.within.parent_path()) {
    for (const StudentFile& file : sources) {
      top_ = common_folder(top_, file.owner.within.parent_path());
    }
  }

  fs::path of(const StudentFile& file) const {
    return *file.owner.within.lexically_relative(top_).begin();
  }
  bool is_loose(const StudentFile& file) const { return file.owner.within.parent_path() == top_; }

 private:
  fs::path top_;
};

// One student's exercises and versions are named alike: p1 and p2, or hw.zip and hw_fixed.zip.
bool are_named_alike(const std::string& left, const std::string& right) {
  const auto is_a_persons_number = [](const std::string& name) {
    return std::ranges::count_if(name, is_digit) > 2 ||
           is_among(first_word_of(name), "s stu student user team group");
  };
  if (is_a_persons_number(left) && is_a_persons_number(right)) return false;
  return first_word_of(left) == first_word_of(right);
}

class SuspectedClassSearch {
 public:
  SuspectedClassSearch(const std::vector<std::vector<StudentFile>>& students,
                       const StudentRules& rules)
      : students_(students), rules_(rules) {
    for (const std::vector<StudentFile>& files : students) {
      for (const StudentFile& file : files) {
        for (const fs::path& part : file.owner.within) {
          students_by_name_[to_lower(part.stem().native())].insert(file.owner.student);
        }
      }
    }
    const std::size_t sections = std::ranges::count_if(
        students, [&](const std::vector<StudentFile>& files) { return is_like_a_section(files); });
    are_mostly_sections_ = sections > 1 && 2 * sections > students.size();
  }

  std::optional<SuspectedClass> in(const std::vector<StudentFile>& files) const {
    if (files.empty() || files.front().owner.is_named_by_site) return std::nullopt;
    const std::vector<StudentFile> sources = picked_sources(files, rules_);
    if (sources.size() < 2) return std::nullopt;
    const Attribution& owner = sources.front().owner;
    const std::map<std::string, bool> programs = programs_in(sources);
    const bool is_likely =
        is_placed_as_a_class(owner) || (are_mostly_sections_ && is_like_a_section(files));
    SuspectedClass found{owner.item};
    std::size_t folders = 0;
    for (const auto& [name, is_loose] : programs) {
      const bool is_version = !found.parts.empty() && are_named_alike(name, found.parts.back());
      if (!is_likely && (is_shared(name) || is_version)) continue;
      found.parts.push_back(name);
      if (!is_loose) ++folders;
    }
    // A student may well leave a few programs lying about, but hardly as many as there are
    // students.
    const std::size_t least =
        is_likely || lies_among_lone_files(owner) ? 2 : std::max<std::size_t>(3, students_.size());
    if (folders < 2 && found.parts.size() < least) return std::nullopt;
    return found;
  }

 private:
  // A name that other students use too is most likely an exercise's, not a person's.
  bool is_shared(const std::string& part) const {
    return students_by_name_.at(to_lower(fs::path(part).stem().native())).size() > 1;
  }

  // Sections may share a name, such as sam, but at least half of a section's names are its own.
  bool is_like_a_section(const std::vector<StudentFile>& files) const {
    if (files.empty() || files.front().owner.is_named_by_site) return false;
    const std::vector<StudentFile> sources = picked_sources(files, rules_);
    if (sources.size() < 2) return false;
    const std::map<std::string, bool> programs = programs_in(sources);
    std::size_t own = 0;
    std::size_t folders = 0;
    for (const auto& program : programs) {
      const auto is_alike = [&](const auto& other) {
        return other.first != program.first && are_named_alike(other.first, program.first);
      };
      if (!is_shared(program.first) && std::ranges::none_of(programs, is_alike)) ++own;
      if (!program.second) ++folders;
    }
    return (folders > 1 || programs.size() > 2) && 2 * own >= programs.size();
  }

  // Returns the parts in which a program starts, and whether each is a loose source.
  std::map<std::string, bool> programs_in(const std::vector<StudentFile>& sources) const {
    const SourceParts parts(sources);
    const bool has_own_start = std::ranges::any_of(sources, [&](const StudentFile& file) {
      return parts.is_loose(file) && is_named_as_entry(parts.of(file));
    });
    std::map<std::string, bool> programs;
    for (const StudentFile& file : starts_among(sources, rules_.entry)) {
      if (has_own_start && parts.is_loose(file)) continue;
      if (is_among(first_word_of(parts.of(file)), words_for_a_projects_parts)) continue;
      programs[parts.of(file)] = parts.is_loose(file);
    }
    return programs;
  }

  // Whether the entry is named as a class is, or has only the teacher's files beside it.
  bool is_placed_as_a_class(const Attribution& owner) const {
    const auto is_it_or_the_teachers = [&](const std::vector<StudentFile>& files) {
      return files.empty() || files.front().owner.student == owner.student ||
             is_among(first_word_of(files.front().owner.item.filename()), words_for_teachers_files);
    };
    const auto has_files = [](const std::vector<StudentFile>& files) { return !files.empty(); };
    return is_among(first_word_of(owner.item.filename()), words_for_a_class) ||
           (std::ranges::count_if(students_, has_files) > 1 &&
            std::ranges::all_of(students_, is_it_or_the_teachers));
  }

  // Where every other student is one file, each program in the one folder may be a student too.
  bool lies_among_lone_files(const Attribution& owner) const {
    const auto is_it_or_a_file = [&](const std::vector<StudentFile>& files) {
      return std::ranges::all_of(files, [&](const StudentFile& file) {
        return file.owner.student == owner.student ||
               file.owner.within == file.owner.item.filename();
      });
    };
    return students_.size() > 1 && std::ranges::all_of(students_, is_it_or_a_file);
  }

  const std::vector<std::vector<StudentFile>>& students_;
  const StudentRules& rules_;
  // This maps the name of a file or a folder to the students who use it.
  std::map<std::string, std::set<std::string>> students_by_name_;
  bool are_mostly_sections_ = false;
};

}  // namespace

std::optional<SuspectedClass> find_suspected_class(
    const std::vector<std::vector<StudentFile>>& students, const StudentRules& rules) {
  const SuspectedClassSearch search(students, rules);
  for (const std::vector<StudentFile>& files : students) {
    if (std::optional<SuspectedClass> found = search.in(files)) return found;
  }
  return std::nullopt;
}

}  // namespace judge
