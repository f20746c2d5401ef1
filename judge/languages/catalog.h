#pragma once

#include <string_view>
#include <vector>

#include "base/files.h"
#include "languages/language.h"

namespace judge {

// The user's own language file; empty if there is none.
fs::path users_language_file();

// The built-in languages, as the user's own file changes them and adds to them.
class Catalog {
 public:
  // Throws InputError if that file is at fault.
  Catalog();

  const std::vector<Language>& all() const { return languages_; }

  // Throws InputError.
  const Language& named(std::string_view id) const;

  // By the file's extension; null if no language has it.
  const Language* of_file(const fs::path& path) const;

  // The language `id`, or the file's if that is empty. Throws InputError.
  const Language& choose(std::string_view id, const fs::path& path) const;

 private:
  std::vector<Language> languages_;
};

}  // namespace judge
