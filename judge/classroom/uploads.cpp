#include "classroom/uploads.h"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "base/error.h"
#include "base/names.h"
#include "base/text.h"
#include "classroom/picked_program.h"
#include "classroom/upload_order.h"
#include "classroom/walk.h"
#include "compile/program_entry.h"
#include "compile/program_folder.h"
#include "problem/path_pattern.h"

namespace judge {
namespace {

// An upload is the files of one archive, or all of a student's loose files.
using Upload = std::vector<StudentFile>;

// Only the uploaded file or archive can have a copy's mark, so the rest of the path stays as it is.
UnmarkedName unmarked(const StudentFile& file) {
  const std::string top = *file.owner.within.begin();
  UnmarkedName name = without_copy_marks(top, file.owner.is_from_canvas);
  const std::string rest = file.owner.within.native().substr(top.size());
  name.certain += rest;
  name.likely += rest;
  return name;
}

bool matches_at_any_depth(const std::string& pattern, const fs::path& file) {
  const std::string glob = substitute(to_lower(pattern), {{"**/", "*"}});
  const int flags = FNM_LEADING_DIR | (contains(pattern, "**") ? 0 : FNM_PATHNAME);
  for (std::string path = to_lower(file.native());; path.erase(0, path.find('/') + 1)) {
    if (matches_path(glob, path) || ::fnmatch(glob.c_str(), path.c_str(), flags) == 0) return true;
    if (!contains(path, "/")) return false;
  }
}

bool is_picked(const fs::path& path, const std::vector<std::string>& patterns) {
  return patterns.empty() || std::ranges::any_of(patterns, [&](const std::string& pattern) {
           std::string glob = fs::path(pattern).lexically_normal();
           if (glob.ends_with('/')) glob.pop_back();
           return matches_at_any_depth(glob, path);
         });
}

bool is_picked_as_named(const StudentFile& file, const std::vector<std::string>& patterns) {
  // An archive that bears the student's name says nothing of what is in it.
  if (file.archive() == file.owner.item.filename()) {
    return is_picked(file.owner.within.lexically_relative(file.archive()), patterns);
  }
  return is_picked(file.owner.within, patterns) || is_picked(unmarked(file).certain, patterns);
}

// `--files task.py` takes Canvas's task-1.py only if the student has no task.py.
void choose_sources(std::vector<StudentFile>& files, const std::vector<std::string>& patterns) {
  std::set<std::pair<std::string, bool>> taken;
  for (StudentFile& file : files) {
    file.is_chosen = file.language != nullptr && is_picked_as_named(file, patterns);
    if (file.is_chosen) taken.emplace(unmarked(file).likely, file.owner.is_late);
  }
  for (StudentFile& file : files) {
    const UnmarkedName name = unmarked(file);
    if (file.language != nullptr && name.likely != name.certain &&
        !taken.contains({name.likely, file.owner.is_late}) && is_picked(name.likely, patterns)) {
      file.is_chosen = true;
    }
  }
}

// Orders files by lateness, then the site's upload number, then the copy's number, then the name.
bool is_earlier(const StudentFile& left, const StudentFile& right) {
  const auto order = [](const StudentFile& file) {
    return std::tuple(file.owner.is_late, file.owner.upload, unmarked(file).copy);
  };
  if (order(left) != order(right)) return order(left) < order(right);
  return natural_less(left.found->name, right.found->name);
}

std::string upload_name(const StudentFile& file) {
  return file.archive().empty() ? file.owner.within : file.archive();
}

bool imports_from(const Upload& user, const Upload& other) {
  const std::string text = text_of_sources(user);
  return std::ranges::any_of(other, [&](const StudentFile& file) {
    return file.is_chosen && imports_source(text, file.place);
  });
}

bool has_file_named_as(const Upload& upload, const StudentFile& file) {
  return std::ranges::any_of(upload, [&](const StudentFile& other) {
    return other.place.filename() == file.place.filename();
  });
}

bool share_a_source(const Upload& left, const Upload& right) {
  return std::ranges::any_of(left, [&](const StudentFile& file) {
    return file.is_chosen && has_file_named_as(right, file);
  });
}

bool end_alike(const fs::path& left, const fs::path& right) {
  const std::string one = "/" + left.native();
  const std::string other = "/" + right.native();
  return one.ends_with(other) || other.ends_with(one);
}

UploadPlace place_of_archive(const StudentFile& file) {
  return {file.owner.upload, file.owner.item.parent_path(), file.archive()};
}

bool have_same_content(const StudentFile& left, const StudentFile& right) {
  constexpr Bytes most_compared = mebibytes(64);
  try {
    return read_file(left.found->file, most_compared) ==
           read_file(right.found->file, most_compared);
  } catch (const InputError&) {
    return false;
  }
}

bool are_same_files(const Upload& left, const Upload& right) {
  return std::ranges::equal(left, right, [](const StudentFile& one, const StudentFile& other) {
    return one.owner.within == other.owner.within && have_same_content(one, other);
  });
}

// Puts one student's uploads together as one program. It keeps the last copy of each loose file,
// drops uploads that hold only tests, and keeps the last archive of sources. It then lays what is
// left over one another. Each thing that it drops gets a note. Where it would have to guess, it
// sets `doubt`, and the student is listed as not graded.
class ProgramGatherer {
 public:
  explicit ProgramGatherer(const StudentRules& rules) : rules_(rules) {}

