#pragma once

// Helpers for class problems, in which a solution is a class and a case calls its methods. The
// input and the answer are arrays with one item for each call. An item holds the method's name, and
// then its arguments or its result, if it has one.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/value.h"

namespace judge {

// Returns the method's index. Throws a MalformedValue that suggests the nearest name.
std::size_t method_named(const Methods& methods, std::string_view name);

// Throws MalformedValue unless the first call, and no other, is of the constructor.
void check_call_order(const Methods& methods, std::size_t call, std::size_t method);

// Returns the types that follow the method's name in an item of the calls or the results.
std::vector<Type> fields_of(Type type, std::size_t method);

const std::string& method_in(const Value& call);
Value result_in(const Value& result);  // A void method gives null.

// Says what is wrong, unless there is exactly one result for each call, and of the same method.
std::optional<std::string> misplaced_result(const Values& calls, const Values& results);

// Returns text such as "add(2)".
std::string call_text(const Value& call);

}  // namespace judge
