#pragma once

#include <string>
#include <vector>

#include "formats/verdict_folders.h"
#include "problem/problem.h"

namespace judge::exporter {

using Files = std::vector<NamedBlob>;

// A caveat warns that a contest system will not do as the problem says.
struct Caveat {
  std::string system;
  std::string message;
};

// This is the ICPC package while it is being written, with the notes for the user.
class Package {
 public:
  Package(const Problem& original, Dialect dialect, fs::path folder)
      : problem(original), version(dialect), folder_(std::move(folder)) {}

  bool is_legacy() const { return version == Dialect::icpc_legacy; }
  fs::path statement_folder() const { return is_legacy() ? "problem_statement" : "statement"; }

  // Paths are relative to the package. Scripts named `build` or `run` become executable.
  void write(const fs::path& path, const Blob& content) const;
  void write(const fs::path& path, std::string text) const { write(path, Blob(std::move(text))); }
  void link(const fs::path& path, const fs::path& target) const;

  // Writes a lone file as `name` with the file's own extension, and several files as a folder
  // `name`. Returns the path. Throws NotPortable if the format does not allow a file's name.
  fs::path write_program(const fs::path& name, const Files& files) const;

  void leave_out(const fs::path& original, const std::string& why);
  void warn(const std::string& system, const std::string& message);

  const Problem& problem;
  const Dialect version;
  std::vector<Diagnostic> left_out;
  std::vector<Caveat> caveats;

 private:
  fs::path folder_;
};

// Returns the nearest name that the format allows.
std::string allowed_name(std::string_view name);

}  // namespace judge::exporter
