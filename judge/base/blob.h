#pragma once

// Test data and outputs can be hundreds of megabytes, so the judge passes them around as Blobs and
// streams them with a BlobReader.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/fd.h"
#include "base/files.h"

namespace judge {

// A sequence of bytes that lies in memory, or in a file that is read only when it is needed.
class Blob {
 public:
  Blob() = default;
  explicit Blob(std::string bytes) : bytes_(std::move(bytes)) {}

  static Blob file(const fs::path& path);
  static Blob text_file(const fs::path& path) { return file(path).as_text(); }
  static Blob open_file(Fd fd);
  // Stands for bytes that are costly to get, and whose size and digest_of_bytes() are known.
  // `fetch` is called before each reading, from any thread, and must return a Blob that is an open
  // file.
  static Blob deferred(Bytes size, std::string digest, std::function<Blob()> fetch);

  // Returns `size` stored bytes from `start` on. The parts of an open file share its descriptor.
  Blob part(Bytes start, Bytes size) const;

  // Returns a Blob that reads as clean_text() would give it. If the text has no LF at all, each CR
  // also becomes an LF.
  Blob as_text() const;
  // Returns a Blob that ends in a newline, unless it is empty. Answers are read this way, but input
  // files never are.
  Blob with_last_newline() const;

  // Returns the size as stored, before any cleaning of text.
  Bytes stored_size() const;

  // The digest is empty unless the Blob reads as just the bytes that deferred() was told of.
  std::string known_digest() const;
  // Gets deferred bytes now, so that no run has to wait for them.
  void fetch() const;

  // The path is empty unless the Blob was made by file() or text_file().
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

  // Returns the next piece, which is valid until the next call. An empty piece means the end.
  std::string_view next();

 private:
  std::string_view read_raw();
  std::string_view read_text();
  bool file_has_line_feed();

  const Blob& blob_;
  std::shared_ptr<const Blob::File> file_;  // the blob's own, or the one that it fetched
  Fd opened_;
  std::string buffer_;
  std::string cleaned_;
  std::uint64_t offset_ = 0;
  bool line_is_open_ = false;
  std::optional<bool> has_line_feed_;
};

// A file that is still to be written, in a folder that the receiver chooses.
struct NamedBlob {
  std::string name;  // a relative path
  Blob content;
};

}  // namespace judge
