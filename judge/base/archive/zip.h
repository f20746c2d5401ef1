#pragma once

// Unpacking .zip and .tar files that cannot be trusted, and writing .zip files.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

#include "base/files.h"
#include "base/units.h"

namespace judge {

struct UnpackLimits {
  Bytes total = mebibytes(8192);
  std::size_t entries = 100'000;  // files, folders and links
  // Test data often shrinks a thousandfold, which is the most that honest deflating can do.
  std::uint64_t expansion = 1100;  // The total size may be this many times the archive's.
  Bytes file{UINT64_MAX};
};

// Whether the path names a regular file that ends in ".zip".
bool is_zip_file(const fs::path& path);

// Whether the name is that of a .zip or of a .tar, which may be compressed.
bool is_archive_name(const fs::path& path);

// Unpacks into `folder`, which must be empty or absent. No name or link may lead out of it, and
// the Finder's own files are left out. Throws InputError for a broken, hostile or oversized
// archive; what was unpacked until then stays, so unpack into a TempDir.
void unpack_zip(const fs::path& zip, const fs::path& folder, const UnpackLimits& limits = {});

// Is called for each entry that was left out. The cause is empty for the macOS Finder's own files.
using LeftOut = std::function<void(const fs::path& name, const std::string& cause)>;

// Unpacks a .zip or a .tar of many people's files. A bad entry, and any link, is reported to
// `left_out` and does not stop the others. If `encoding` is not empty, it decodes the names in a
// .zip that are not marked as UTF-8.
void unpack_leniently(const fs::path& zip, const fs::path& folder, const UnpackLimits& limits,
                      const LeftOut& left_out, const std::string& encoding = "");

// Throws InputError if file names cannot be converted from this encoding.
void require_known_encoding(const std::string& encoding);

// Packs the content of `folder` at the top level of the archive. A link to a file is stored as that
// file. The bytes depend only on names, contents and executable bits. A failure leaves no `zip`
// behind.
void write_zip(const fs::path& folder, const fs::path& zip);

}  // namespace judge
