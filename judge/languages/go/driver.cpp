#include "languages/go/driver.h"

#include <fmt/format.h>

#include <map>

#include "languages/driver_files.h"
#include "languages/resources.h"

namespace judge {
namespace {

// Returns the Go types that may stand for the type, as a constraint.
std::string go_types_for(Type type) {
  static const std::map<std::string, std::string> spellings{{"char", "byte rune"},
                                                            {"int", "int int32 int64"},
                                                            {"long", "int int64"},
                                                            {"double", "float64"}};
  std::string slices;
  for (; type.is_array() && !type.is_node(); type = type.item()) slices += "[]";
  const std::string name = (type.is_node() ? "*" : "") + type_name(type);
  Words types = split_words(spellings.contains(name) ? spellings.at(name) : name);
  for (std::string& each : types) each.insert(0, "~" + slices);
  return fmt::format("interface{{ {} }}", join(types, " | "));
}

// The caller is generic, so that the compiler finds the solution's own types and checks them.
std::string go_caller(std::size_t index, const Function& function, bool constructs) {
  Words constraints;
  Words types;
  Words arguments;
  std::string body;
  for (const Parameter& parameter : function.parameters) {
    const std::size_t i = types.size();
    types.push_back(fmt::format("P{}", i));
    arguments.push_back(fmt::format("a{}", i));
    constraints.push_back(fmt::format("P{} {}", i, go_types_for(parameter.type)));
    body += fmt::format("\ta{0} := judgeTake[P{0}](\"{1}\")\n", i, type_name(parameter.type));
  }
  const bool returns = constructs || !function.returns.is_void();
  if (returns) {
    constraints.push_back("R " + (constructs ? "interface{}" : go_types_for(function.returns)));
  }
  const std::string call = fmt::format("f({})", join(arguments, ", "));
  const std::string kind = type_name(function.answer_type());
  if (constructs) {
    body += "\treturn " + call;
  } else if (!function.answer) {
    body += returns ? fmt::format("\tjudgePut({}, \"{}\")", call, kind) : "\t" + call;
  } else {
    body += fmt::format(
        fmt::runtime(
            function.is_answer_cut
                ? "\tlength := judgeCut(int64({0}), len({1}))\n"
                  "\tjudgeWrite(judgeReflect.ValueOf({1}).Slice(0, int(length)), \"{2}\", 0)"
                : "\t{0}\n\tjudgePut({1}, \"{2}\")"),
        call, arguments.at(*function.answer), kind);
  }
  return fmt::format("func judgeCall{}{}(f func({}){}){} {{\n{}\n}}\n\n", index,
                     constraints.empty() ? "" : "[" + join(constraints, ", ") + "]",
                     join(types, ", "), returns ? " R" : "", constructs ? " R" : "", body);
}

}  // namespace

std::string go_driver(const Function& function) {
  std::string callers;
  std::string answer;
  if (function.methods) {
    std::string cases;
    for (std::size_t i = 0; const Function& method : *function.methods) {
      callers += go_caller(i, method, i == 0);
      if (i > 0) {
        cases += fmt::format("case {0}: judgeCall{0}(object.{1})\n", i, capitalised(method.name));
      }
      ++i;
    }
    answer = fmt::format(
        "count := judgeInt()\njudgePutBits(int64(count), 4)\njudgeNextCall(1)\n"
        "object := judgeCall0(Constructor)\n"
        "for call := 2; call <= count; call++ {{\nswitch judgeNextCall(call) {{\n{}}}\n}}",
        cases);
  } else {
    callers =
        go_caller(0, function, false) + fmt::format("var judgeSolution = {}\n", function.name);
    answer = "judgeCall0(judgeSolution)";
  }
  return substitute(languages_resource("go/judge_driver.go.in"),
                    {{"@callers@", callers}, {"@answer@", answer}});
}

}  // namespace judge
