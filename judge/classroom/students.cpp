#include "classroom/students.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/interrupt.h"
#include "base/unicode.h"
#include "classroom/strays.h"
#include "classroom/uploads.h"
#include "compile/program_folder.h"

namespace judge {
namespace {

struct Student {
  std::string name;
  std::string path;  // of the first thing that is theirs
  std::vector<StudentFile> files;
  std::vector<Ungraded> faults;
};

// What lies around the students: a zipped folder, or the one that GitHub Classroom makes.
fs::path wrapper_of(const std::vector<HandIn>& files) {
  if (files.empty()) return {};
  const fs::path top = *fs::path(files.front().name).begin();
  const auto is_inside = [&](const HandIn& file) {
    const fs::path within = fs::path(file.name).lexically_relative(top);
    return file.name.starts_with(top.native() + "/") && !is_named_as_entry(within);
  };
  const std::string& path = files.front().path;
  const bool is_zipped = path.ends_with(".zip/" + files.front().name);
  const bool may_wrap =
      (is_zipped && !contains(top.native(), "_assignsubmission_") && extension_of(top) != ".zip") ||
      top.native().ends_with("-submissions");
  return may_wrap && std::ranges::all_of(files, is_inside) ? top : fs::path();
}

std::string some_names(const std::vector<StudentFile>& files) {
  constexpr std::size_t most_named = 5;
  Words names;
  for (const StudentFile& file : files) names.push_back(file.owner.within);
  std::erase(names, "");
  if (names.size() > most_named) {
    names.resize(most_named);
    names.emplace_back("more");
  }
  return join(names, ", ");
}

class StudentGatherer {
 public:
  StudentGatherer(Roster& roster, const StudentRules& rules, const Catalog& languages)
      : roster_(roster), rules_(rules), languages_(languages) {}

  void gather() {
    std::vector<HandIn> files = std::exchange(roster_.hand_ins, {});
    std::ranges::move(std::exchange(roster_.other_files, {}), std::back_inserter(files));
    std::ranges::stable_sort(files, natural_less, &HandIn::name);
    wrapper_ = wrapper_of(files);
    for (const HandIn& file : files) sort_in(file);
    std::erase_if(roster_.passed_over, [&](const PassedOver& other) {
      if (!other.file.is_submission()) return false;
      const HandIn item{other.name, other.file.path};
      student_for(item, owner_of(item)).faults.push_back(other.file);
      return true;
    });
    std::map<std::string, int> namesakes;
    for (const auto& [key, student] : students_) ++namesakes[student.name];
    for (auto& [key, student] : students_) {
      throw_if_interrupted();
      if (namesakes[student.name] > 1 && !key.second.empty())
        student.name += " (" + key.second + ")";
      hand_in(student);
    }
    std::ranges::stable_sort(roster_.hand_ins, natural_less, &HandIn::name);
  }

 private:
  fs::path in_class(const HandIn& file) const {
    const fs::path name = file.name;
    const bool is_wrapped = !wrapper_.empty() && file.name.starts_with(wrapper_.native() + "/");
    return is_wrapped ? name.lexically_relative(wrapper_) : name;
  }

  // The user's path for the class's folder.
  fs::path class_path(const HandIn& file) const {
    fs::path path = file.path;
    for ([[maybe_unused]] const fs::path& part : in_class(file)) path = path.parent_path();
    return path;
  }

  Attribution owner_of(const HandIn& file) const {
    fs::path folder = fs::absolute(class_path(file) / ".").lexically_normal().parent_path();
    if (extension_of(folder) == ".zip") folder.replace_extension();
    return attribute(in_class(file), folder.filename());
  }

  Student& student_for(const HandIn& file, const Attribution& owner) {
    const Student first{owner.student, class_path(file) / owner.item};
    return students_.try_emplace({owner.student, owner.id}, first).first->second;
  }

