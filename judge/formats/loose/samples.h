#pragma once

// Finds the samples of a source that has no problem folder. Every input that the search meets is
// either taken or listed as left out.

#include <optional>
#include <string>
#include <vector>

#include "base/files.h"
#include "languages/catalog.h"

namespace judge {

struct Sample {
  std::string id;  // its path from the folder that was searched, less the extension .in
  fs::path input;
  std::optional<fs::path> answer;
};

struct LeftOut {
  fs::path file;
  std::string why;
  bool is_doubtful = true;  // it could be this source's after all
};

struct SampleSearch {
  std::vector<Sample> taken;
  std::optional<fs::path> saved_by_cph;
  std::optional<fs::path> saved_by_cargo_compete;
  std::vector<LeftOut> left_out;
  std::vector<fs::path> looked_in;  // the first holds the others
};

// What a source's samples are named for: a file's stem, or a folder's name.
std::string sample_name_of(const fs::path& source);

// Every sample in the folder and below it, whatever its name.
SampleSearch all_samples_in(const fs::path& folder);

// Samples that are named for the source come before those that are named for none. If `only_in` is
// not empty, all the samples in that folder are taken; throws InputError if it is no folder.
SampleSearch find_samples(const fs::path& source, const fs::path& only_in,
                          const Catalog& languages);

// The first free name for a pair that `stress` saves, less its extension. find_samples() always
// takes such a pair, and lets it hide no other.
fs::path place_for_counterexample(const fs::path& source, const fs::path& folder);

}  // namespace judge
