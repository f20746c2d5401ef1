#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <map>
#include <utility>
#include <vector>

#include "base/archive/library.h"
#include "base/archive/zip.h"
#include "base/error.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "base/unicode.h"

namespace judge {
namespace {

constexpr std::size_t unpack_block = 1 << 16;
constexpr std::ptrdiff_t deepest_entry = 64;

bool is_macos_metadata(const fs::path& name) {
  return std::ranges::any_of(name, [](const fs::path& part) {
    return part == "__MACOSX" || part == ".DS_Store" || part.native().starts_with("._");
  });
}

// A site that renames a repeated upload puts its mark before the last extension: hw.tar-1.gz.
bool is_tar_name(const fs::path& path) {
  return has_extension_among(path, ".tar .tgz .tbz2 .txz") ||
         (has_extension_among(path, ".gz .bz2 .xz") &&
          extension_of(path.stem()).starts_with(".tar"));
}

struct EntryFault {
  fs::path name;
  std::string cause;
};

void decode_names_as(const std::string& encoding, archive* reader) {
  if (encoding.empty() || LIBARCHIVE(read_set_format_option)(reader, "zip", "hdrcharset",
                                                             encoding.c_str()) == ARCHIVE_OK)
    return;
  throw InputError(fmt::format(
      "'{}' is not a known encoding; name one such as CP1252, CP866, CP932 or GBK", encoding));
}

// Some Windows programs separate folders with backslashes. In a double-byte code page, the same
// byte may be the second half of a character, and must then stay.
fs::path with_slashes(std::string name) {
  const bool is_decoded = is_valid_utf8(name);
  for (std::size_t i = 0; i < name.size(); ++i) {
    if (name[i] == '\\') name[i] = '/';
    const bool may_lead = !is_decoded && static_cast<unsigned char>(name[i]) > 0x80;
    if (may_lead) ++i;
  }
  return name;
}

// Unpacks one archive, which may be hostile. Links are made last, when every file and folder is in
// place, so that nothing is written through a link.
class Unpacker {
 public:
  Unpacker(const fs::path& zip, const fs::path& folder, const UnpackLimits& limits,
           LeftOut left_out)
      : zip_(zip),
        is_tar_(is_tar_name(zip)),
        file_(open_for_reading(zip)),
        folder_(fs::canonical(folder)),
        limits_(limits),
        left_out_(std::move(left_out)) {
    most_ = std::min(limits.total, Bytes{fs::file_size(zip) * limits.expansion});
  }

  void run(const std::string& encoding) {
    if (is_tar_) {
      LIBARCHIVE(read_support_format_tar)(reader_.get());
      LIBARCHIVE(read_support_filter_gzip)(reader_.get());
      LIBARCHIVE(read_support_filter_bzip2)(reader_.get());
      LIBARCHIVE(read_support_filter_xz)(reader_.get());
    } else {
      // The seekable reader goes by the central directory, so it notices a cut-off download.
      LIBARCHIVE(read_support_format_zip_seekable)(reader_.get());
      decode_names_as(encoding, reader_.get());
    }
    if (LIBARCHIVE(read_open_fd)(reader_.get(), file_.get(), unpack_block) != ARCHIVE_OK) {
      refuse(fmt::format("is not a {} archive, or only part of one; download or pack it again",
                         is_tar_ ? ".tar" : ".zip"));
    }
    while (archive_entry* const entry = next_entry()) {
      try {
        unpack(entry);
      } catch (const EntryFault& fault) {
        if (!unfinished_.empty()) ::unlink(std::exchange(unfinished_, {}).c_str());
        left_out_(fault.name, fault.cause);
      }
    }
    make_links();
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw InputError({zip_.string()}, cause);
  }

  [[noreturn]] void refuse(const fs::path& name, std::string_view cause) const {
    if (left_out_) throw EntryFault{name, std::string(cause)};
    refuse(fmt::format("the entry '{}' {}", printable_line(cut(name.native(), 200)), cause));
  }

