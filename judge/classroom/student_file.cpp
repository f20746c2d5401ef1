#include "classroom/student_file.h"

#include "base/archive/zip.h"
#include "base/error.h"
#include "base/names.h"

namespace judge {

fs::path StudentFile::archive() const {
  fs::path above;
  for (const fs::path& part : owner.within.parent_path()) {
    if (is_archive_name(above /= part)) return above;
  }
  return {};
}

std::string StudentFile::text() const {
  try {
    return read_text_file(found->file, mebibytes(4));
  } catch (const InputError&) {
    return "";
  }
}

std::string text_of_source(const StudentFile& file) {
  return file.is_chosen || is_header(file.owner.within) ? file.text() : "";
}

std::string text_of_sources(const StudentFiles& files) {
  std::string text;
  for (const StudentFile& file : files) text += text_of_source(file) + "\n";
  return text;
}

std::string some_names(const std::vector<StudentFile>& files) {
  constexpr std::size_t most_named = 5;
  std::vector<std::string> names;
  names.reserve(files.size());
  for (const StudentFile& file : files) names.push_back(file.owner.within);
  return list_at_most(most_named, names);
}

}  // namespace judge