  StudentProgram gather(std::vector<StudentFile> files) {
    std::ranges::sort(files, is_earlier);
    choose_sources(files, rules_.patterns);
    if (std::ranges::none_of(files, &StudentFile::is_chosen)) return {};
    keep_one_export(files);
    if (!program_.doubt.empty()) return std::move(program_);
    note_later_work(files);
    all_text_ = text_of_sources(files);
    std::vector<Upload> uploads = uploads_of(files);
    place_loose_files(uploads.back());
    leave_out_tests(uploads);
    keep_last_archive(uploads);
    for (const Upload& upload : uploads) lay_over(upload);
    if (!rules_.patterns.empty()) complete_picked_program(program_, rules_.needs_main);
    std::erase_if(program_.files, [](const StudentFile& file) {
      return file.language != nullptr && !file.is_chosen;
    });
    for (const StudentFile& file : program_.files) {
      if (rivals_.contains(file.place)) doubt_the_order(rivals_.at(file.place), file.owner.within);
    }
    return std::move(program_);
  }

 private:
  void note_last_of(std::size_t count, const StudentFile& last) {
    if (count < 2) return;
    program_.notes.push_back(
        fmt::format("the last of {} uploads counts: {}", count, upload_name(last)));
  }

  void doubt_the_order(const std::string& one, const std::string& other) {
    program_.doubt = fmt::format(
        "handed in {} and {}, and nothing says which is the later; remove one, or pick with "
        "--files",
        one, other);
  }

  // A student may be in several exports. Only Canvas's numbers say which has the later work, so
  // what they do not tell apart must be the same in each, and is then kept once.
  void keep_one_export(std::vector<StudentFile>& files) {
    std::map<std::uint64_t, std::map<fs::path, Upload>> exports_by_upload;
    for (const StudentFile& file : files) {
      exports_by_upload[file.owner.upload][file.owner.item.parent_path()].push_back(file);
    }
    for (const auto& [number, exports] : exports_by_upload) {
      const Upload& first = exports.begin()->second;
      for (auto other = std::next(exports.begin()); other != exports.end(); ++other) {
        if (are_same_files(first, other->second)) continue;
        program_.doubt = fmt::format(
            "has different work in {} and {}, and nothing says which is the later; remove one",
            first.front().owner.item.native(), other->second.front().owner.item.native());
      }
    }
    std::erase_if(files, [&](const StudentFile& file) {
      return file.owner.item.parent_path() !=
             exports_by_upload.at(file.owner.upload).begin()->first;
    });
  }

  // A later export may hold this problem's work under a name that --files does not match.
  void note_later_work(const std::vector<StudentFile>& files) {
    const Upload chosen = chosen_in(files);
    if (chosen.empty()) return;
    const Attribution& last = chosen.back().owner;
    const Upload later = those_among(files, [&](const StudentFile& file) {
      const bool is_handed_in_apart = file.owner.is_late != last.is_late ||
                                      file.owner.item.parent_path() != last.item.parent_path();
      return file.language != nullptr && file.owner.upload > last.upload && is_handed_in_apart;
    });
    if (later.empty()) return;
    program_.notes.push_back("a later upload does not match --files: " + some_names(later));
  }

