#pragma once

// Decides which files besides its entry a program may have. Every header and module passes this
// guard before it is read, so a file outside the permitted places never enters a sandbox.
//
//   whose code            may reach
//   the user's own        whatever the plain toolchain would find
//   a solution            sources in its own folder and below, and in the include folders
//   a student's lone file sources in the include folders
//   the problem's own     also the problem's sources, and those that its links lead to

#include <string>
#include <vector>

#include "languages/build_plan.h"

namespace judge {

// Whose code a program is, and so which places it may reach.
struct SourceAccess {
  fs::path problem_folder;  // It is empty for the user's own code.
  bool is_the_problems_own = false;
  bool has_own_folder = true;  // This is false if other people's files lie beside the program.
  std::vector<fs::path> include_folders;
  // Files and folders that stay closed even inside a permitted place, such as the reference.
  std::vector<fs::path> closed;

  std::string entry;     // The file in which a folder starts. If this is empty, its files decide.
  std::string function;  // the problem's function, which the entry should name

  fs::path overlay;         // a folder whose files are laid over the program's
  Substitutions constants;  // They are replaced in the overlay, and in the problem's own programs.

  std::vector<fs::path> parts;          // files that are put beside a lone source
  std::vector<NamedBlob> made_headers;  // found as if they lay in the problem's folder

  bool is_users_own() const { return problem_folder.empty(); }
};

// Returns the folders in the language's variables, such as PYTHONPATH, as they are written there.
std::vector<fs::path> folders_in_path_variables(const Language& language);

// Whether a link in a problem leads to a source that its programs may have: one within the git
// work tree, or within a folder above the problem that holds contest.yaml.
bool leads_to_shared_source(const fs::path& link, const fs::path& problem_folder);

// Reads a source of at most 4 MiB, as its compiler should get it. Throws InputError.
std::string read_source_text(const fs::path& path);

// The guard for one program. permit() decides about a file, and take() reads it.
class Reach {
 public:
  // `program` is a file or a folder. The arguments must outlive this object, which adds to the
  // source's origins and hints. Throws InputError if an include folder is missing.
  Reach(const fs::path& program, const Language& language, const SourceAccess& access,
        Source& source);

  const SourceAccess& access() const { return access_; }

  // Returns the program's folder, or the one that holds a lone source.
  const fs::path& home() const { return home_; }

  // A header or module is sought here after the folder of the file that names it.
  const std::vector<fs::path>& search_path() const { return search_path_; }

  // Returns the real path of the file, or an empty one if it is missing or may not be reached. The
  // reason for a refusal is added to any failure that mentions `name`.
  fs::path permit(const fs::path& path, const std::string& name);

  // Reads a permitted file. Throws InputError if the program then has too many files or bytes.
  std::string take(const fs::path& path);

 private:
  const NamedBlob* made_header_at(const fs::path& path) const;
  bool is_source(const fs::path& real) const;
  bool is_closed(const fs::path& real) const;
  std::string objection_to(const fs::path& path, const fs::path& real) const;

  const Language& language_;
  const SourceAccess& access_;
  Source& source_;
  fs::path home_;
  fs::path problem_folder_;
  std::vector<fs::path> libraries_;
  std::vector<fs::path> search_path_;
  std::size_t files_taken_ = 0;
  Bytes bytes_taken_;
};

}  // namespace judge
