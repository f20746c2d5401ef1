#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "base/fd.h"
#include "base/files.h"

namespace judge {

// Bytes that may be too many to hold: in memory, or in a file that is read when they are needed.
class Blob {
 public:
  Blob() = default;
  explicit Blob(std::string bytes) : bytes_(std::move(bytes)) {}

  static Blob file(const fs::path& path);
  // Reads as clean_text() would have it, and ends in a newline unless it is empty.
  static Blob text_file(const fs::path& path);
  static Blob open_file(Fd fd);

  // The size before any cleaning of text.
  Bytes stored_size() const;

  // Empty unless made by file() or text_file().
  std::string path() const;

  std::string read_all() const { return head(std::string::npos); }
  std::string head(std::size_t most) const;
  void write_to(int fd, std::string_view what) const;

 private:
  friend class BlobReader;
  struct File;

  std::string bytes_;
  std::shared_ptr<const File> file_;
};

// Streams a Blob, which must outlive it. Throws InputError if its file cannot be opened.
class BlobReader {
 public:
  explicit BlobReader(const Blob& blob);

  // The next piece, valid until the next call; empty at the end.
  std::string_view next();

 private:
  std::string_view read_raw();
  std::string_view read_text();

  const Blob& blob_;
  Fd opened_;
  std::string buffer_;
  std::string cleaned_;
  std::uint64_t offset_ = 0;
  bool line_is_open_ = false;
};

// A file to be made somewhere.
struct NamedBlob {
  std::string name;  // a relative path
  Blob content;
};

}  // namespace judge
