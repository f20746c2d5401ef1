#include "classroom/students.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/unicode.h"
#include "classroom/export_owners.h"
#include "classroom/picked_program.h"
#include "classroom/suspected_class.h"
#include "classroom/uploads.h"
#include "compile/program_folder.h"

namespace judge {
namespace {

// Data files stop short of a program's limits on files and bytes, to leave room for the sources.
constexpr std::size_t most_data_files = 900;
constexpr Bytes most_data = mebibytes(56);

struct Student {
  std::string name;
  std::string path;  // This is the path of the student's first entry in the export.
  std::vector<StudentFile> files;
  std::vector<Ungraded> faults;
  bool has_packages = false;  // The student handed in a node_modules, which is not read.
  std::string site_page;      // Canvas makes this page when a student submits text or a link.
};

// Returns the class's folder as the user wrote it: the file's path without the file's name.
fs::path class_path(const HandIn& file) {
  fs::path path = file.path;
  for ([[maybe_unused]] const fs::path& part : fs::path(file.name)) path = path.parent_path();
  return path;
}

// A video or a data set beside the sources must not cost a student the grade, so the largest files
// are left out until the program is within its limits.
void leave_out_bulk(StudentProgram& program) {
  std::vector<StudentFile>& files = program.files;
  const auto bulk = [](const StudentFile& file) -> std::uintmax_t {
    return file.is_chosen || is_header(file.place) ? 0 : 1 + fs::file_size(file.found->file);
  };
  std::ranges::stable_sort(files, {}, bulk);
  std::size_t count = 0;
  Bytes total;
  const auto first = std::ranges::find_if(files, [&](const StudentFile& file) {
    total.count += bulk(file);
    return (++count > most_data_files || total > most_data) && bulk(file) > 0;
  });
  if (first == files.end()) return;
  program.notes.push_back("left out as too much for a program: " +
                          some_names({first, files.end()}));
  files.erase(first, files.end());
}

class StudentGatherer {
 public:
  StudentGatherer(Inventory& inventory, const StudentRules& rules, const Catalog& languages)
      : inventory_(inventory), rules_(rules), languages_(languages) {}

  void gather() {
    const std::vector<HandIn> files = std::exchange(inventory_.hand_ins, {});
    const ExportOwners owners = owners_of(files);
    for (const HandIn& file : files) sort_in(file, owners.of(file.name));
    std::erase_if(inventory_.passed_over, [&](const PassedOver& other) {
      const std::optional<Attribution> owner = owners.of(other.name);
      if (owner && owner->within.filename() == "node_modules")
        student_for(*owner).has_packages = true;
      if (!owner || !other.file.is_submission()) return false;
      student_for(*owner).faults.push_back(other.file);
      return true;
    });
    if (!rules_.site) refuse_suspected_class(owners.site());
    for (auto& [name, student] : students_) {
      throw_if_interrupted();
      hand_in(student);
    }
    refuse_to_pick_nothing();
    std::ranges::stable_sort(inventory_.hand_ins, natural_less, &HandIn::name);
  }

 private:
  ExportOwners owners_of(const std::vector<HandIn>& files) const {
    const HandIn& first = inventory_.starts.front();
    const fs::path folder = class_path({first.name, fs::absolute(first.path).lexically_normal()});
    ExportEntry tree{.name = (folder / "").parent_path().filename()};
    for (const HandIn& file : files) {
      if (file.file.empty()) {
        tree.add(file.name + "/", false);
      } else {
        // A source that was saved as ann.py.txt must not pass for the teacher's notes.
        tree.add(file.name, is_any_source(file.name) || is_any_source(fs::path(file.name).stem()));
      }
    }
    for (const PassedOver& other : inventory_.passed_over) {
      if (other.file.is_submission()) tree.add(other.name, is_any_source(other.name));
    }
    std::vector<fs::path> named;
    named.reserve(inventory_.starts.size());
    for (const HandIn& start : inventory_.starts) named.emplace_back(start.name);
    try {
      return {tree, named, rules_.site};
    } catch (const InputError& error) {
      const std::string place = class_path(first);
      throw InputError({place.empty() ? "." : place}, error.diagnostics().front().message);
    }
  }

  void refuse_suspected_class(Site site) const {
    std::vector<std::vector<StudentFile>> files;
    files.reserve(students_.size());
    for (const auto& [name, student] : students_) files.push_back(student.files);
    const std::optional<SuspectedClass> found = find_suspected_class(files, rules_);
    if (!found) return;
    throw InputError(
        {printable_line(path_of(found->item))},
        printable_line(fmt::format(
            "may hold several students, since {}. If it does, unpack it "
            "if need be and name the entries inside it; if it is one student's, pick the program "
            "with --files or --entry, or give --site {}",
            found->sign, name_of_site(site))));
  }

  // A slip in --files or --language would otherwise give the whole class 0.
  void refuse_to_pick_nothing() const {
    if (has_picked_a_source_ || students_.size() < 2) return;
    if (rules_.patterns.empty() && rules_.language == nullptr) return;
    for (const auto& [name, student] : students_) {
      const auto is_source = [&](const StudentFile& file) {
        return is_any_source(file.found->name);
      };
      if (std::ranges::none_of(student.files, is_source)) continue;
      throw InputError(printable_line(
          fmt::format("no student has a source to grade; check --files and --language. {} {}", name,
                      absence_of(student))));
    }
  }

