#include <fmt/format.h>
#include <unistd.h>

#include <vector>

#include "base/archive/library.h"
#include "base/archive/zip.h"
#include "base/blob.h"
#include "base/error.h"
#include "base/interrupt.h"

namespace judge {
namespace {

// Each folder comes before what it holds.
void list_tree(const fs::path& folder, std::vector<fs::path>& paths) {
  for (const fs::path& path : list_folder(folder)) {
    paths.push_back(path);
    if (fs::is_directory(fs::symlink_status(path))) {
      list_tree(path, paths);
    } else if (!fs::is_regular_file(path)) {
      throw InputError({path.string()}, "cannot go into a .zip: it is not a file or a link to one");
    }
  }
}

class Packer {
 public:
  explicit Packer(const fs::path& zip) : zip_(zip), file_(create_file(zip)) {
    check(LIBARCHIVE(write_set_format_zip)(writer_.get()));
    check(LIBARCHIVE(write_set_bytes_in_last_block)(writer_.get(), 1));
    check(LIBARCHIVE(write_open_fd)(writer_.get(), file_.get()));
  }

  // An entry gets no time and no owner, so that packing twice writes the same bytes.
  void add(const fs::path& path, const fs::path& name) {
    const fs::file_status status = fs::status(path);
    const bool is_folder = fs::is_directory(status);
    const bool executable = (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(LIBARCHIVE(entry_new)(),
                                                                         LIBARCHIVE(entry_free));
    LIBARCHIVE(entry_set_pathname)(entry.get(), name.c_str());
    LIBARCHIVE(entry_set_filetype)(entry.get(), is_folder ? AE_IFDIR : AE_IFREG);
    LIBARCHIVE(entry_set_perm)(entry.get(), executable ? 0755 : 0644);
    const auto size = static_cast<la_int64_t>(is_folder ? 0 : fs::file_size(path));
    LIBARCHIVE(entry_set_size)(entry.get(), size);
    check(LIBARCHIVE(write_header)(writer_.get(), entry.get()));
    if (!is_folder) add_content(Blob::file(path));
  }

  void finish() { check(LIBARCHIVE(write_close)(writer_.get())); }

 private:
  void add_content(const Blob& content) {
    BlobReader reader(content);
    for (std::string_view piece = reader.next(); !piece.empty(); piece = reader.next()) {
      throw_if_interrupted();
      check(LIBARCHIVE(write_data)(writer_.get(), piece.data(), piece.size()));
    }
  }

  void check(la_ssize_t status) const {
    if (status >= ARCHIVE_OK) return;
    throw JudgeError(
        fmt::format("cannot write {}: {}", zip_.string(), last_error_of(writer_.get())));
  }

  Utf8Locale locale_;
  fs::path zip_;
  Fd file_;
  ArchiveHandle writer_{LIBARCHIVE(write_new)(), LIBARCHIVE(write_free)};
};

}  // namespace

void write_zip(const fs::path& folder, const fs::path& zip) {
  std::vector<fs::path> paths;
  list_tree(folder, paths);
  try {
    Packer packer(zip);
    for (const fs::path& path : paths) packer.add(path, path.lexically_relative(folder));
    packer.finish();
  } catch (...) {
    if (fs::is_regular_file(zip)) ::unlink(zip.c_str());
    throw;
  }
}

}  // namespace judge