  // Returns the archives in order, and then the loose files.
  static std::vector<Upload> uploads_of(std::vector<StudentFile>& files) {
    std::vector<Upload> uploads;
    std::map<fs::path, std::size_t> numbers;
    Upload loose;
    for (StudentFile& file : files) {
      if (file.archive().empty()) {
        loose.push_back(file);
        continue;
      }
      file.place = file.owner.within.lexically_relative(file.archive());
      const auto [number, is_new] =
          numbers.try_emplace(file.owner.item / file.archive(), uploads.size());
      if (is_new) uploads.emplace_back();
      uploads[number->second].push_back(file);
    }
    uploads.push_back(loose);
    return uploads;
  }

  // Whether --entry or a source names the file with its mark, which is then part of its real name.
  bool is_spelled_out(const StudentFile& file) const {
    const fs::path& name = file.owner.within;
    if (name == unmarked(file).likely) return false;
    const std::string top = *name.begin();
    // JavaScript may leave out the extension, as in require("./part-1").
    return fs::path(rules_.entry).filename() == name.filename() ||
           contains(all_text_, "/" + fs::path(top).stem().native()) ||
           contains(all_text_, "\"" + top) || contains(all_text_, "'" + top);
  }

  // Keeps the last copy of each file. Canvas's export has no history, so task-1.py and task-2.py
  // are two files, unless they are from two exports and one of them is late.
  void place_loose_files(Upload& loose) {
    std::map<std::string, Upload> alike;
    for (const StudentFile& file : loose) alike[unmarked(file).likely].push_back(file);
    loose.clear();
    for (auto& [likely, files] : alike) {
      if (!chosen_in(files).empty()) files = chosen_in(files);
      const bool keeps_marks =
          std::ranges::any_of(files, [&](const StudentFile& file) { return is_spelled_out(file); });
      const bool has_late_copy = files.front().owner.is_late != files.back().owner.is_late;
      std::map<std::string, Upload> copies;
      for (const StudentFile& file : files) {
        const std::string name = keeps_marks ? file.owner.within.native() : unmarked(file).certain;
        copies[has_late_copy && !keeps_marks ? likely : name].push_back(file);
      }
      for (const auto& [name, versions] : copies) {
        StudentFile& last = loose.emplace_back(versions.back());
        last.place = copies.size() > 1 || keeps_marks ? name : likely;
        if (last.is_chosen || last.language == nullptr) note_last_of(versions.size(), last);
      }
      const bool may_be_copies =
          copies.contains(likely) || !is_picked_as_named(files.front(), rules_.patterns);
      if (copies.size() > 1 && files.front().is_chosen && may_be_copies && !keeps_marks) {
        program_.doubt = fmt::format(
            "handed in {}, which may be copies of one file; pick with --files", some_names(files));
      }
    }
  }

  // An upload of tests alone must not take the place of the program that it tests.
  void leave_out_tests(std::vector<Upload>& uploads) {
    const auto has_program = [](const Upload& upload) {
      return !std::ranges::all_of(chosen_in(upload), is_named_as_test, &StudentFile::place);
    };
    if (std::ranges::none_of(uploads, has_program) || !rules_.entry.empty()) return;
    for (Upload& upload : uploads) {
      const auto needs_it = [&](const Upload& other) {
        return has_program(other) && imports_from(other, upload);
      };
      if (has_program(upload) || chosen_in(upload).empty() ||
          std::ranges::any_of(uploads, needs_it))
        continue;
      program_.notes.push_back("left out as tests: " + some_names(chosen_in(upload)));
      for (StudentFile& file : upload) file.is_chosen = false;
    }
  }

