#include "grade/answer.h"

#include <fmt/format.h>

#include "base/unicode.h"
#include "problem/plain.h"
#include "problem/wire.h"

namespace judge {

Value take_returned(Type type, std::string_view& bytes, ItemBudget budget) {
  if (bytes.starts_with('E')) throw MalformedValue(cut(bytes.substr(1), 300));
  if (!bytes.starts_with('V')) throw MalformedValue("the function's answer was overwritten");
  bytes.remove_prefix(1);
  return take_wire(type, bytes, budget);
}

void read_answer(Attempt& attempt, Calling calling, std::span<const Type> types,
                 ItemBudget budget) {
  attempt.answer = {attempt.run.output};
  if (types.empty()) return;
  try {
    if (calling == Calling::program) {
      attempt.answer = typed_data(types, from_plain(types, attempt.run.output.read_all(), budget));
      return;
    }
    const std::string written = attempt.run.answer.read_all();
    if (written.empty()) {
      attempt.failure = {Verdict::runtime_error, "the program exited before the function returned"};
      return;
    }
    std::string_view rest = written;
    Values answer;
    answer.push_back(take_returned(types.front(), rest, budget));
    if (!rest.empty()) throw MalformedValue("the function's answer was overwritten");
    // A tree has several wire forms, so it is encoded again to give the usual one.
    attempt.answer = types.front().kind == Type::Kind::plain
                         ? Data{Blob(written.substr(1)), Data::Form::wire}
                         : typed_data(types, answer);
  } catch (const MalformedValue& error) {
    const std::string place = error.line() > 0 ? fmt::format("line {}: ", error.line()) : "";
    attempt.failure = {Verdict::wrong_answer, place + error.what()};
  }
}

}  // namespace judge
