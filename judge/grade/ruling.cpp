#include "grade/ruling.h"

#include <fmt/format.h>

#include <cmath>

#include "base/unicode.h"

namespace judge {
namespace {

constexpr std::size_t longest_feedback = 1000;

std::string feedback_in(std::string_view text) {
  return printable(cut(trim(text), longest_feedback));
}

std::optional<double> score_in(std::string_view word, double least = 0) {
  const std::optional<Value> number = parse_scalar(Scalar::real, trim(word));
  if (!number || !std::isfinite(number->as<double>()) || number->as<double>() < least)
    return std::nullopt;
  return number->as<double>();
}

Ruling icpc_ruling(const JuryProgram& jury_program, const RunResult& run,
                   const ScratchFolder& scratch) {
  if (run.exit_code != 42 && run.exit_code != 43) {
    const std::string what = fmt::format(
        "exited with {}; under the icpc protocol 42 is right and 43 wrong", run.exit_code);
    return {Verdict::judge_error, jury_program.complaint(what, run)};
  }
  const auto file = [&](const char* name) { return scratch.file(std::string("feedback/") + name); };
  std::string message;
  for (const char* name : {"judgemessage.txt", "teammessage.txt"}) {
    if (const auto text = file(name)) message += text->head(2 * longest_feedback) + "\n";
  }
  message = feedback_in(trim(message).empty() ? run.errors : message);
  if (run.exit_code == 43) return {Verdict::wrong_answer, message};

  Ruling ruling{Verdict::accepted, message};
  const std::optional<Blob> multiplier = file("score_multiplier.txt");
  if (const std::optional<Blob> text = multiplier ? multiplier : file("score.txt")) {
    const std::optional<double> score =
        score_in(text->head(100), multiplier ? 0 : -unbounded_score);
    if (!score || (multiplier && *score > 1)) {
      return {Verdict::judge_error,
              jury_program.complaint("wrote a score that is out of range", run)};
    }
    if (multiplier) ruling.share = *score;
    if (!multiplier) ruling.points = score;
  }
  return ruling;
}

// Returns the number after `label` in testlib's last message, which follows whatever else was
// printed.
std::optional<double> number_after(std::string_view label, std::string_view errors) {
  const std::size_t at = errors.rfind("\n" + std::string(label));
  if (!errors.starts_with(label) && at == std::string_view::npos) return std::nullopt;
  errors.remove_prefix((at == std::string_view::npos ? 0 : at + 1) + label.size());
  return score_in(errors.substr(0, errors.find_first_of(" )\n")));
}

// testlib's _pc(N) exits with N, so only the message tells _pc(0) from a right answer.
std::optional<Ruling> testlib_percentage(const JuryProgram& jury_program, const RunResult& run,
                                         const std::string& message) {
  const std::optional<double> percent = number_after("partially correct (", run.errors);
  if (!percent || *percent != run.exit_code || *percent > 100) return std::nullopt;
  return Ruling{.verdict = Verdict::wrong_answer,
                .message = message,
                .points = *percent / 100 * jury_program.full_points.value_or(1),
                .is_scale_stated = true};
}

Ruling testlib_ruling(const JuryProgram& jury_program, const RunResult& run) {
  const std::string message = feedback_in(run.errors);
  if (auto partial = testlib_percentage(jury_program, run, message)) return std::move(*partial);
  switch (run.exit_code) {
    case 0: return {Verdict::accepted, message};
    case 1:  // wrong
    case 2:  // badly presented
    case 4:  // more output than expected
    case 8:  // less output than expected
      return {Verdict::wrong_answer, message};
    case 7: {
      std::optional<double> score = number_after("points ", run.errors);
      if (!score) score = score_in(message.substr(0, message.find_first_of(" \n")));
      if (score) return {.verdict = Verdict::wrong_answer, .message = message, .points = score};
      break;
    }
    default: break;
  }
  return {Verdict::judge_error,
          jury_program.complaint(fmt::format("failed with status {}", run.exit_code), run)};
}

// testlib has no way to ask for another pass, so under it all the passes are run.
void read_next_pass(const JuryProgram& jury_program, const Problem& problem, const Case& test,
                    const RunResult& run, const ScratchFolder& scratch, Ruling& ruling) {
  const bool is_last = problem.settings_of(test).pass >= problem.passes;
  const bool accepts = ruling.verdict == Verdict::accepted;
  if (jury_program.protocol == Protocol::testlib) {
    if (is_last || !accepts) return;
    const Blob written =
        problem.has_dialogue(test) ? scratch.file("output").value_or(Blob()) : run.output;
    ruling.next = NextPass{Blob(written.read_all())};
    return;
  }
  constexpr const char* request = "feedback/nextpass.in";
  const std::optional<Blob> input = scratch.file(request);
  if (!input || ruling.verdict == Verdict::judge_error) return;
  if (accepts && !is_last) {
    ruling.next = NextPass{Blob(input->read_all()), scratch.files_under("feedback")};
    std::erase_if(ruling.next->feedback,
                  [](const NamedBlob& file) { return file.name == request; });
    return;
  }
  const std::string what =
      accepts ? fmt::format("wrote nextpass.in to ask for pass {}, and problem.yaml allows only {}",
                            problem.passes + 1, problem.passes)
              : "wrote nextpass.in, and yet exited with 43";
  ruling = {Verdict::judge_error, jury_program.complaint(what, run)};
}

}  // namespace

RunSpec ruling_run(const JuryProgram& jury_program, const Problem& problem, const Case& test) {
  Words arguments = jury_program.protocol == Protocol::testlib
                        ? Words{"input", "output", "answer"}
                        : Words{"input", "answer", "feedback/"};
  if (jury_program.protocol == Protocol::cph) arguments = {"input", "output"};
  const Words& extra = problem.settings_of(test).checker_arguments;
  arguments.insert(arguments.end(), extra.begin(), extra.end());
  RunSpec spec = jury_program.spec(arguments);
  spec.files.insert(spec.files.end(), {{"input", problem.inputs().text(test.input)},
                                       {"answer", problem.answers().text(test.output)},
                                       {"feedback/", {}}});
  const std::vector<NamedBlob>& kept = problem.settings_of(test).feedback;
  spec.files.insert(spec.files.end(), kept.begin(), kept.end());
  return spec;
}

Ruling ruling_of(const JuryProgram& jury_program, const Problem& problem, const Case& test,
                 const RunResult& run, const ScratchFolder& scratch) {
  if (jury_program.protocol == Protocol::cph && run.exited()) {
    // As in cph, a failed assertion rejects the answer.
    return {run.exit_code == 0 ? Verdict::accepted : Verdict::wrong_answer,
            feedback_in(run.output.head(longest_feedback) +
                        jury_program.program->in_users_terms(run.errors))};
  }
  if (auto fault = jury_program.breakdown(run)) return {Verdict::judge_error, std::move(*fault)};
  Ruling ruling = jury_program.protocol == Protocol::testlib
                      ? testlib_ruling(jury_program, run)
                      : icpc_ruling(jury_program, run, scratch);
  read_next_pass(jury_program, problem, test, run, scratch, ruling);
  if (!ruling.points || !jury_program.full_points) return ruling;
  if (*ruling.points > *jury_program.full_points) {
    const std::string what = fmt::format("gave {} points, more than its full_points of {}",
                                         *ruling.points, *jury_program.full_points);
    return {Verdict::judge_error, jury_program.complaint(what, run)};
  }
  ruling.points = exact_score(*ruling.points / *jury_program.full_points);
  ruling.is_scale_stated = true;
  return ruling;
}

}  // namespace judge
