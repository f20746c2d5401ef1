#include "languages/cpp/driver.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "base/text.h"
#include "languages/cpp/c_scan.h"
#include "languages/cpp/nodes.h"
#include "languages/resources.h"

namespace judge {
namespace {

using Tokens = std::vector<std::string_view>;

// These are the namespaces and concepts in std. A call of one is an error even where it is only
// tried.
constexpr std::string_view never_called_in_std =
    "chrono chrono_literals execution experimental filesystem literals numbers placeholders pmr "
    "ranges regex_constants rel_ops this_thread tr1 views "
    "assignable_from common_with convertible_to copyable derived_from destructible "
    "equality_comparable equivalence_relation floating_point incrementable integral invocable "
    "mergeable movable permutable predicate regular relation same_as semiregular signed_integral "
    "sortable strict_weak_order swappable totally_ordered unsigned_integral";

std::string cpp_type(Type type) {
  constexpr std::array scalars{"bool", "char", "int", "long long", "double", "std::string"};
  if (type.is_void()) return "void";
  if (type.is_node()) return type_name(type) + "*";
  if (type.is_array()) return fmt::format("std::vector<{}>", cpp_type(type.item()));
  return scalars.at(static_cast<std::size_t>(type.scalar));
}

// The driver knows a kind of type by the first letter of its name.
std::string driver_shape(Type type) {
  return fmt::format("shape<'{}', {}>", type_name(type).front(),
                     type.depth - (type.has_nodes() ? 1 : 0));
}

std::string driver_part(const std::string& name) {
  return std::string(languages_resource("cpp/" + name + ".h.in"));
}

std::set<std::string_view> names_after(const Tokens& tokens, std::string_view keyword) {
  std::set<std::string_view> names;
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (tokens[i - 1] == keyword && is_identifier(tokens[i])) names.insert(tokens[i]);
  }
  return names;
}

std::string class_or_none(const Tokens& tokens, const std::string& name) {
  const auto declares = [&](const char* keyword) {
    return names_after(tokens, keyword).contains(name);
  };
  const bool may_be_type = declares("class") || declares("struct") || declares("using") ||
                           (name == "Solution" && std::ranges::count(tokens, name) > 0);
  return may_be_type ? name : "judge_no_class_";
}

bool has_own_namespaces(const Tokens& tokens) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] == "namespace" && (i == 0 || tokens[i - 1] != "using")) return true;
  }
  return false;
}

std::string undefine_macros(const Tokens& tokens) {
  std::string lines;
  for (const std::string_view name : names_after(tokens, "define")) {
    // These configure the standard library, which must see them to the end.
    if (!name.starts_with("_GLIBCXX") && !name.starts_with("__")) {
      lines += fmt::format("#undef {}\n", name);
    }
  }
  return lines;
}

// Writes `pattern` once for each parameter, with its index for # and its shape for $.
std::string for_each_parameter(const Function& function, std::string_view pattern,
                               std::string_view separator) {
  std::vector<std::string> parts;
  for (const auto& [name, type] : function.parameters) {
    parts.push_back(
        substitute(pattern, {{"#", std::to_string(parts.size())}, {"$", driver_shape(type)}}));
  }
  return join(parts, separator);
}

// `index` is set if the function is a method of a class problem.
std::string call_and_reply(const Function& function, std::optional<std::size_t> index) {
  std::vector<std::string> arguments;
  for (std::size_t i = 0; i < function.parameters.size(); ++i) {
    arguments.push_back(fmt::format("static_cast<typename {0}<A{1}>::type>(a{1})",
                                    i == function.answer ? "lent" : "passed", i));
  }
  const std::string call = fmt::format("Place::call({})", join(arguments, ", "));
  if (index && function.returns.is_void()) return fmt::format("{};\n  io::put({});", call, *index);
  const auto reply = [&](const std::string& answer) {
    return fmt::format("judge_driver_::reply<{}>({}, {});", driver_shape(function.answer_type()),
                       answer, index ? fmt::format("{}, -1", *index) : "'V', 'E'");
  };
  if (!function.answer) return reply(call);
  const std::string answer = fmt::format("a{}", *function.answer);
  return (function.is_answer_cut ? fmt::format("judge_driver_::cut_to({}, {})", call, answer)
                                 : call) +
         ";\n  " + reply(answer);
}

