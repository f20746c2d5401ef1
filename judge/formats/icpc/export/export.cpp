#include "formats/icpc/export/export.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/archive/zip.h"
#include "base/names.h"
#include "base/parallel.h"
#include "base/staged_path.h"
#include "formats/format.h"
#include "formats/icpc/export/cases.h"
#include "formats/icpc/export/caveats.h"
#include "formats/icpc/export/groups.h"
#include "formats/icpc/export/input_validators.h"
#include "formats/icpc/export/metadata.h"
#include "formats/icpc/export/placement.h"
#include "formats/icpc/export/statement.h"
#include "formats/icpc/export/submissions.h"
#include "grade/building.h"
#include "grade/expectation.h"
#include "grade/reference.h"
#include "grade/verify/verify.h"

namespace judge {
namespace {

using exporter::NotPortable;

std::string_view unportable_part(const Problem& problem) {
  if (!problem.function) return "";
  const Function& function = *problem.function;
  if (function.methods) return "classes";
  if (std::ranges::any_of(function.all_types(), &Type::has_nodes)) return "lists and trees";
  if (function.answer) return "an answer in a parameter";
  return problem.comparison.depth > 1 ? "a comparison with depth" : "";
}

void require_exportable(const Problem& problem, Dialect version) {
  const auto refuse_if = [&](bool is_so, const std::string& message, const std::string& file = "") {
    if (is_so) throw InputError({file.empty() ? problem.folder.string() : file}, message);
  };
  refuse_if(icpc_format.owns(problem.folder), "is an ICPC package already; use it as it is");
  refuse_if(
      problem.io != IoFiles(),
      "has `io`, and an ICPC package's solutions use stdin and stdout; remove it, and change them");
  for (const Group& group : problem.groups) {
    refuse_if(group.settings && !group.settings->checker_arguments.empty(),
              "has checker_arguments, which export cannot carry; remove them, and have the checker "
              "tell the groups apart by their inputs",
              group.file);
  }
  refuse_if(problem.passes > 1 && version == Dialect::icpc_legacy,
            "is multi-pass, which the legacy format cannot express; use --format 2025-09");
  refuse_if(problem.interactive_passes.value_or(problem.passes) < problem.passes,
            "has interactive_passes, which the format cannot express; have the interactor take "
            "every pass");
  const std::string_view part = unportable_part(problem);
  refuse_if(
      !part.empty(),
      fmt::format("cannot be exported: a package's solutions read and print text, and the wrappers "
                  "that let a function do so do not know {}; restate it with arrays and a result",
                  part));
}

// This is a known solution with its files for the package, or the obstacle that keeps it out.
struct WrappedSolution {
  KnownSolution solution;
  Candidate candidate;
  exporter::Files files;
  std::string obstacle;
};

std::vector<WrappedSolution> wrap_solutions(const Problem& problem, Builder& builder,
                                            const Settings& settings) {
  std::vector<WrappedSolution> all;
  if (problem.reference) all.push_back({reference_of(problem)});
  for (const KnownSolution& solution : problem.solutions) {
    if (solution.path != problem.reference) all.push_back({solution});
  }
  run_workers(all.size(), settings.jobs, [&](WorkQueue& queue) {
    while (const std::optional<std::size_t> index = queue.take()) {
      settings.progress("wrapping solutions", *index, all.size());
      auto& [solution, candidate, files, obstacle] = all[*index];
      try {
        if (!solution.parts.empty()) throw NotPortable("it needs the problem's grader");
        candidate = build_known(problem, solution, builder);
        if (!candidate.program) throw NotPortable("it does not compile");
        const Language& language = candidate.program->language();
        if (!problem.building.for_solutions.empty() &&
            !builder
                 .build_file(solution.path, language, access_for_own_program(problem),
                             {.function = problem.function})
                 .program) {
          throw NotPortable("it compiles only with the flags of `toolchains`");
        }
        files = exporter::submission_files(problem, solution.path, *candidate.program, builder);
      } catch (const NotPortable& cause) {
        obstacle = cause.what();
      } catch (const MissingToolchain& cause) {
        obstacle = cause.what();
      }
    }
  });
  return all;
}

// Runs `verify` on the cases and the reference alone. Throws if that cannot be done.
Verification verify_cases(Problem problem, Builder& builder, const Settings& settings) {
  problem.solutions.clear();
  // These findings would fail `verify`, but they do not stop an export.
  std::erase_if(problem.findings, [](const ProblemFinding& finding) {
    return finding.severity == Severity::fails_verify;
  });
  VerifyOutcome outcome;
  verify(problem, builder, settings, outcome);
  if (outcome.obstacle != VerifyOutcome::Obstacle::none) throw JudgeError(describe(outcome.cause));
  // A missing reference does not stop an export. It is the only error placed at the folder itself.
  std::erase_if(outcome.verification.errors, [&](const Diagnostic& error) {
    return !problem.reference && error.place.file == problem.folder.string();
  });
  return std::move(outcome.verification);
}

Grade grade_of(const WrappedSolution& wrapped, const Jury& jury, bool run_all,
               const Settings& settings) {
  const Problem& problem = jury.problem();
  const auto progress = [&](std::string_view, std::size_t done, std::size_t total) {
    settings.progress(wrapped.solution.path.filename().native(), done, total);
  };
  Grade grade = grade_candidate(jury, wrapped.candidate,
                                {.cases = all_cases(problem),
                                 .jobs = settings.jobs,
                                 .run_all = run_all || needs_every_case(wrapped.solution),
                                 .keep_evidence = false,
                                 .progress = progress});
  if (const auto fault = unmet_expectation(problem, wrapped.solution, grade)) {
    throw NotPortable(*fault);
  }
  return grade;
}

exporter::Files as_a_submission(const exporter::Package& package, exporter::Files files) {
  constexpr Bytes usual_code_limit = kibibytes(128);
  std::uint64_t size = 0;
  for (NamedBlob& file : files) {
    size += file.content.stored_size().count;
    if (file.name == "main.py" && !package.is_legacy()) file.name = "__main__.py";
  }
  if (size <= usual_code_limit.count) return files;
  throw NotPortable("it is over the format's usual code limit of " +
                    format_bytes(usual_code_limit));
}

std::vector<ExportedSubmission> write_submissions(exporter::Package& package,
                                                  const exporter::Validation& validation,
                                                  const Verification& verified, Builder& builder,
                                                  const Settings& settings) {
  const Problem& problem = package.problem;
  const Jury jury(problem, builder);
  std::vector<ExportedSubmission> written;
  UniqueNames names;
  std::string rules;
  bool has_accepted = false;
  for (WrappedSolution& wrapped : wrap_solutions(problem, builder, settings)) {
    const fs::path& original = wrapped.solution.path;
    try {
      if (!wrapped.obstacle.empty()) throw NotPortable(wrapped.obstacle);
      const Grade grade = original == problem.reference
                              ? verified.solutions.at(0).grade
                              : grade_of(wrapped, jury, !package.is_legacy(), settings);
      const fs::path folder = exporter::folder_for(package, validation, grade);
      const std::string name = names.claim(exporter::allowed_name(original.stem().native()));
      const fs::path path = package.write_program("submissions" / folder / name,
                                                  as_a_submission(package, wrapped.files));
      written.push_back({original.lexically_relative(problem.folder), path});
      has_accepted = has_accepted || folder == "accepted";
      const std::string own = exporter::rules_for_submission(package, validation, wrapped.solution,
                                                             grade, folder == partial_folder);
      if (!own.empty()) rules += fmt::format("{}:\n{}", (folder / path.filename()).string(), own);
    } catch (const NotPortable& cause) {
      package.leave_out(original, cause.what());
    }
    wrapped.candidate = {};
  }
  if (!rules.empty()) package.write("submissions/submissions.yaml", rules);
  if (!has_accepted) {
    package.leave_out(problem.reference.value_or(problem.folder / "reference.cpp"),
                      "the package has no accepted submission, which Kattis wants; add a reference "
                      "that passes and can be exported");
  }
  return written;
}

}  // namespace

ExportOutcome export_problem(Problem problem, const fs::path& destination, Dialect version,
                             Builder& builder, const Settings& settings) {
  require_exportable(problem, version);
  const StagedPath staged(destination, "is already there; choose another name, or remove it");
  // This comes first, so that the inputs are verified as they will be written.
  std::vector<Diagnostic> changed_inputs = exporter::make_inputs_strict(problem);
  const Verification verified = verify_cases(problem, builder, settings);
  if (!verified.errors.empty()) return {.faults = verified.errors};

  const bool is_zip = extension_of(destination) == ".zip";
  const fs::path made = is_zip ? staged.path().parent_path() / "package" : staged.path();
  exporter::Package package(problem, version, made);
  package.left_out = std::move(changed_inputs);
  settings.progress("writing the package", 0, 0);
  const exporter::Validation validation = exporter::write_output_validator(package, builder);
  exporter::write_groups(package, validation);
  exporter::write_input_validators(package, builder);
  exporter::write_statement(package);
  exporter::write_settings(package, validation);
  exporter::note_caveats(package, validation, is_zip ? destination.stem() : destination.filename());
  auto submissions = write_submissions(package, validation, verified, builder, settings);
  if (is_zip) write_zip(made, staged.path());
  staged.publish("problem.yaml");
  return {{}, std::move(submissions), package.left_out, package.caveats};
}

}  // namespace judge
