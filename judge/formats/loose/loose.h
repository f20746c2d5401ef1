#pragma once

// A source with no problem folder, and the samples that lie with it, as a Problem.

#include <optional>
#include <string>

#include "formats/case_writer.h"
#include "formats/loose/samples.h"

namespace judge {

// One that has no cases and no folder.
Problem bare_problem(const fs::path& source);

// Adds the samples, with the settings that cph or cargo-compete saved, and warns of those that were
// left out but could be the source's. `search` gains the samples that a saved suite names. Throws
// InputError.
void add_samples(Problem& problem, SampleSearch& search);

// "3 samples: b1.in to b3.in", and then a line on those that belong to other sources.
std::string samples_in_words(const Problem& problem, const SampleSearch& search);

// Says where there are none, what was left out, and what to do.
InputError no_samples_error(const fs::path& source, const Problem& problem,
                            const SampleSearch& search);

// Writes a pair of files where find_samples() takes it, unless the problem has that input. Its id
// is then the input's path.
StoredCase store_counterexample(const Problem& problem, const fs::path& source,
                                const SampleSearch& search, const Case& test);

}  // namespace judge
