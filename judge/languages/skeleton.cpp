#include "languages/skeleton.h"

#include <algorithm>
#include <set>

#include "base/text.h"
#include "base/yaml/document.h"
#include "languages/driver_files.h"
#include "languages/plan.h"
#include "languages/resources.h"

namespace judge {
namespace {

// Fills in one language's templates. skeletons.md describes them.
class SkeletonWriter {
 public:
  explicit SkeletonWriter(const YamlNode& root) : root_(root) {}

  std::string program() const { return text("program"); }

  std::string solution(const Function& function) {
    if (!is_plain_function(function) && !root_.find("class")) return program();
    std::string nodes;
    for (Type type : function.all_types()) {
      type.depth = 1;
      if (type.has_nodes() && added_.insert("node" + type_name(type)).second) {
        nodes += entry("node", type);
      }
    }
    if (!function.methods && !needs_a_class(function)) {
      for (const Parameter& parameter : function.parameters) add_helper("read", parameter.type);
      add_helper("print", function.returns);
      return substitute(written("function", function), {{"@nodes@", nodes}});
    }
    std::string methods;
    for (const Function& method : function.methods ? *function.methods : Methods{function}) {
      methods += written(function.methods && methods.empty() ? "constructor" : "method", method);
    }
    return substitute(
        text("class"),
        {{"@class@", function.class_name}, {"@nodes@", nodes}, {"@methods@", methods}});
  }

  bool is_keyword(const std::string& name) const { return is_among(name, text("keywords")); }

  // Returns the first name that a driver would call, and that the language does not allow there.
  std::optional<std::string> refused_name(const Function& function) const {
    const bool is_a_program =
        root_.find("read") || (!is_plain_function(function) && !root_.find("class"));
    if (is_a_program) return std::nullopt;
    const bool is_method = function.methods || needs_a_class(function);
    const bool has_class = is_method || contains(text("function"), "@class@");
    if (has_class && is_reserved(function.class_name)) return "class named " + function.class_name;
    const bool takes_keywords =
        root_.find("raw_prefix") || (is_method && root_.find("keyword_methods"));
    Methods called = function.methods ? *function.methods : Methods{function};
    if (function.methods) called.erase(called.begin());
    for (const Function& each : called) {
      const std::string name = spelled(each.name);
      if (is_among(name, text(is_method ? "not_a_method" : "not_a_function")) ||
          (is_keyword(name) && !takes_keywords)) {
        return (has_class ? "method named " : "function named ") + each.name;
      }
    }
    return std::nullopt;
  }

 private:
  bool is_reserved(const std::string& name) const {
    return is_keyword(name) || is_among(name, text("reserved"));
  }

  bool needs_a_class(const Function& function) const {
    return root_.find("keyword_function_is_a_method") && is_keyword(function.name);
  }

  std::string written(const char* template_key, const Function& function) const {
    const auto each = [&](const char* key, std::string_view separator) {
      Words parts;
      for (const auto& [name, type] : function.parameters) {
        const std::string own =
            function.answer == parts.size() ? text(std::string("answer_") + key) : "";
        parts.push_back(substitute(fill(own.empty() ? text(key) : own, type),
                                   {{"@name@", unreserved(spelled(name), function)}}));
      }
      return join(parts, separator);
    };
    const std::string parameters = each("parameter", ", ");
    return substitute(fill(text(template_key), function.returns),
                      {{"@class@", function.class_name},
                       {"@function@", name_of(function)},
                       {"@Function@", capitalised(function.name)},
                       {"@parameters@", parameters},
                       {"@, parameters@", parameters.empty() ? "" : ", " + parameters},
                       {"@arguments@", each("argument", ", ")},
                       {"@each@", each("each", "")},
                       {"@each_method@", each("each_method", "")},
                       {"@definitions@", definitions_},
                       {"@helpers@", helpers_}});
  }

