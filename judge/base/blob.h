#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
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
  static Blob text_file(const fs::path& path) { return file(path).as_text(); }
  static Blob open_file(Fd fd);

  // So many of the stored bytes, from `start`. The parts of an open file share its descriptor.
  Blob part(Bytes start, Bytes size) const;

  // Reads as clean_text() would have it. In a text that has no LF, each CR also becomes one.
  Blob as_text() const;
  // Ends in a newline unless it is empty. An answer is read so, but an input file never is.
  Blob with_last_newline() const;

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
  bool cleans_file_ = false;
  bool ends_file_with_newline_ = false;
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
  bool file_has_line_feed();

  const Blob& blob_;
  Fd opened_;
  std::string buffer_;
  std::string cleaned_;
  std::uint64_t offset_ = 0;
  bool line_is_open_ = false;
  std::optional<bool> has_line_feed_;
};

// A file to be made somewhere.
struct NamedBlob {
  std::string name;  // a relative path
  Blob content;
};

}  // namespace judge
