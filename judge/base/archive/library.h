#pragma once

// Access to libarchive, for the files of this folder only.
//
// Linking libarchive would load libxml2 and ICU at the start of every command, and its static form
// needs different libraries on each distribution. So it is loaded at first use.

#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <memory>
#include <string>

namespace judge {

// Looks up a function of libarchive. Throws JudgeError if the library is not installed.
void* libarchive_symbol(const char* name);

// LIBARCHIVE(read_new)() calls archive_read_new().
#define LIBARCHIVE(name) \
  reinterpret_cast<decltype(&archive_##name)>(libarchive_symbol("archive_" #name))

using ArchiveHandle = std::unique_ptr<archive, int (*)(archive*)>;

std::string last_error_of(archive* handle);

// libarchive converts names to the locale's character set, and loses them if that is ASCII. While
// this object lives, the calling thread's locale is UTF-8.
class Utf8Locale {
 public:
  Utf8Locale();
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale();

 private:
  locale_t utf8_;
  locale_t previous_;
};

}  // namespace judge