  archive_entry* next_entry() {
    archive_entry* entry = nullptr;
    const int status = LIBARCHIVE(read_next_header)(reader_.get(), &entry);
    if (status == ARCHIVE_EOF) return nullptr;
    if (status < ARCHIVE_WARN) refuse("cannot be unpacked: " + last_error_of(reader_.get()));
    count_entry();
    // A compressed .tar must be decompressed even to skip an entry, so entries that are left out
    // count too.
    if (is_tar_) stated_.count += static_cast<std::uint64_t>(LIBARCHIVE(entry_size)(entry));
    if (stated_ > limits_.total) refuse_size(limits_.total);
    return entry;
  }

  [[noreturn]] void refuse_size(Bytes most) const {
    refuse(fmt::format("unpacks to more than {}; if you trust it, unpack it yourself",
                       format_bytes(most)));
  }

  void count_entry() {
    if (++entries_ > limits_.entries) {
      refuse(
          fmt::format("holds more than {} files and folders; if you trust it, unpack it yourself",
                      limits_.entries));
    }
  }

  fs::path name_of(archive_entry* entry) const {
    const char* const stored = LIBARCHIVE(entry_pathname)(entry);
    if (stored == nullptr) {
      refuse(fmt::format("number {}", entries_),
             "has a name that cannot be decoded; pack it again as UTF-8");
    }
    const fs::path name = with_slashes(stored);
    if (name.is_absolute() || std::find(name.begin(), name.end(), "..") != name.end()) {
      refuse(name, "leads out of the archive; pack it again from inside its folder");
    }
    if (std::distance(name.begin(), name.end()) > deepest_entry) refuse(name, "lies too deep");
    return name.lexically_normal();
  }

  void unpack(archive_entry* entry) {
    const fs::path name = name_of(entry);
    if (is_macos_metadata(name)) {
      if (left_out_ && name.has_filename()) left_out_(name, "");
      return;
    }
    if (LIBARCHIVE(entry_is_encrypted)(entry) != 0) {
      refuse(name, "needs a password; unpack the archive yourself");
    }
    const auto type = LIBARCHIVE(entry_filetype)(entry);
    if (type == AE_IFDIR || !name.has_filename()) return make_folders(name, false);
    make_folders(name.parent_path(), true);
    if (is_tar_ && (type != AE_IFREG || LIBARCHIVE(entry_hardlink)(entry) != nullptr)) {
      refuse(name, "is a link or a device; hand in the file itself");
    }
    if (type == AE_IFLNK) {
      if (left_out_) refuse(name, "is a link; hand in the file itself");
      const char* const target = LIBARCHIVE(entry_symlink)(entry);
      links_[name] = target == nullptr ? "" : target;
    } else {
      require_small(name, static_cast<std::uint64_t>(LIBARCHIVE(entry_size)(entry)));
      copy_content(name, (LIBARCHIVE(entry_perm)(entry) & 0100) != 0);
      // libarchive checks nothing of an entry whose packed size reads 0.
      if (std::cmp_not_equal(fs::file_size(folder_ / name), LIBARCHIVE(entry_size)(entry))) {
        refuse(name, "is damaged; download or pack the archive again");
      }
      unfinished_.clear();
    }
  }

  void require_small(const fs::path& name, std::uint64_t size) const {
    if (size > limits_.file.count) {
      refuse(name, "is larger than the limit of " + format_bytes(limits_.file));
    }
  }

  // Makes the folders of a path, and counts them against the limit on entries. `count_last` is
  // false for a folder's own entry, which next_entry() has already counted.
  void make_folders(const fs::path& name, bool count_last) {
    fs::path path = folder_;
    bool uncounted = count_last;
    for (const fs::path& part : name) {
      path /= part;
      if (::mkdir(path.c_str(), 0777) == 0) {
        if (std::exchange(uncounted, true)) count_entry();
      } else if (errno != EEXIST || !fs::is_directory(path)) {
        fail_to_make(name);
      }
    }
  }

