#include "report/case_json.h"

namespace judge {

void write_input(JsonWriter& json, const Problem& problem, const Data& input) {
  if (!problem.function) {
    json.value(input.bytes.read_all());
    return;
  }
  const Values arguments = values_of(problem.function->parameter_types(), input);
  json.begin_object();
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    json.key(problem.function->parameters[i].name).typed(arguments[i]);
  }
  json.end_object();
}

void write_answer(JsonWriter& json, const Problem& problem, const Data& answer) {
  if (problem.function) {
    json.typed(values_of({&problem.function->returns, 1}, answer).front());
  } else {
    json.value(answer.bytes.read_all());
  }
}

}  // namespace judge