  std::string spelled(const std::string& name) const {
    return root_.find("snake_case") ? snake_case(name) : name;
  }

  // A driver calls the function by this name, so only a skeleton with a main is free to change it.
  std::string name_of(const Function& function) const {
    const std::string name = spelled(function.name);
    if (root_.find("read")) return unreserved(name, {});
    return is_keyword(name) ? text("raw_prefix") + name : name;
  }

  std::string text(std::string_view key) const {
    const std::optional<YamlNode> node = root_.find(key);
    return node ? std::string(node->text()) : "";
  }

  // Returns the table's entry for this very type, or else the one for any array or any scalar.
  std::string entry(std::string_view table, Type type) const {
    const std::optional<YamlNode> entries = root_.find(table);
    if (!entries) return "";
    const bool is_row = type.depth == 1 && type.scalar != Scalar::string;
    for (const std::string& key :
         Words{type_name(type), type.is_node() ? "node" : "", is_row ? "row" : "",
               type.is_array() ? "array" : "scalar", "any"}) {
      if (const std::optional<YamlNode> node = entries->find(key)) return fill(node->text(), type);
    }
    return "";
  }

  std::string fill(std::string_view pattern, Type type) const {
    const auto id = [](Type of) { return substitute(type_name(of), {{"[]", "_array"}}); };
    Substitutions fields{{"@id@", id(type)}};
    if (contains(pattern, "@type@")) fields.emplace_back("@type@", entry("type", type));
    if (contains(pattern, "@zero@")) fields.emplace_back("@zero@", entry("zero", type));
    if (contains(pattern, "@result@")) fields.emplace_back("@result@", entry("result", type));
    if (contains(pattern, "@body@")) fields.emplace_back("@body@", entry("body", type));
    if (contains(pattern, "@reference@"))
      fields.emplace_back("@reference@", entry("reference", type));
    if (type.is_array()) {
      fields.insert(fields.end(),
                    {{"@item_id@", id(type.item())}, {"@item@", entry("type", type.item())}});
    }
    return substitute(pattern, fields);
  }

  // Adds each helper once, and after those that it uses.
  void add_helper(const std::string& table, Type type) {
    const std::string helper = entry(table, type);
    if (helper.empty() || !added_.insert(table + type_name(type)).second) return;
    if (type.is_array() && type.item() != Type{Scalar::character}) add_helper(table, type.item());
    if (added_.insert(type_name(type)).second) definitions_ += entry("define", type);
    helpers_ += helper + "\n";
  }

  std::string unreserved(const std::string& name, const Function& function) const {
    if (name != function.name && name != function.class_name && !is_reserved(name)) return name;
    std::string other = name + "_";
    while (std::ranges::count(function.parameters, other, &Parameter::name) > 0) other += '_';
    return other;
  }

  YamlNode root_;
  std::set<std::string> added_;
  std::string definitions_;
  std::string helpers_;
};

YamlDocument templates_of(const Language& language) {
  const std::string file = std::string(folder_of(language)) + "/skeleton.yaml";
  return {file, std::string(languages_resource(file))};
}

}  // namespace

std::string skeleton_of(const Language& language, const std::optional<Function>& function) {
  if (folder_of(language).empty()) return language.self_test + "\n";
  const YamlDocument document = templates_of(language);
  SkeletonWriter writer(document.root());
  return function ? writer.solution(*function) : writer.program();
}

std::optional<std::string> naming_fault(const Language& language, const Function& function) {
  if (folder_of(language).empty()) return std::nullopt;
  const YamlDocument document = templates_of(language);
  const std::optional<std::string> refused = SkeletonWriter(document.root()).refused_name(function);
  if (!refused) return std::nullopt;
  return language.name + " cannot have a " + *refused;
}

bool is_keyword_of(const Language& language, const std::string& name) {
  return !folder_of(language).empty() &&
         SkeletonWriter(templates_of(language).root()).is_keyword(name);
}

}  // namespace judge
