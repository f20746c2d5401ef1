#include "grade/validators.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/parallel.h"
#include "base/unicode.h"
#include "grade/answer.h"
#include "grade/memory/digests.h"
#include "problem/calls.h"
#include "problem/typed_roles.h"

namespace judge {
namespace {

constexpr std::size_t most_in_a_batch = 4096;
constexpr Bytes largest_batch = mebibytes(4);

std::string objection_in(std::string_view text) { return printable(cut(trim(text), 1000)); }

}  // namespace

Words group_arguments(Protocol protocol, const std::string& validator,
                      const CaseSettings& settings) {
  if (protocol == Protocol::typed) return {};
  const auto own = settings.arguments_by_validator.find(validator);
  Words words =
      own == settings.arguments_by_validator.end() ? settings.validator_arguments : own->second;
  if (protocol == Protocol::testlib && !settings.group.empty() &&
      std::ranges::count(words, "--group") == 0) {
    words.insert(words.begin(), {"--group", settings.group});
  }
  words.insert(words.end(), settings.solution_arguments.begin(), settings.solution_arguments.end());
  return words;
}

Validators::Validators(const Problem& problem, Builder& builder) : problem_(problem) {
  const std::optional<Function> typed = typed_validator_of(problem);
  for (const ProblemProgram& file : problem.validators) {
    try {
      validators_.push_back(build_jury_program(problem, file, "validator", builder, typed));
    } catch (const MissingToolchain& missing) {
      if (!problem.terms.forgives_missing_tools) throw;
      skipped_.push_back({.message = std::string("skipped: ") + missing.what()});
    }
  }
}

std::vector<std::string> Validators::objections(std::span<const Case> cases, int jobs) const {
  std::vector<std::string> found(cases.size());
  for (const JuryProgram& validator : validators_) {
    const std::size_t batch = validator.protocol == Protocol::typed ? most_in_a_batch : 1;
    for_each_index((cases.size() + batch - 1) / batch, jobs, [&](std::size_t i) {
      const std::size_t first = i * batch;
      const std::size_t count = std::min(batch, cases.size() - first);
      if (validator.protocol == Protocol::typed) {
        ask_typed(validator, cases.subspan(first, count), std::span(found).subspan(first, count));
      } else if (found[first].empty()) {
        found[first] = ask(validator, cases[first]);
      }
    });
  }
  return found;
}

void Validators::ask_typed(const JuryProgram& validator, std::span<const Case> cases,
                           std::span<std::string> objections) const {
  const std::vector<Type> types = problem_.inputs().types();
  const Function role = typed_validator_of(problem_).value_or(Function());
  for (std::size_t done = 0; done < cases.size();) {
    std::string inputs;
    std::size_t end = done;
    do {
      inputs += encode_as(Data::Form::wire, types, cases[end++].input).read_all();
    } while (end < cases.size() && inputs.size() < largest_batch.count && !types.empty());
    RunSpec spec = validator.spec();
    spec.input = Blob(std::move(inputs));
    const RunResult run = validator.program->run(spec);

    const std::string written = run.answer.read_all();
    const std::size_t first = done;
    try {
      for (std::string_view rest = written; done < end; ++done) {
        const std::string reason = objection_from(take_returned(role.answer_type(), rest));
        if (objections[done].empty() && !reason.empty()) {
          objections[done] = objection_in(trim(reason).empty() ? "it gives no reason" : reason);
        }
      }
    } catch (const MalformedValue&) {
      // A batch may pass a limit that none of its inputs would. So we go on from the input that
      // failed, and blame it only if it was the first of its batch.
      if (done > first) continue;
      const auto failure = failure_of(run, validator.limits, validator.program->language());
      throw ProblemFault(validator.complaint(
          fmt::format("failed on {}: {}", cases[done].id.empty() ? "an input" : cases[done].id,
                      failure ? validator.program->in_users_terms(failure->message)
                              : "it exited before it returned"),
          run));
    }
  }
}

void Validators::drop_refused_calls(std::span<Data* const> inputs) const {
  const Function role = typed_validator_of(problem_).value_or(Function());
  for (const JuryProgram& validator : validators_) {
    if (!role.methods || validator.protocol != Protocol::typed || inputs.empty()) continue;
    std::string batch;
    for (const Data* input : inputs) batch += problem_.inputs().wire(*input).read_all();
    RunSpec spec = validator.spec();
    spec.input = Blob(std::move(batch));
    const std::string written = validator.program->run(spec).answer.read_all();
    std::string_view rest = written;
    for (Data* input : inputs) {
      Value reasons;
      try {
        reasons = take_returned(role.answer_type(), rest);
      } catch (const MalformedValue&) {
        break;  // objections() will report the validator's fault.
      }
      const Values calls = problem_.inputs().values(*input)[0].items();
      Values kept{calls.at(0)};
      for (std::size_t i = 1; i < calls.size(); ++i) {
        if (result_in(reasons.items().at(i)).as<std::string>().empty()) kept.push_back(calls[i]);
      }
      *input = problem_.inputs().data({Value{std::move(kept)}});
    }
  }
}

std::string Validators::digest_for(const CaseSettings& settings, Memory& memory) const {
  Fingerprint digest;
  add_function(digest, problem_.function);
  for (const JuryProgram& validator : validators_) {
    digest.add("protocol", std::to_string(static_cast<int>(validator.protocol)));
    digest.add("validator", memory.digest_of(*validator.program, spec_for(validator, settings)));
  }
  return digest.hex();
}

RunSpec Validators::spec_for(const JuryProgram& validator, const CaseSettings& settings) {
  Words arguments = validator.own_arguments;
  std::ranges::move(group_arguments(validator.protocol, validator.name, settings),
                    std::back_inserter(arguments));
  RunSpec spec = validator.program->spec(validator.limits, arguments);
  spec.files.insert(spec.files.end(), settings.files.begin(), settings.files.end());
  return spec;
}

std::string Validators::ask(const JuryProgram& validator, const Case& test) const {
  RunSpec spec = spec_for(validator, problem_.settings_of(test));
  spec.input = problem_.inputs().text(test.input);
  const RunResult run = validator.program->run(spec);
  // Validators commonly refuse by a failed assertion, so only a passed limit is a breakdown.
  if (run.stop != Stop::none)
    throw ProblemFault(validator.breakdown(run).value_or(validator.title));
  const int legal_status = validator.protocol == Protocol::testlib ? 0 : 42;
  if (run.exited() && run.exit_code == legal_status) return "";
  if (run.succeeded()) {
    throw ProblemFault(validator.complaint(
        "exited with 0; under the icpc protocol 42 is legal and 43 illegal", run));
  }
  const std::string said = validator.program->in_users_terms(run.output.head(1000) + run.errors);
  return objection_in(trim(said).empty() ? "it gives no reason" : said);
}

}  // namespace judge
