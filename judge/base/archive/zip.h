#pragma once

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
  std::uint64_t expansion = 1100;  // the total over the archive's own size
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

// Told of an entry that was left out. There is no cause for the Finder's own files.
using LeftOut = std::function<void(const fs::path& name, const std::string& cause)>;

// The same for a .zip or a .tar of many people's files: an entry at fault costs only itself, and so
// does every link. `encoding`, if not empty, is that of a .zip's names that are not marked as
// UTF-8.
void unpack_leniently(const fs::path& zip, const fs::path& folder, const UnpackLimits& limits,
                      const LeftOut& left_out, const std::string& encoding = "");

// Throws InputError if names cannot be converted from it.
void require_known_encoding(const std::string& encoding);

// Writes what `folder` holds, with no folder around it, and stores a link to a file as that file.
// The bytes depend only on the names, the contents and who may execute. On failure, no `zip` is
// left.
void write_zip(const fs::path& folder, const fs::path& zip);

}  // namespace judge
