#include "base/blob.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/unicode.h"

namespace judge {

struct Blob::File {
  std::string path;
  std::shared_ptr<const Fd> fd;
  Bytes start;
  std::optional<Bytes> size;  // If this is unset, the part runs to the end of the file.
  std::string digest;
  std::function<Blob()> fetch;
};

Blob Blob::file(const fs::path& path) {
  Blob blob;
  blob.file_ = std::make_shared<File>(File{.path = path});
  return blob;
}

Blob Blob::open_file(Fd fd) {
  Blob blob;
  blob.file_ = std::make_shared<File>(File{.fd = std::make_shared<Fd>(std::move(fd))});
  return blob;
}

Blob Blob::deferred(Bytes size, std::string digest, std::function<Blob()> fetch) {
  Blob blob;
  blob.file_ = std::make_shared<File>(
      File{.size = size, .digest = std::move(digest), .fetch = std::move(fetch)});
  return blob;
}

std::string Blob::known_digest() const {
  return file_ && !cleans_file_ && !ends_file_with_newline_ ? file_->digest : "";
}

void Blob::fetch() const {
  if (file_ && file_->fetch) file_->fetch();
}

Blob Blob::part(Bytes start, Bytes size) const {
  if (!file_) return Blob(bytes_.substr(start.count, size.count));
  const std::shared_ptr<const File> whole = file_->fetch ? file_->fetch().file_ : file_;
  Blob blob = *this;
  blob.file_ = std::make_shared<File>(File{whole->path, whole->fd, whole->start + start, size});
  return blob;
}

Blob Blob::as_text() const {
  if (!file_) {
    std::string text = clean_text(bytes_);
    if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
    return Blob(std::move(text));
  }
  Blob text = *this;
  text.cleans_file_ = true;
  return text;
}

Blob Blob::with_last_newline() const {
  Blob ended = *this;
  ended.ends_file_with_newline_ = true;
  if (!bytes_.empty() && !bytes_.ends_with('\n')) ended.bytes_ += '\n';
  return ended;
}

Bytes Blob::stored_size() const {
  if (!file_) return {bytes_.size()};
  if (file_->size) return *file_->size;
  struct stat status{};
  if ((file_->fd ? fstat(file_->fd->get(), &status) : stat(file_->path.c_str(), &status)) != 0) {
    throw InputError({file_->path}, "cannot be read: " + errno_text());
  }
  return {static_cast<std::uint64_t>(status.st_size)};
}

std::string Blob::path() const { return file_ ? file_->path : ""; }

std::string Blob::head(std::size_t most) const {
  std::string bytes;
  BlobReader reader(*this);
  while (bytes.size() < most) {
    const std::string_view piece = reader.next();
    if (piece.empty()) break;
    bytes += piece.substr(0, most - bytes.size());
  }
  return bytes;
}

void Blob::write_to(int fd, std::string_view what) const {
  BlobReader reader(*this);
  for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) {
    write_all(fd, piece, what);
  }
}

BlobReader::BlobReader(const Blob& blob) : blob_(blob), file_(blob.file_) {
  if (!file_) return;
  if (file_->fetch) file_ = file_->fetch().file_;
  if (!file_->fd) opened_ = open_for_reading(file_->path);
  buffer_.resize(std::size_t{1} << 16);
}

std::string_view BlobReader::next() {
  if (!blob_.file_) {
    return std::string_view(blob_.bytes_).substr(std::exchange(offset_, blob_.bytes_.size()));
  }
  const std::string_view piece = blob_.cleans_file_ ? read_text() : read_raw();
  if (piece.empty()) return std::exchange(line_is_open_, false) ? "\n" : "";
  line_is_open_ = blob_.ends_file_with_newline_ && !piece.ends_with('\n');
  return piece;
}

std::string_view BlobReader::read_raw() {
  const int fd = opened_ ? opened_.get() : file_->fd->get();
  const Blob::File& file = *file_;
  const std::uint64_t left = file.size ? file.size->count - offset_ : buffer_.size();
  const ssize_t size = pread(fd, buffer_.data(), std::min<std::uint64_t>(left, buffer_.size()),
                             static_cast<off_t>(file.start.count + offset_));
  if (size < 0) throw_errno("read " + file.path);
  offset_ += size;
  return {buffer_.data(), static_cast<std::size_t>(size)};
}

std::string_view BlobReader::read_text() {
  const bool at_start = offset_ == 0;
  std::string_view piece = read_raw();
  if (at_start && utf16_order(piece)) {
    std::string whole;
    for (; !piece.empty(); piece = read_raw()) whole += piece;
    cleaned_ = Blob(std::move(whole)).as_text().bytes_;
    piece = cleaned_;
  } else {
    if (at_start && piece.starts_with("\xEF\xBB\xBF")) piece.remove_prefix(3);
    if (piece.size() > 1 && piece.ends_with('\r')) {
      // The LF of this CRLF may begin the next piece, so the CR is read again with it.
      piece.remove_suffix(1);
      --offset_;
    }
    if (piece.find('\r') != std::string_view::npos) {
      cleaned_ = piece;
      replace_crlf(cleaned_);
      if (!file_has_line_feed()) std::ranges::replace(cleaned_, '\r', '\n');
      piece = cleaned_;
    }
  }
  return piece;
}

bool BlobReader::file_has_line_feed() {
  if (!has_line_feed_) {
    BlobReader ahead(blob_);
    std::string_view piece = ahead.read_raw();
    while (!piece.empty() && piece.find('\n') == std::string_view::npos) piece = ahead.read_raw();
    has_line_feed_ = !piece.empty();
  }
  return *has_line_feed_;
}

}  // namespace judge
