#include "search/explore/trace.h"

#include <cstring>

#include "base/interrupt.h"

namespace judge {
namespace {

// Counting makes a program a few times slower.
Limits traced_limits(Limits limits) {
  limits.time = 4 * limits.time + std::chrono::seconds(1);
  limits.memory = limits.memory + mebibytes(64);
  return limits;
}

// Takes the sites off the end of what a run wrote to descriptor 3.
std::vector<Site> take_sites(Blob& written) {
  std::string bytes = written.read_all();
  Site last;
  if (bytes.size() < sizeof(Site)) return {};
  std::memcpy(&last, &bytes[bytes.size() - sizeof(Site)], sizeof(Site));
  if (last.id != UINT32_MAX || last.count >= bytes.size() / sizeof(Site)) return {};
  std::vector<Site> sites(last.count + 1);
  const std::size_t start = bytes.size() - sites.size() * sizeof(Site);
  std::memcpy(sites.data(), &bytes[start], bytes.size() - start);
  sites.pop_back();
  bytes.resize(start);
  written = Blob(std::move(bytes));
  return sites;
}

}  // namespace

TracedProgram::TracedProgram(const Jury& jury, const std::shared_ptr<const Program>& program)
    : examiner_(jury, program, traced_limits(jury.problem().limits)) {}

std::shared_ptr<const Program> build_counting(const Problem& problem, const KnownSolution& solution,
                                              Counting counting, Builder& builder) {
  Submission submission = submission_of(problem, solution, builder);
  if (!problem.is_decided_by_one_output() ||
      language_of(problem, submission, builder.languages()).trace_flags.empty())
    return nullptr;
  submission.counting = counting;
  return build_candidate(problem, submission, builder).program;
}

std::optional<TracedProgram> TracedProgram::build(const Jury& jury, const KnownSolution& solution,
                                                  Builder& builder) {
  const auto program = build_counting(jury.problem(), solution, Counting::branches, builder);
  return program ? std::optional(TracedProgram(jury, program)) : std::nullopt;
}

TracedProgram::Run TracedProgram::run(const Case& test) const {
  std::vector<Site> sites;
  Attempt attempt = examiner_.solution().attempt(test, {}, [&](Box& box, const RunSpec& spec) {
    RunResult result = box.run(spec);
    sites = take_sites(result.answer);
    return result;
  });
  throw_if_interrupted();  // The run may have died of it.
  if (attempt.failure) sites.clear();
  return {std::move(attempt), std::move(sites)};
}

}  // namespace judge
