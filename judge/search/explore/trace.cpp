#include "search/explore/trace.h"

#include <re2/re2.h>

#include <cstring>
#include <set>

#include "base/interrupt.h"

namespace judge {
namespace {

// gcov's counts go to the run's working folder only when they are wanted, since a run that writes a
// file there costs a new folder.
constexpr const char* without_line_counts = "GCOV_PREFIX=/dev/null";
const Words with_line_counts{"GCOV_PREFIX={scratch}", "GCOV_PREFIX_STRIP=99"};
// gcov is asked after this many cases, and then after twice as many each time. The large cases
// need not run if the small ones leave no line out.
constexpr std::size_t cases_before_gcov = 96;

// Counting makes a program a few times slower.
Limits traced_limits(Limits limits) {
  limits.time = 4 * limits.time + std::chrono::seconds(1);
  limits.memory = limits.memory + mebibytes(64);
  return limits;
}

// g++-12 has gcov-12 beside it.
fs::path gcov_beside(const fs::path& compiler) {
  std::string name = compiler.filename();
  static const RE2 driver(R"(g\+\+|gcc)");
  return RE2::Replace(&name, driver, "gcov") ? compiler.parent_path() / name : fs::path();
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

std::optional<TracedProgram> TracedProgram::build(const Jury& jury, const KnownSolution& solution,
                                                  Builder& builder) {
  const Problem& problem = jury.problem();
  Submission submission = submission_of(problem, solution, builder);
  if (!problem.is_decided_by_one_output() ||
      language_of(problem, submission, builder.languages()).trace_flags.empty())
    return std::nullopt;
  submission.traced = true;
  const std::shared_ptr<const Program> program =
      build_candidate(problem, submission, builder).program;
  return program ? std::optional(TracedProgram(jury, program)) : std::nullopt;
}

TracedProgram::Run TracedProgram::run(const Case& test) const {
  std::vector<Site> sites;
  Attempt attempt = examiner_.solution().attempt(test, {}, [&](Box& box, RunSpec spec) {
    spec.environment.emplace_back(without_line_counts);
    RunResult result = box.run(spec);
    sites = take_sites(result.answer);
    return result;
  });
  throw_if_interrupted();  // The run may have died of it.
  if (attempt.failure) sites.clear();
  return {std::move(attempt), std::move(sites)};
}

std::optional<std::vector<int>> TracedProgram::lines_not_run(std::span<const Case> cases,
                                                             Isolation isolation) const {
  const Program& program = *examiner_.solution().program;
  const std::string notes = fs::path(program.language().source).stem().string() + ".gcno";
  NamedBlob counts;
  for (const fs::path& file : list_folder(program.folder())) {
    if (file.string().ends_with(notes)) counts.name = file.filename().replace_extension(".gcda");
  }
  // Each run adds its counts to those of the runs before it.
  const auto run_and_count = [&](Box& box, RunSpec spec) {
    if (counts.content.stored_size() > Bytes()) spec.files.push_back(counts);
    spec.limits.may_write_files = true;
    spec.environment.insert(spec.environment.end(), with_line_counts.begin(),
                            with_line_counts.end());
    RunResult result = box.run(spec);
    take_sites(result.answer);
    if (const auto file = box.scratch().file(counts.name)) counts.content = Blob(file->read_all());
    return result;
  };
  std::optional<std::vector<int>> lines;
  for (std::size_t done = 0, due = cases_before_gcov; done < cases.size() && !counts.name.empty();
       due *= 2) {
    for (; done < std::min(due, cases.size()); ++done)
      examiner_.solution().attempt(cases[done], {}, run_and_count);
    lines = ask_gcov(counts, isolation);
    if (!lines || lines->empty()) break;
  }
  return lines;
}

std::optional<std::vector<int>> TracedProgram::ask_gcov(const NamedBlob& counts,
                                                        Isolation isolation) const {
  const Program& program = *examiner_.solution().program;
  const fs::path gcov = gcov_beside(program.toolchain().tool);
  if (!fs::exists(gcov) || counts.content.stored_size() == Bytes()) return std::nullopt;
  const std::string& source = program.language().source;
  RunSpec spec{.command = {gcov, "--stdout", "--relative-only", counts.name}, .files = {counts}};
  for (const std::string& name :
       {source, fs::path(counts.name).replace_extension(".gcno").string()})
    spec.files.push_back({name, Blob::file(program.folder() / name)});
  const RunResult run = Box(isolation, {.toolchain = program.toolchain().needs}).run(spec);
  if (!run.succeeded()) return std::nullopt;
  return lines_not_run_in(run.output.read_all(), source);
}

std::vector<int> lines_not_run_in(std::string_view report, std::string_view source) {
  static const RE2 row(R"( *(\S+): *(\d+):(.*))", RE2::Latin1);
  std::vector<int> lines;
  // A template's lines come again for each instantiation, after the rows that add them up.
  std::set<int> seen;
  bool is_in_source = false;
  for (const std::string_view line : split_lines(report)) {
    std::string count;
    std::string text;
    int number = 0;
    if (!RE2::FullMatch(std::string(line), row, &count, &number, &text)) continue;
    if (number == 0 && text.starts_with("Source:")) is_in_source = text.substr(7) == source;
    if (is_in_source && seen.insert(number).second && count == "#####" && trim(text) != "}")
      lines.push_back(number);
  }
  return lines;
}

}  // namespace judge
