#include "formats/icpc/export/metadata.h"

#include <fmt/format.h>

#include <cmath>

#include "base/fingerprint.h"
#include "base/yaml/emit.h"

namespace judge::exporter {
namespace {

// Each export of a problem gets the same UUID, so that a problem archive recognises it.
std::string uuid_of(const Problem& problem) {
  const std::string hex = Fingerprint().add("name", problem.name).add("title", problem.title).hex();
  return fmt::format("{}-{}-8{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(13, 3),
                     hex.substr(17, 3), hex.substr(20));
}

std::uint64_t whole_mebibytes(Bytes bytes) { return (bytes.kib() + 1023) / 1024; }

std::string identity_of(const Problem& problem) {
  std::string text =
      fmt::format("name: {}\nuuid: {}\n", as_yaml(Word{problem.title}), uuid_of(problem));
  if (!problem.source.empty()) text += fmt::format("source: {}\n", as_yaml(Word{problem.source}));
  return text;
}

std::string legacy_kind(const Problem& problem, const Validation& validation) {
  std::string text;
  if (problem.has_points()) text += "type: scoring\ngrading:\n  show_test_data_groups: true\n";
  if (validation.is_custom) {
    text += fmt::format("validation: custom{}{}\n", problem.interactor ? " interactive" : "",
                        validation.gives_scores ? " score" : "");
  }
  if (validation.flags.empty()) return text;
  return text + fmt::format("validator_flags: {}\n", join(validation.flags, " "));
}

std::string current_kind(const Problem& problem) {
  Words kinds;
  if (problem.has_points()) kinds.emplace_back("scoring");
  if (problem.interactor) kinds.emplace_back("interactive");
  if (problem.passes > 1) kinds.emplace_back("multi-pass");
  if (kinds.empty()) kinds.emplace_back("pass-fail");
  // DOMjudge takes no list here.
  return fmt::format("type: {}\n", kinds.size() == 1 ? kinds[0] : "[" + join(kinds, ", ") + "]");
}

}  // namespace

void write_settings(const Package& package, const Validation& validation) {
  const Problem& problem = package.problem;
  const double seconds = in_milliseconds(problem.limits.time) / 1000;
  std::string limits =
      fmt::format("limits:\n  memory: {}\n  output: {}\n", whole_mebibytes(problem.limits.memory),
                  whole_mebibytes(problem.limits.output));
  // DOMjudge 9 reads no time limit from problem.yaml, in either version.
  package.write("domjudge-problem.ini", fmt::format("timelimit = {}\n", seconds));
  if (package.is_legacy()) {
    package.write("problem.yaml", identity_of(problem) + legacy_kind(problem, validation) + limits);
    // The legacy format has no key for the time limit, so systems read it from files of their own.
    package.write(".timelimit", fmt::format("{}\n", seconds));
    return;
  }
  limits += fmt::format("  time_limit: {}\n", seconds);
  if (problem.passes > 1) limits += fmt::format("  validation_passes: {}\n", problem.passes);
  // The time limit must be a multiple of time_resolution.
  if (seconds != std::floor(seconds)) limits += fmt::format("  time_resolution: {}\n", seconds);
  // The problem promises no margins and lets solutions write files, unlike the format's defaults.
  limits += "  time_multipliers:\n    ac_to_time_limit: 1.0\n    time_limit_to_tle: 1.0\n";
  package.write("problem.yaml", "problem_format_version: 2025-09\n" + identity_of(problem) +
                                    current_kind(problem) + limits + "allow_file_writing: true\n");
}

}  // namespace judge::exporter
