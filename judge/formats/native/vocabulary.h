#pragma once

// Lists the keys and words of a native problem's YAML. A test checks that schemas/ has the same.

#include <string>
#include <vector>

namespace judge::vocabulary {

using Words = std::vector<std::string>;

inline const Words problem_keys{
    "format",     "title",   "source",     "limits",    "function", "input",  "constraints",
    "unchecked",  "compare", "validator",  "generator", "checker",  "passes", "interactive_passes",
    "interactor", "io",      "toolchains", "expect"};
inline const Words io_keys{"input", "output"};
inline const Words toolchain_keys{"extra_flags", "extensions"};
inline const Words limit_keys{"time", "memory", "output"};
inline const Words function_keys{"class", "signature", "answer", "constructor", "methods"};
inline const Words constraint_keys{"range", "one_of",   "pattern", "length",
                                   "items", "distinct", "sorted",  "rectangular"};
inline const Words compare_keys{
    "mode", "tolerance", "absolute_tolerance", "relative_tolerance", "ignore_case", "depth"};
inline const Words program_keys{"file", "protocol", "arguments", "full_points"};
inline const Words group_keys{"sample",
                              "points",
                              "scoring",
                              "requires",
                              "constraints",
                              "validator_arguments",
                              "checker_arguments",
                              "generator_arguments",
                              "generate",
                              "cases"};
inline const Words case_keys{"name",        "input", "output", "input_file",
                             "output_file", "note",  "sample", "dialogue"};
inline const Words recipe_keys{"name", "generator", "arguments", "count", "sample"};
inline const Words expectation_keys{"score", "groups"};

// Each of these lists is in the order of its enum.
inline const Words compare_modes{"tokens", "spaced_tokens", "lines", "exact", "unordered"};
inline const Words protocols{"typed", "icpc", "testlib"};
inline const Words case_verdicts{"AC", "WA", "TLE", "MLE", "OLE", "RE"};
inline const Words scorings{"all", "sum", "min"};

}  // namespace judge::vocabulary