  void sort_in(const HandIn& file) {
    // A folder with nothing in it has no file to say whose it is.
    const bool is_empty = file.file.empty();
    const bool is_folder = is_empty && extension_of(file.name) != ".zip";
    Attribution owner = owner_of(is_folder ? HandIn{file.name + "/.", file.path + "/."} : file);
    if (is_empty) owner.within.clear();
    if (owner.within == in_class(file) && !owner.within.has_parent_path() &&
        is_paperwork(file.name)) {
      const Ungraded stray{printable_line(file.path), "is not a source file",
                           Ungraded::Kind::stray};
      return roster_.passed_over.push_back({file.name, stray});
    }
    Student& student = student_for(file, owner);
    if (has_extension_among(file.name, ".rar .7z .tar .gz .tgz .bz2 .xz")) {
      student.faults.push_back(
          {printable_line(file.path), "is an archive, and no .zip; unpack it"});
    }
    StudentFile& added = student.files.emplace_back(StudentFile{&file, owner});
    added.is_chosen = language_of(added) != nullptr && added.matches(rules_.patterns);
  }

  const Language* language_of(const StudentFile& file) const {
    if (rules_.language == nullptr) return languages_.of_file(file.owner.within);
    return is_source_in(*rules_.language, file.owner.within) ? rules_.language : nullptr;
  }

  void hand_in(Student& student) {
    Owner owner{printable_line(student.name), printable_line(keep_last_uploads(student.files))};
    std::set<std::string> languages;
    std::vector<StudentFile> sources;
    std::ranges::copy_if(student.files, std::back_inserter(sources), &StudentFile::is_chosen);
    for (const StudentFile& file : sources) languages.insert(language_of(file)->id);

    Words faults;
    for (const Ungraded& fault : student.faults) {
      faults.push_back(fs::path(fault.path).filename().native() + " " + fault.reason);
    }
    if (languages.size() > 1) {
      faults.push_back(printable_line("has sources in several languages: " + some_names(sources) +
                                      "; pick one with --language or --files"));
    }
    HandIn item{.name = student.name, .path = student.path};
    try {
      if (languages.size() == 1) item.file = stage(student.files);
    } catch (const fs::filesystem_error& error) {
      faults.push_back("has a file that cannot be read: " + error.code().message());
    }
    if (!item.file.empty()) {
      item.language = *languages.begin();
      item.has_own_folder = true;
      // What could not be read may have been meant to count.
      for (const Ungraded& fault : student.faults) {
        if (fault.path != printable_line(student.path))
          roster_.passed_over.push_back({item.name, fault});
      }
      if (!owner.note.empty()) faults.insert(faults.begin(), owner.note);
      owner.note = join(faults, "; ");
    } else if (faults.empty()) {
      owner.note = printable_line(absence_of(student));
    }
    roster_.owners[printable_line(student.path)] = owner;
    if (item.file.empty() && !faults.empty()) {
      roster_.passed_over.push_back(
          {item.name, {printable_line(student.path), join(faults, "; ")}});
    } else {
      roster_.hand_ins.push_back(std::move(item));
    }
  }

  std::string absence_of(const Student& student) const {
    const std::string names = some_names(student.files);
    if (names.empty()) return "handed in nothing";
    if (rules_.patterns.empty()) return "handed in no source, only " + names;
    return fmt::format("handed in no source that matches {}, only {}",
                       join(rules_.patterns, " or "), names);
  }

  // Headers and package.json come along, so a pattern need only name the sources.
  fs::path stage(const std::vector<StudentFile>& files) {
    fs::path folder = roster_.temporary_folder() / fmt::format("student-{}", ++staged_);
    for (const StudentFile& file : files) {
      const fs::path place = file.place();
      if (!file.is_chosen && !is_header(place) && place.filename() != "package.json") continue;
      fs::create_directories((folder / place).parent_path());
      fs::copy_file(file.found->file, folder / place);
    }
    return folder;
  }

  Roster& roster_;
  const StudentRules& rules_;
  const Catalog& languages_;
  fs::path wrapper_;
  std::map<std::pair<std::string, std::string>, Student> students_;  // by name and id
  int staged_ = 0;
};

}  // namespace

void gather_by_student(Roster& roster, const StudentRules& rules, const Catalog& languages) {
  StudentGatherer(roster, rules, languages).gather();
}

}  // namespace judge
