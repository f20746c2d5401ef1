#include "grade/memory/stored_run.h"

#include <fmt/format.h>

#include <charconv>
#include <csignal>

#include "base/unicode.h"
#include "grade/memory/memory.h"
#include "grade/points.h"

namespace judge {
namespace {

struct StoredRun {
  std::string processor;  // It is set only for a timeout.
  Words file_names;       // as the messages spell them
  CaseResult result;
  std::optional<RawRuling> raw_ruling;
  std::optional<Evidence> evidence;
};

// Writes or reads the fields of a StoredRun. One description of the layout serves both directions,
// so that the two cannot differ.
class FieldCoder {
 public:
  FieldCoder() = default;
  explicit FieldCoder(Words stored) : fields(std::move(stored)), is_reading_(true) {}

  template <typename... Parts>
  void operator()(Parts&... parts) {
    (code(parts), ...);
  }

  Words fields;

 private:
  void code(std::string& text) {
    if (is_reading_) {
      text = std::move(fields.at(next_++));
    } else {
      fields.push_back(text);
    }
  }

  template <typename Number>
  void code_number(Number& number) {
    std::string text = is_reading_ ? "" : fmt::format("{}", number);
    code(text);
    if (is_reading_) std::from_chars(text.data(), text.data() + text.size(), number);
  }

  template <typename Stored, typename Part>
  void code_as(Part& part) {
    auto number = static_cast<Stored>(part);
    code_number(number);
    part = static_cast<Part>(number);
  }

  void code(double& number) { code_number(number); }
  void code(bool& flag) { code_as<int>(flag); }
  void code(Verdict& verdict) { code_as<int>(verdict); }
  void code(Bytes& size) { code_number(size.count); }

  void code(Duration& time) {
    Duration::rep count = time.count();
    code_number(count);
    time = Duration(count);
  }

  template <typename Item>
  void code(std::vector<Item>& items) {
    std::size_t count = items.size();
    code_number(count);
    items.resize(count);
    for (Item& item : items) code(item);
  }

  template <typename Item>
  void code(std::optional<Item>& item) {
    bool is_there = item.has_value();
    code(is_there);
    if (is_there) code(item ? *item : item.emplace());
  }

  void code(Field& field) {
    auto& [label, text, board] = field;
    (*this)(label, text, board);
  }

  void code(Evidence& evidence) {
    auto& [input, expected, got, streams, input_is_large] = evidence;
    (*this)(input, expected, got, streams, input_is_large);
  }

  void code(RawRuling& raw_ruling) {
    auto& [verdict, share, points, is_scale_stated] = raw_ruling;
    (*this)(verdict, share, points, is_scale_stated);
  }

  void code(CaseResult& result) {
    // The unused fields say where the case lies, except for the evidence, which StoredRun holds.
    [[maybe_unused]] auto& [id, group, verdict, cpu_time, wall_time, memory, share, message, errors,
                            line, evidence, points] = result;
    (*this)(verdict, cpu_time, wall_time, memory, share, message, errors, points);
  }

  void code(StoredRun& run) {
    auto& [processor, file_names, result, raw_ruling, evidence] = run;
    (*this)(processor, file_names, result, raw_ruling, evidence);
  }

  bool is_reading_ = false;
  std::size_t next_ = 0;
};

Words users_file_names(const Contestant& solution) {
  Words names;
  const auto add = [&](const Program& program) {
    for (const auto& [in_the_box, users] : program.names()) names.push_back(printable(users));
  };
  add(*solution.program);
  for (const JuryProgram& checker : solution.jury.checkers()) add(*checker.program);
  return names;
}

// The same program may since have been moved, or be another student's.
void use_present_names(StoredRun& run, const Words& names) {
  Substitutions renamed;
  for (std::size_t i = 0; i < std::min(names.size(), run.file_names.size()); ++i) {
    if (!run.file_names[i].empty()) renamed.emplace_back(run.file_names[i], names[i]);
  }
  run.result.message = substitute(run.result.message, renamed);
  run.result.errors = substitute(run.result.errors, renamed);
  if (!run.evidence) return;
  for (Field& stream : run.evidence->streams) stream.text = substitute(stream.text, renamed);
}

// Whether something outside the judge may have killed the run: a job scheduler, the user, or the
// kernel for want of memory.
bool may_have_been_killed(const RunResult& run) {
  return run.stop == Stop::none && (run.signal == SIGKILL || run.signal == SIGTERM ||
                                    run.signal == SIGINT || run.signal == SIGHUP);
}

}  // namespace

bool passed_narrowly(const CaseResult& result, Duration time_limit) {
  const bool passed = result.verdict == Verdict::accepted || result.share > 0;
  return passed && 2 * result.cpu_time > time_limit;
}

std::optional<Words> stored_run(const Contestant& solution, const Examination& examination,
                                const CaseResult& result, bool with_evidence) {
  if (result.verdict == Verdict::judge_error || passed_narrowly(result, solution.limits.cpu_time) ||
      may_have_been_killed(examination.attempt.run)) {
    return std::nullopt;
  }
  StoredRun run{.result = result, .raw_ruling = examination.ruling.raw_ruling};
  if (result.verdict == Verdict::time_limit) run.processor = processor_model();
  if (!with_evidence) run.result.errors.clear();
  if (with_evidence && result.evidence) run.evidence = *result.evidence;
  if (run.evidence || !run.result.message.empty() || !run.result.errors.empty()) {
    run.file_names = users_file_names(solution);
  }
  FieldCoder writer;
  writer(run);
  return std::move(writer.fields);
}

std::optional<CaseResult> restored_run(const Contestant& solution, const Case& test,
                                       const Words& fields) {
  StoredRun run{.result = {.id = test.id, .group = test.group, .line = test.line}};
  FieldCoder reader(fields);
  reader(run);
  CaseResult& result = run.result;
  if (result.verdict == Verdict::time_limit && run.processor != processor_model()) {
    return std::nullopt;
  }
  // One more case in a group changes what each is worth, and is no reason to run the others.
  if (const std::optional<RawRuling>& raw_ruling = run.raw_ruling) {
    Ruling ruling{.verdict = raw_ruling->verdict,
                  .share = raw_ruling->share,
                  .points = raw_ruling->points,
                  .is_scale_stated = raw_ruling->is_scale_stated};
    settle_share(solution.jury.problem(), test, ruling);
    if (ruling.verdict != result.verdict) return std::nullopt;
    result.share = ruling.share;
    result.points = ruling.points;
  }
  if (!run.file_names.empty()) use_present_names(run, users_file_names(solution));
  if (run.evidence) result.evidence = std::make_shared<Evidence>(std::move(*run.evidence));
  return std::move(result);
}

}  // namespace judge
