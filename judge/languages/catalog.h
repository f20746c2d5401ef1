#pragma once

#include <string_view>
#include <vector>

#include "base/files.h"
#include "languages/language.h"

namespace judge {

// Returns where the user's own language file is sought. There may be none.
fs::path users_language_file();

// All known languages: the built-in ones, with the changes and additions of the user's own file.
class Catalog {
 public:
  // Throws InputError if the user's file has a mistake.
  Catalog();

  const std::vector<Language>& all() const { return languages_; }

  // Throws InputError for an unknown language.
  const Language& named(std::string_view id) const;

  // Goes by the file's extension. Returns null if no language has it.
  const Language* of_file(const fs::path& path) const;

  // Returns the language `id`, or the file's language if `id` is empty. Throws InputError.
  const Language& choose(std::string_view id, const fs::path& path) const;

 private:
  std::vector<Language> languages_;
};

}  // namespace judge