  // A later archive of sources replaces an earlier one, unless one needs the other. An archive
  // with no source holds data. One with only other sources is for another problem, unless the
  // program imports a module that no other upload has.
  void keep_last_archive(std::vector<Upload>& uploads) {
    std::vector<Upload> kept{uploads.back()};
    Upload last;
    std::size_t replaced = 0;
    const auto is_source = [](const StudentFile& file) { return file.language != nullptr; };
    const auto is_needed = [&](const StudentFile& file) {
      const auto has_it = [&](const Upload& upload) { return has_file_named_as(upload, file); };
      return is_source(file) && imports_source(all_text_, file.place) &&
             std::ranges::count_if(uploads, has_it) == 1;
    };
    for (auto upload = std::next(uploads.rbegin()); upload != uploads.rend(); ++upload) {
      if (chosen_in(*upload).empty()) {
        if (std::ranges::none_of(*upload, is_source) || std::ranges::any_of(*upload, is_needed))
          kept.push_back(*upload);
      } else if (last.empty() || (!share_a_source(*upload, last) &&
                                  (imports_from(*upload, last) || imports_from(last, *upload)))) {
        std::ranges::copy(*upload, std::back_inserter(last));
        kept.push_back(*upload);
      } else {
        ++replaced;
        if (!is_surely_earlier(place_of_archive(upload->front()), place_of_archive(last.front())))
          doubt_the_order(upload_name(upload->front()), upload_name(last.front()));
      }
    }
    if (!last.empty()) note_last_of(replaced + 1, last.front());
    // The uploads with sources go first, so that data files are placed beside those.
    std::ranges::reverse(kept);
    std::ranges::stable_partition(kept,
                                  [](const Upload& each) { return !chosen_in(each).empty(); });
    uploads = std::move(kept);
  }

  // Adds an upload to the program. A file meets its namesake where one's path ends with the
  // other's, as with a.py and hw/a.py. A new file goes into the folder that wraps the others,
  // unless a source imports that folder by name.
  void lay_over(const Upload& upload) {
    Upload& files = program_.files;
    if (files.empty()) {
      files = upload;
      return;
    }
    bool belongs = !rules_.entry.empty() || chosen_in(upload).empty() ||
                   imports_from(upload, files) || imports_from(files, upload);
    const fs::path wrapper = wrapper_for(upload);
    std::map<fs::path, std::vector<fs::path>> places;  // The key is the file's name.
    for (const StudentFile& file : files) places[file.place.filename()].push_back(file.place);
    for (StudentFile file : upload) {
      const std::vector<fs::path>& namesakes = places[file.place.filename()];
      if (namesakes.size() == 1 && end_alike(namesakes.front(), file.place)) {
        file.place = namesakes.front();
      } else if (!is_within(file.place, wrapper)) {
        file.place = wrapper / file.place;
      }
      const auto old = std::ranges::find(files, file.place, &StudentFile::place);
      if (old == files.end()) {
        files.push_back(file);
      } else {
        belongs = belongs || (file.is_chosen && old->is_chosen);
        keep_one(*old, file);
      }
    }
    if (belongs) return;
    program_.doubt =
        fmt::format("handed in {} and, beside it, {}; pick the program with --files or --entry",
                    upload_name(files.front()), some_names(chosen_in(upload)));
  }

  // Of two files for one place, the one that --files picks counts, or else the one that Canvas says
  // is later. Without either, they are rivals unless they are the same. Two versions of a report
  // cannot change a grade, so those never are.
  void keep_one(StudentFile& kept, const StudentFile& other) {
    const auto rank = [&](const StudentFile& file) {
      return std::tuple(file.is_chosen, is_picked_as_named(file, rules_.patterns),
                        file.owner.upload);
    };
    const bool is_tie = rank(kept) == rank(other);
    const bool differ = !have_same_content(kept, other);
    if (rank(kept) < rank(other)) kept = other;
    if (!differ || has_extension_among(kept.place, ".md .pdf .doc .docx .odt")) return;
    if (is_tie) {
      rivals_[kept.place] = other.owner.within;
    } else if (kept.is_chosen || kept.language == nullptr) {
      program_.notes.push_back("of two that differ, this counts: " + kept.owner.within.native());
    }
  }

  fs::path wrapper_for(const Upload& upload) const {
    fs::path wrapper = program_.files.front().place.parent_path();
    for (const StudentFile& file : program_.files) {
      wrapper = common_folder(wrapper, file.place.parent_path());
    }
    return wrapper.empty() || imports_source(text_of_sources(upload), wrapper) ? fs::path()
                                                                               : wrapper;
  }

  const StudentRules& rules_;
  std::string all_text_;  // This joins the text of the chosen sources and the headers.
  // This names a second, different file for a place. It matters only if the program uses the place.
  std::map<fs::path, std::string> rivals_;
  StudentProgram program_;
};

}  // namespace

std::vector<StudentFile> picked_sources(std::vector<StudentFile> files, const StudentRules& rules) {
  choose_sources(files, rules.patterns);
  return chosen_in(files);
}

StudentProgram program_among(std::vector<StudentFile> files, const StudentRules& rules) {
  return ProgramGatherer(rules).gather(std::move(files));
}

}  // namespace judge
