#include "search/line_coverage.h"

#include <re2/re2.h>

#include <set>

#include "base/interrupt.h"
#include "search/explore/trace.h"

namespace judge {
namespace {

// gcov is asked after this many cases, and then after twice as many each time. The large cases
// need not run if the small ones leave no line out.
constexpr std::size_t cases_before_gcov = 100;
// The build that counts lines is not optimised, so a heavy reference could take minutes.
constexpr Duration most_counting_time = std::chrono::seconds(15);

// g++-12 has gcov-12 beside it.
fs::path gcov_beside(const fs::path& compiler) {
  std::string name = compiler.filename();
  static const RE2 driver(R"(g\+\+|gcc)");
  return RE2::Replace(&name, driver, "gcov") ? compiler.parent_path() / name : fs::path();
}

std::optional<std::vector<int>> ask_gcov(const Program& program, const NamedBlob& counts,
                                         Isolation isolation) {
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

}  // namespace

std::optional<std::vector<int>> lines_not_run(const Jury& jury, std::span<const Case> cases,
                                              Builder& builder) {
  const Problem& problem = jury.problem();
  const auto program = build_counting(problem, reference_of(problem), Counting::lines, builder);
  if (!program) return std::nullopt;
  const std::string notes = fs::path(program->language().source).stem().string() + ".gcno";
  NamedBlob counts;
  for (const fs::path& file : list_folder(program->folder())) {
    if (file.string().ends_with(notes)) counts.name = file.filename().replace_extension(".gcda");
  }
  if (counts.name.empty()) return std::nullopt;
  // Each run adds its counts to those of the runs before it, in its working folder.
  bool has_counted = false;
  const auto run_and_count = [&](Box& box, RunSpec spec) {
    const std::string before = counts.content.read_all();
    if (!before.empty()) spec.files.push_back(counts);
    spec.limits.may_write_files = true;
    RunResult result = box.run(spec);
    const std::string after = box.scratch().file(counts.name).value_or(Blob()).read_all();
    has_counted = after != before;
    counts.content = Blob(after);
    return result;
  };
  Limits limits = problem.limits;
  limits.time = most_counting_time;
  limits.memory = limits.memory + limits.memory;
  const Examiner examiner(jury, program, limits, {"GCOV_PREFIX={scratch}", "GCOV_PREFIX_STRIP=99"});
  std::optional<std::vector<int>> lines;
  Duration spent{};
  for (std::size_t done = 0, due = cases_before_gcov; done < cases.size(); due *= 2) {
    for (; done < std::min(due, cases.size()); ++done) {
      spent += examiner.solution().attempt(cases[done], {}, run_and_count).run.cpu_time;
      throw_if_interrupted();  // The run may have died of it.
      if (!has_counted || spent > most_counting_time) return std::nullopt;
    }
    lines = ask_gcov(*program, counts, builder.isolation());
    if (!lines || lines->empty()) break;
  }
  return lines;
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
