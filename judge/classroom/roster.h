#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/temp_dir.h"
#include "problem/ungraded.h"

namespace judge {

// A source file that someone handed in, or all that one student did.
struct HandIn {
  std::string name;  // below the paths that the user gave, so the same wherever those lie
  std::string path;  // as the user would write it; it may lead into an archive
  std::string file;  // where it can be read; empty if there is nothing to read
  bool has_own_folder = false;
  std::string language;  // empty: by its extension
};

struct PassedOver {
  std::string name;
  Ungraded file;
};

// Everything below some paths, each file either handed in or passed over.
struct Roster {
  std::vector<HandIn> starts;    // the paths that the user gave
  std::vector<HandIn> hand_ins;  // in natural order of name
  std::vector<PassedOver> passed_over;
  std::vector<HandIn> other_files;  // and empty folders; see keeps_other_files
  Owners owners;
  std::string undecoded_archive;  // the first that holds a name which is not UTF-8
  std::unique_ptr<TempDir> unpacked;

  const fs::path& temporary_folder();
};

struct RosterRules {
  std::function<bool(const fs::path&)> is_source;
  fs::path problem_folder;  // these two are not entered from above
  fs::path results_folder;
  std::string encoding;            // of the names in archives; empty: UTF-8
  bool keeps_other_files = false;  // what is no source is not passed over
};

// Each path is a file, a folder or an archive. Throws InputError only if one of them cannot be
// read.
Roster take_roster(const std::vector<fs::path>& paths, const RosterRules& rules);

}  // namespace judge
