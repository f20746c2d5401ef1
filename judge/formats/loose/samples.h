#pragma once

// Finds the samples of a source that has no problem folder. A contest's sources often share a
// folder, so each sample's path decides whose it is: b1.in is b.cpp's, and sample-1.in is anyone's.
// Every input or answer that the search meets is either taken or listed as left out.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"
#include "languages/catalog.h"

namespace judge {

struct CaseSettings;
struct SuiteExtension;

struct Sample {
  std::string id;  // This is its path from the searched folder, without the extension .in.
  fs::path input;
  std::optional<fs::path> answer;
  std::shared_ptr<const CaseSettings> settings;  // Only a saved suite gives a sample settings.
};

struct LeftOut {
  fs::path file;
  std::string why;
  bool is_doubtful = true;  // If true, it could be this source's after all, so the user is warned.
};

struct SampleSearch {
  std::vector<Sample> taken;
  std::vector<fs::path> saved;  // cph or cargo-compete saved these, and their settings are used.
  std::vector<fs::path> saved_besides;  // These give only their cases.
  std::vector<LeftOut> left_out;
  std::vector<fs::path> looked_in;  // The first folder holds the others.
};

// Returns the name that a source's samples are named for: a file's stem, or a folder's name.
std::string sample_name_of(const fs::path& source);

// Returns the samples that a suite's extension names. The folder's other samples are left out.
SampleSearch samples_named_by(const SuiteExtension& extension);

// Takes the samples that are named for the source or, if there are none, those with plain names. If
// `only_in` is not empty, all the samples in that folder are taken instead; throws InputError if it
// is not a folder.
SampleSearch find_samples(const fs::path& source, const fs::path& only_in,
                          const Catalog& languages);

// Returns the first free path, with no extension, for a pair that `stress` saves. find_samples()
// always takes such a pair, and still takes the samples with plain names beside it.
fs::path place_for_counterexample(const fs::path& source, const fs::path& folder,
                                  const SampleSearch& search);

}  // namespace judge