  // Returns the path of an entry of the export, as the user would write it.
  std::string path_of(const fs::path& item) const {
    for (const HandIn& start : inventory_.starts) {
      if (start.name == item.native()) return start.path;
      if (!start.name.empty() && !is_within(item, start.name)) continue;
      const fs::path rest = item.lexically_relative(start.name);
      return start.path == "." ? rest : start.path / rest;
    }
    return item;
  }

  Student& student_for(const Attribution& owner) {
    Student& student = students_[owner.student];
    if (student.path.empty()) student = {owner.student, path_of(owner.item)};
    return student;
  }

  void sort_in(const HandIn& file, const std::optional<Attribution>& owner) {
    if (!owner) {
      const Ungraded stray{printable_line(file.path), "is not a source file",
                           Ungraded::Kind::stray};
      return inventory_.passed_over.push_back({file.name, stray});
    }
    Student& student = student_for(*owner);
    if (file.file.empty()) return;
    if (owner->within.empty()) {
      student.site_page = owner->item.filename();
      return;
    }
    if (has_extension_among(file.name, ".rar .7z")) {
      student.faults.push_back(
          {printable_line(file.path), "is an archive, but no .zip or .tar; unpack it"});
    }
    student.files.push_back({&file, *owner, language_of(owner->within)});
  }

  const Language* language_of(const fs::path& file) const {
    if (rules_.language == nullptr) return languages_.of_file(file);
    return is_source_in(*rules_.language, file) ? rules_.language : nullptr;
  }

  bool is_any_source(const fs::path& file) const {
    return languages_.of_file(file) != nullptr || language_of(file) != nullptr;
  }

  void hand_in(const Student& student) {
    StudentProgram program = program_among(student.files, rules_);
    std::set<std::string> languages;
    const StudentFiles sources = chosen_in(program.files);
    has_picked_a_source_ = has_picked_a_source_ || !sources.empty() || !program.doubt.empty();
    for (const StudentFile& file : sources) languages.insert(file.language->id);
    if (languages.size() > 1) {
      program.doubt = "has sources in several languages: " + some_names(sources) +
                      "; pick one with --language or --files";
    }

    if (student.has_packages)
      program.notes.push_back(
          fmt::format("is graded without node_modules, {}", unpicked_part_words));

    Words faults;
    for (const Ungraded& fault : student.faults) {
      faults.push_back(fs::path(fault.path).filename().native() + " " + fault.reason);
    }
    if (!program.doubt.empty()) faults.push_back(printable_line(program.doubt));
    HandIn item{.name = student.name, .path = student.path};
    try {
      if (!sources.empty() && program.doubt.empty()) item.file = stage(program);
    } catch (const fs::filesystem_error& error) {
      faults.push_back("has a file that cannot be read: " + error.code().message());
    }
    Owner owner{printable_line(student.name)};
    if (!item.file.empty()) {
      item.language = *languages.begin();
      item.entry = program.entry;
      item.has_own_folder = true;
      // A file that could not be read may have been meant to count, so it is still reported.
      for (const Ungraded& fault : student.faults) {
        if (fault.path != printable_line(student.path))
          inventory_.passed_over.push_back({item.name, fault});
      }
      if (!program.notes.empty()) {
        faults.insert(faults.begin(), printable_line(join(program.notes, "; ")));
      }
      owner.note = join(faults, "; ");
    } else if (faults.empty()) {
      owner.note = printable_line(absence_of(student));
    }
    inventory_.owners[printable_line(student.path)] = owner;
    if (item.file.empty() && !faults.empty()) {
      inventory_.passed_over.push_back(
          {item.name, {printable_line(student.path), join(faults, "; ")}});
    } else {
      inventory_.hand_ins.push_back(std::move(item));
    }
  }

  std::string absence_of(const Student& student) const {
    const std::string names = student.files.empty() ? student.site_page : some_names(student.files);
    if (names.empty()) return "handed in nothing";
    std::string wanted = rules_.language == nullptr ? "" : " in " + rules_.language->name;
    if (!rules_.patterns.empty()) wanted += " that matches " + join(rules_.patterns, " or ");
    return fmt::format("handed in no source{}, only {}", wanted, names);
  }

  fs::path stage(StudentProgram& program) {
    leave_out_bulk(program);
    fs::path folder = inventory_.temporary_folder() / fmt::format("student-{}", ++staged_);
    for (const StudentFile& file : program.files) {
      fs::create_directories((folder / file.place).parent_path());
      fs::copy_file(file.found->file, folder / file.place);
    }
    return folder;
  }

  Inventory& inventory_;
  const StudentRules& rules_;
  const Catalog& languages_;
  std::map<std::string, Student> students_;
  int staged_ = 0;
  bool has_picked_a_source_ = false;
};

}  // namespace

void gather_by_student(Inventory& inventory, const StudentRules& rules, const Catalog& languages) {
  StudentGatherer(inventory, rules, languages).gather();
}

}  // namespace judge
