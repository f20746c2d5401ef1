#include "languages/rust/plan.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "languages/driver_files.h"
#include "languages/resources.h"

namespace judge {
namespace {

constexpr const char* rust_driver_file = "judge_driver.rs";

// A function or a class that a solution may have defined.
struct RustCallee {
  std::string owner;  // empty for a free function
  std::string name;   // empty for a class
};

std::string rust_kind(Type type) {
  if (!type.is_array() || type.is_node()) return "kind::" + type_name(type);
  return fmt::format("kind::Array<{}>", rust_kind(type.item()));
}

// Returns statements that read the arguments, call `callee`, and write the answer.
std::string rust_call(const Function& function, const std::string& callee) {
  std::string code;
  Words arguments;
  for (std::size_t i = 0; const Parameter& parameter : function.parameters) {
    const bool is_answer = function.answer == i;
    // A Vec may be lent as a slice, from which its own type could not be inferred.
    code += fmt::format("let mut a{} = wire.take::<{}, {}>();\n", i, rust_kind(parameter.type),
                        is_answer && !parameter.type.is_node() ? "Vec<_>" : "_");
    arguments.push_back(fmt::format("{}a{}", is_answer ? "&mut " : "", i++));
  }
  code += fmt::format("let result = {}({});\n", callee, join(arguments, ", "));
  const Type type = function.answer_type();
  if (type.is_void()) return code;
  std::string answer = function.answer ? fmt::format("a{}", *function.answer) : "result";
  if (function.is_answer_cut) answer = fmt::format("wire.cut({}, result)", answer);
  return code +
         fmt::format("let answer = {};\nwire.put::<{}, _>(answer);\n", answer, rust_kind(type));
}

std::string rust_calls(const Methods& methods, const std::string& owner) {
  std::string arms;
  for (std::size_t i = 1; i < methods.size(); ++i) {
    arms += fmt::format("{} => {{\n{}}}\n", i,
                        rust_call(methods[i], "object.r#" + snake_case(methods[i].name)));
  }
  return fmt::format(
      "let count = wire.echo();\nwire.echo();\n{}let mut object = result;\n"
      "for call in 2..=count {{\nwire.call = call;\nmatch wire.echo() {{\n{}_ => {{}}\n}}\n}}\n"
      "std::mem::forget(object);",
      rust_call(methods[0], fmt::format("super::{}::new", owner)), arms);
}

std::string rust_driver(const Function& function, const RustCallee& callee, bool by_new) {
  const auto& [owner, name] = callee;
  const bool gives_owner = !function.methods && !owner.empty() && owner != "Solution";
  Substitutions fields{
      {"@owner@", gives_owner ? fmt::format("pub struct {};", owner) : ""},
      {"@by_new@", by_new ? "all()" : "any()"},
      {"@entry@", owner + (owner.empty() || name.empty() ? "" : ".") + name},
      {"@answer@", function.methods
                       ? rust_calls(*function.methods, owner)
                       : rust_call(function, fmt::format("super::{}{}r#{}", owner,
                                                         owner.empty() ? "" : "::", name))}};
  const std::vector<Type> types = function.all_types();
  for (const Type::Kind kind : {Type::Kind::list, Type::Kind::tree, Type::Kind::nary_tree}) {
    fields.emplace_back(fmt::format("@{}@", type_name({.depth = 1, .kind = kind})),
                        std::ranges::count(types, kind, &Type::kind) > 0 ? "all()" : "any()");
  }
  return substitute(languages_resource("rust/judge_driver.rs.in"), fields);
}

// Returns the callees in the order of lookup. Those whose names the text lacks are not worth a
// compile.
std::vector<RustCallee> rust_callees(const Function& function, std::string_view text) {
  if (function.methods) return {{function.class_name, ""}};
  Words owners{function.class_name, "Solution", ""};
  Words names{snake_case(function.name), function.name};
  for (Words* words : {&owners, &names}) {
    words->erase(std::unique(words->begin(), words->end()), words->end());
  }
  std::vector<RustCallee> callees;
  for (const std::string& owner : owners) {
    for (const std::string& name : names) {
      // A free function's name alone may be that of an imported one.
      if (contains(text, owner) && contains(text, owner.empty() ? "fn " + name : name)) {
        callees.push_back({owner, name});
      }
    }
  }
  if (callees.empty()) return {{"Solution", names[0]}};
  return callees;
}

// rustc's error codes are stable, and its sentences are not.
std::function<bool(const Failures&)> after_error(Words codes) {
  return [codes = std::move(codes)](const Failures& all) {
    return std::ranges::any_of(
        codes, [&](const std::string& code) { return contains(all.back(), "[" + code + "]"); });
  };
}

}  // namespace

BuildPlan plan_rust(const Toolchain& toolchain, const Source& source, const BuildGoal& goal) {
  const BuildAttempt program = plain_attempt(toolchain, source, goal);
  const Function* function = goal.wanted();
  if (function == nullptr) return {{program}};
  BuildPlan plan =
      program_before_function(program, toolchain.language, goal, contains(source.text, "fn main("));
  bool is_first = true;
  for (const RustCallee& callee : rust_callees(*function, source.text)) {
    for (const bool has_main : {false, true}) {
      BuildAttempt attempt = program;
      attempt.leaves_entry = true;
      attempt.compile.insert(attempt.compile.end(), {"-Aunused", "-Anonstandard_style"});
      attempt.files.back().content = Blob(fmt::format(
          "{}{}\n\nmod judge_driver;\nuse judge_driver::given::*;\n{}\n",
          has_main ? "#![no_main] " : "", source.text,
          has_main ? "#[export_name = \"main\"] extern \"C\" fn judge_main() -> i32 {\n"
                     "    std::panic::catch_unwind(judge_driver::run).map_or(101, |_| 0)\n}"
                   : "fn main() { judge_driver::run() }"));
      attempt.files.push_back({rust_driver_file, Blob(rust_driver(*function, callee, false))});
      // The driver's main clashes with one of the solution's as E0428, a name that is defined
      // twice. E0599 and E0425 mean that the previous callee is not there.
      attempt.is_worth_trying = has_main ? after_error({"E0428"}) : after_error({"E0599", "E0425"});
      if (std::exchange(is_first, false)) attempt.is_worth_trying = nullptr;
      plan.attempts.push_back(attempt);
      // E0063 is a missing field: the solution's node has more of them, which its `new` must fill.
      attempt.files.back().content = Blob(rust_driver(*function, callee, true));
      attempt.is_worth_trying = after_error({"E0063"});
      plan.attempts.push_back(std::move(attempt));
    }
  }
  return plan;
}

}  // namespace judge