std::string calling_of(const Function& function, std::optional<std::size_t> index) {
  const auto each = [&](std::string_view pattern, std::string_view separator = "") {
    return for_each_parameter(function, pattern, separator);
  };
  std::string fits = each(" && fits<typename stored<A#>::type, $>::value");
  if (function.answer) {
    fits += fmt::format(" && fits_result<typename stored<A{}>::type, {}>::value", *function.answer,
                        driver_shape(function.answer_type()));
  }
  // An object may keep references to what it was made from.
  const std::string_view variable =
      index == 0 ? "  typename stored<A#>::type& a# = *new typename stored<A#>::type();\n"
                 : "  typename stored<A#>::type a#{};\n";
  return substitute(
      substitute(driver_part("call"),
                 {{"@places@", driver_part(index ? "class_places" : "function_places")}}),
      {{"@name@", function.name},
       {"@index@", std::to_string(index.value_or(0))},
       {"@result_shape@", driver_shape(function.returns)},
       {"@, class A...@", each(", class A#")},
       {"@A...@", each("A#", ", ")},
       {"@usual A&...@", each("typename usual<$, Int, Long>::type&", ", ")},
       {"@&& A fits...@", fits},
       {"@read a...@", each(std::string(variable) + "  wire<$>::take(a#);\n")},
       {"@call and reply@", call_and_reply(function, index)},
       {"@declval<A>...@", each("judge_driver_::declval<A#>()", ", ")}});
}

std::string calling_of_class(const Methods& methods) {
  std::string text;
  std::vector<std::string> calls;
  std::vector<std::string> cases;
  for (std::size_t i = 0; i < methods.size(); ++i) {
    text += calling_of(methods[i], i) + "\n";
    calls.push_back(fmt::format("JUDGE_CALL_(call_{})", i));
    cases.push_back(fmt::format("        case {}: {}; break;", i, calls.back()));
  }
  return text + substitute(driver_part("class_start"), {{"@each call@", join(calls, ", ")},
                                                        {"@each case@", join(cases, "\n")}});
}

std::string cpp_parameters(const Function& function) {
  std::vector<std::string> parameters;
  for (const auto& [name, type] : function.parameters) {
    const bool is_changed = parameters.size() == function.answer && !type.is_node();
    parameters.push_back(cpp_type(type) + (is_changed ? "& " : " ") + name);
  }
  return fmt::format("({})", join(parameters, ", "));
}

}  // namespace

std::string cpp_declaration(const Function& function) {
  if (!function.methods) {
    return cpp_type(function.returns) + " " + function.name + cpp_parameters(function);
  }
  std::string text = function.name + cpp_parameters(function.methods->front());
  for (std::size_t i = 1; i < function.methods->size(); ++i) {
    text += ";\n      " + cpp_declaration((*function.methods)[i]);
  }
  return text;
}

std::string cpp_driver(const Function& function, std::string_view text, bool may_be_free) {
  const Tokens tokens = c_tokens(text);
  const std::string declaration = cpp_declaration(function);
  std::string absent;
  std::string nodes;
  if (!function.methods) {
    absent = fmt::format("long {}(judge_no_class_&, judge_no_class_&, char);", function.name);
  }
  for (const CppNode& node : cpp_nodes) {
    if (!node.is_used_by(function)) continue;
    absent += fmt::format("\nstruct {};", node.name);
    nodes += fmt::format("JUDGE_NODE_('{}', {}, {})\n", node.name.front(), node.name, node.walk);
  }
  const std::string whole = substitute(
      driver_part("driver"),
      {{"@absent@", absent},
       {"@nodes@", nodes.empty() ? "" : substitute(driver_part("nodes"), {{"@each node@", nodes}})},
       {"@calls@", function.methods ? calling_of_class(*function.methods)
                                    : calling_of(function, {}) + driver_part("function_start")}});
  return substitute(
      whole, {{"@undefine_macros@", undefine_macros(tokens)},
              {"@has_arrays@", contains(declaration, "std::vector") ? "1" : "0"},
              {"@has_strings@", contains(declaration, "std::string") ? "1" : "0"},
              {"@class@", class_or_none(tokens, function.class_name)},
              {"@solution@", class_or_none(tokens, "Solution")},
              {"@name@", function.name},
              {"@library@", is_among(function.name, never_called_in_std) ? "judge_absent_" : "std"},
              {"@has_namespaces@", has_own_namespaces(tokens) ? "1" : "0"},
              {"@may_be_free@", may_be_free ? "1" : "0"},
              {"@no_match@", std::string(no_matching_function)}});
}

}  // namespace judge
