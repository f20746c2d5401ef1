#include "grade/answer.h"
#include "grade/validators.h"
#include "problem/calls.h"
#include "problem/typed_roles.h"

namespace judge {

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

}  // namespace judge
