#include "formats/folder_boundary.h"

#include "base/error.h"
#include "compile/reach.h"

namespace judge {
namespace {

fs::path real_path_of(const fs::path& path) {
  std::error_code error;
  fs::path real = fs::canonical(path, error);
  if (error == std::errc::no_such_file_or_directory) {
    throw InputError({path.string()}, fs::is_symlink(path, error)
                                          ? "is a link to nothing; mend it or remove it"
                                          : "no such file; check the name");
  }
  if (error) throw InputError({path.string()}, "cannot be read: " + error.message());
  return real;
}

}  // namespace

FolderBoundary::FolderBoundary(const fs::path& folder) : real_folder_(real_path_of(folder)) {}

void FolderBoundary::check(const fs::path& path) const {
  const fs::path real = real_path_of(path);
  if (!is_within(real, real_folder_)) {
    throw InputError({path.string()},
                     "leads out of the problem's folder, so it is not read; copy it in");
  }
  if (!fs::is_regular_file(real) && !fs::is_directory(real)) {
    throw InputError({path.string()}, "is not a regular file; remove it");
  }
}

void FolderBoundary::check_entry(const fs::path& path) const {
  std::error_code reported_by_check;
  if (!fs::is_regular_file(fs::symlink_status(path, reported_by_check))) check(path);
}

void FolderBoundary::check_program(const fs::path& path) const {
  if (!fs::is_symlink(path) || !leads_to_shared_source(path, real_folder_)) check_entry(path);
}

}  // namespace judge
