#include "formats/pasted/design_page.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "formats/pasted/foreign_signature.h"
#include "formats/pasted/phrase.h"
#include "problem/calls.h"

namespace judge {
namespace {

// Adds each declaration that begins a line, once for each name. The constructor is named after the
// class, and goes first.
void add_methods_in(std::string_view text, const std::string& name, Methods& methods) {
  for (
      const Groups& line : all_matches(
          text,
          R"((?m)^[ \t*`-]*(?:public )?((?:[\w<>\[\]*&]+ +)*?)\*?(\w+) ?(\([^()]*\)(?: *->[^:]*)?))")) {
    const bool constructs = line[2] == name || line[2] == "__init__";
    std::string declaration = line[1] + line[2] + line[3];
    if (constructs) {
      declaration = line[1] == "def "
                        ? "def " + name + line[3].substr(0, line[3].find(')')) + ") -> None"
                        : "void " + name + line[3];
    }
    try {
      Function method = parse_foreign_method(declaration);
      if (std::ranges::count(methods, method.name, &Function::name) > 0) continue;
      methods.insert(constructs ? methods.begin() : methods.end(), std::move(method));
    } catch (const InputError&) {
      continue;  // The line was a call, or prose.
    }
  }
}

std::size_t method_called(const PageExample& example, std::size_t call, const Methods& methods) {
  const Literal& name = example.arguments[0].items[call];
  try {
    const std::size_t method = method_named(methods, name.text);
    check_call_order(methods, call, method);
    return method;
  } catch (const MalformedValue& fault) {
    throw PasteFault(name.offset, fault.what());
  }
}

const Literal& item_for_call(const Literal& list, std::size_t call, const PageExample& example) {
  const std::size_t count = example.arguments[0].items.size();
  if (list.items.size() == count) return list.items[call];
  throw PasteFault(list.offset,
                   fmt::format("expected an item for each of {}", count_of(count, "call")));
}

}  // namespace

bool is_of_calls(const PageExample& example) {
  const std::vector<Literal>& lists = example.arguments;
  return example.names.empty() && lists.size() == 2 && !lists[0].items.empty() &&
         is_identifier(lists[0].items[0].text) && !lists[1].items.empty() &&
         lists[1].items[0].kind == Literal::Kind::list && !example.answer.items.empty() &&
         is_null(example.answer.items[0]);
}

Function class_on_page(std::string_view text, const PageExample& example) {
  const std::vector<Literal>& calls = example.arguments[0].items;
  const std::string& name = calls[0].text;
  const std::string_view statement = text.substr(0, example.start);
  Methods methods;
  const std::size_t code = text.find("class " + name, example.end);
  add_methods_in(between(text, code, text.size()), name, methods);
  // A statement may call a method by another name than the code does.
  if (methods.size() < 2) add_methods_in(statement, name, methods);
  // The editor may hold helpers too.
  std::erase_if(methods, [&](const Function& method) {
    return std::ranges::count(calls, method.name, &Literal::text) == 0 &&
           !mentions(statement, "\\b" + method.name + " ?\\(");
  });
  if (methods.empty() || methods[0].name != name)
    methods.insert(methods.begin(), parse_constructor(name, "()"));
  for (const Literal& call : calls) {
    if (std::ranges::count(methods, call.text, &Function::name) > 0) continue;
    throw PasteFault(call.offset,
                     fmt::format("the text does not declare {} with types that can be judged; give "
                                 "--signature '{}(int n); void add(int x); int total()'",
                                 call.text, name));
  }
  try {
    return class_of(std::move(methods));
  } catch (const InputError& error) {
    throw PasteFault(example.start, error.what());
  }
}

Value calls_of_example(const PageExample& example, const Methods& methods) {
  if (!is_of_calls(example)) {
    throw PasteFault(
        example.start,
        "expected a list of calls, a list of their arguments, and results that begin with null");
  }
  Values calls;
  for (std::size_t call = 0; call < example.arguments[0].items.size(); ++call) {
    const Function& method = methods[method_called(example, call, methods)];
    const Literal& given = item_for_call(example.arguments[1], call, example);
    // Some pages write [null] for no arguments.
    const bool has_none = method.parameters.empty() && std::ranges::all_of(given.items, is_null);
    if (!has_none && given.items.size() != method.parameters.size()) {
      throw PasteFault(given.offset,
                       fmt::format("expected the arguments of {}", signature_of(method)));
    }
    Values fields{{method.name}};
    for (std::size_t i = 0; i < method.parameters.size(); ++i) {
      fields.push_back(typed_value(given.items[i], method.parameters[i].type));
    }
    calls.push_back({std::move(fields)});
  }
  return {std::move(calls)};
}

Value results_of_example(const PageExample& example, const Methods& methods) {
  Values results;
  for (std::size_t call = 0; call < example.arguments[0].items.size(); ++call) {
    const Function& method = methods[method_called(example, call, methods)];
    const Literal& given = item_for_call(example.answer, call, example);
    Values fields{{method.name}};
    if (!method.returns.is_void()) fields.push_back(typed_value(given, method.returns));
    results.push_back({std::move(fields)});
  }
  return {std::move(results)};
}

}  // namespace judge