  [[noreturn]] void fail_to_make(const fs::path& name) const {
    if (errno == EEXIST) refuse(name, "is there twice; pack the archive afresh");
    if (errno == ENAMETOOLONG) refuse(name, "has too long a name");
    throw_errno("unpack " + zip_.string());
  }

  void copy_content(const fs::path& name, bool executable) {
    const Fd file(::open((folder_ / name).c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                         executable ? 0777 : 0666));
    if (!file) fail_to_make(name);
    unfinished_ = folder_ / name;
    std::uint64_t size = 0;
    while (true) {
      throw_if_interrupted();
      const auto count = LIBARCHIVE(read_data)(reader_.get(), buffer_.data(), buffer_.size());
      if (count == 0) return;
      if (count < 0) refuse(name, "cannot be unpacked: " + last_error_of(reader_.get()));
      // The sizes that an archive states may lie, so the bytes are counted as they come.
      written_.count += static_cast<std::uint64_t>(count);
      if (written_ > most_) refuse_size(most_);
      require_small(name, size += static_cast<std::uint64_t>(count));
      write_all(file.get(), {buffer_.data(), static_cast<std::size_t>(count)}, name.native());
    }
  }

  bool leads_inside(const fs::path& name, const fs::path& target) const {
    std::error_code dangling;
    const fs::path end = fs::canonical(folder_ / name, dangling);
    return !dangling && target.is_relative() && is_within(end, folder_) &&
           is_within(folder_ / name.parent_path() / target, folder_);
  }

  // One link can change where another leads, so they are checked when all are there.
  void make_links() const {
    std::vector<fs::path> made;
    try {
      for (const auto& [name, target] : links_) {
        if (target.empty()) refuse(name, "is a link to nothing");
        if (::symlink(target.c_str(), (folder_ / name).c_str()) != 0) fail_to_make(name);
        made.push_back(folder_ / name);
      }
      for (const auto& [name, target] : links_) {
        if (leads_inside(name, target)) continue;
        refuse(name, "is a link to something that the archive does not hold; pack the file itself");
      }
    } catch (...) {
      for (const fs::path& link : made) ::unlink(link.c_str());
      throw;
    }
  }

  Utf8Locale locale_;
  fs::path zip_;
  bool is_tar_;
  Fd file_;
  fs::path folder_;
  UnpackLimits limits_;
  LeftOut left_out_;  // If this is empty, one bad entry refuses the whole archive.
  fs::path unfinished_;
  ArchiveHandle reader_{LIBARCHIVE(read_new)(), LIBARCHIVE(read_free)};
  std::vector<char> buffer_ = std::vector<char>(unpack_block);
  std::map<fs::path, fs::path> links_;
  Bytes most_;
  Bytes written_;
  Bytes stated_;
  std::size_t entries_ = 0;
};

}  // namespace

bool is_zip_file(const fs::path& path) { return extension_of(path) == ".zip" && is_file(path); }

bool is_archive_name(const fs::path& path) {
  return extension_of(path) == ".zip" || is_tar_name(path);
}

void unpack_zip(const fs::path& zip, const fs::path& folder, const UnpackLimits& limits) {
  unpack_leniently(zip, folder, limits, nullptr);
}

void unpack_leniently(const fs::path& zip, const fs::path& folder, const UnpackLimits& limits,
                      const LeftOut& left_out, const std::string& encoding) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error || !list_folder(folder).empty()) {
    throw JudgeError(fmt::format("cannot unpack into {}: {}", folder.string(),
                                 error ? error.message() : "it is not empty"));
  }
  Unpacker(zip, folder, limits, left_out).run(encoding);
}

void require_known_encoding(const std::string& encoding) {
  const Utf8Locale locale;
  const ArchiveHandle reader(LIBARCHIVE(read_new)(), LIBARCHIVE(read_free));
  LIBARCHIVE(read_support_format_zip_seekable)(reader.get());
  decode_names_as(encoding, reader.get());
}

}  // namespace judge
