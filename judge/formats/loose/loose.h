#pragma once

// Makes a `Problem` for a source that has no problem folder, as `judge test` needs. Its cases are
// the samples that lie around the source (samples.h), and those that the tools cph and
// cargo-compete have saved for it (cph.h, cargo_compete.h).

#include <optional>
#include <string>

#include "formats/case_writer.h"
#include "formats/loose/samples.h"

namespace judge {

// Returns a problem with no cases and no folder, named after the source.
Problem bare_problem(const fs::path& source);

// Adds the samples, with the settings that cph or cargo-compete saved, and warns of those that were
// left out but could be the source's. `search` gains the samples that a saved suite names. Throws
// InputError.
void add_samples(Problem& problem, SampleSearch& search);

// In a problem's folder `test` runs the problem's cases. This returns the warning that names the
// other samples around the source, if there are any.
std::optional<Diagnostic> warning_of_unused_samples(const Problem& problem,
                                                    const SampleSearch& search);

// Returns text such as "3 samples: b1.in to b3.in", and then a line on those that belong to other
// sources.
std::string samples_in_words(const Problem& problem, const SampleSearch& search);

// Returns the error that says where no samples were found, what was left out, and what to do.
InputError no_samples_error(const fs::path& source, const Problem& problem,
                            const SampleSearch& search);

// Saves a failing input and its answer where find_samples() will find them, unless the problem
// already has that input. The new case's id is the input's path.
StoredCase store_counterexample(const Problem& problem, const fs::path& source,
                                const SampleSearch& search, const Case& test);

}  // namespace judge
