#include "formats/native/given_case.h"

#include <algorithm>
#include <optional>

#include "base/text.h"
#include "base/unicode.h"
#include "formats/file_limits.h"
#include "formats/native/case_file.h"
#include "formats/native/case_text.h"
#include "formats/native/yaml_value.h"
#include "formats/pasted/site_value.h"
#include "problem/input/form.h"

namespace judge {
namespace {

// The shell has already quoted a lone string, so YAML must not take its " #" for a comment.
std::string given_yaml(const std::string& text, Type type) {
  const bool is_text = type.is(Scalar::string) || type.is(Scalar::character);
  const bool is_quoted = text.size() > 1 && text.front() == text.back() &&
                         (text.front() == '"' || text.front() == '\'');
  return is_text && !is_quoted && is_valid_utf8(text) ? literal_of({text}) : clean_text(text);
}

bool names_parameter(std::string_view text, const std::string& name) {
  for (const std::string& key : {name + ':', '"' + name + '"', '\'' + name + '\''}) {
    if (text.starts_with('{') && trim(text.substr(1)).starts_with(key)) return true;
  }
  return text.starts_with(name + ": ");
}

// If the text starts with "name =" for some parameter, returns where the value begins, and
// otherwise 0.
std::size_t after_assignment(std::string_view text, const std::vector<Parameter>& parameters) {
  const std::size_t equals = text.substr(0, 200).find('=');
  if (equals == std::string_view::npos) return 0;
  const auto named = std::ranges::find(parameters, trim(text.substr(0, equals)), &Parameter::name);
  if (named == parameters.end()) return 0;
  // A function's only string may itself begin with "name =".
  const bool is_bare_text = parameters.size() == 1 && named->type.is(Scalar::string) &&
                            !trim(text.substr(equals + 1)).starts_with('"');
  return is_bare_text ? 0 : equals + 1;
}

// Converts arguments as LeetCode shows them, `nums = [1,2], k = 3`, to a YAML map.
std::string assignments_as_yaml(std::string_view text, const std::vector<Parameter>& parameters) {
  std::string yaml = "{";
  char quote = 0;
  for (bool may_be_named = true; !text.empty();) {
    if (const std::size_t value = may_be_named ? after_assignment(text, parameters) : 0) {
      const bool is_apart = yaml == "{" || trim_end(yaml).ends_with(',');
      yaml += (is_apart ? " " : ", ") + std::string(trim(text.substr(0, value - 1))) + ": ";
      text.remove_prefix(value);
      may_be_named = false;
      continue;
    }
    const char c = text.front();
    const std::size_t size = quote == '"' && c == '\\' ? std::min<std::size_t>(2, text.size()) : 1;
    if (c == '"' || c == '\'') quote = quote == 0 ? c : quote == c ? '\0' : quote;
    yaml += text.substr(0, size);
    text.remove_prefix(size);
    may_be_named = quote == 0 && (c == ',' || c == '\n');
  }
  return yaml + "}";
}

// Text that is a fitting value in YAML keeps that meaning, so the site's spelling comes second.
template <typename Read>
Data read_either_spelling(const std::string& label, const std::string& yaml,
                          const std::optional<std::string>& respelt, const Read& read) {
  try {
    return read(YamlDocument(label, yaml).root());
  } catch (const InputError&) {
    if (!respelt) throw;
    return read(YamlDocument(label, *respelt).root());
  }
}

}  // namespace

Data input_from_words(const std::string& label, const std::string& text, const Problem& problem,
                      std::vector<Diagnostic>& violations) {
  if (!problem.function) return as_stored(problem, {Blob(text)});
  const std::vector<Parameter>& parameters = problem.function->parameters;
  const bool is_bare = parameters.size() == 1 && !names_parameter(text, parameters[0].name);
  std::string yaml = is_bare ? given_yaml(text, parameters[0].type) : clean_text(text);
  if (after_assignment(text, parameters) > 0)
    yaml = assignments_as_yaml(clean_text(text), parameters);
  return read_either_spelling(
      label, yaml, site_arguments_as_yaml(clean_text(text), parameters), [&](const YamlNode& root) {
        return problem.inputs().data(read_arguments(root, problem, violations));
      });
}

Data output_from_words(const std::string& label, const std::string& text, const Problem& problem,
                       const Data& input) {
  if (!problem.function) return as_stored(problem, {Blob(text)});
  const Type type = problem.answers().type();
  return read_either_spelling(
      label, given_yaml(text, type), site_value_as_yaml(clean_text(text), type),
      [&](const YamlNode& root) { return read_output(root, problem, input); });
}

Data input_from_given_file(const fs::path& file, const Problem& problem,
                           std::vector<Diagnostic>& violations) {
  if (is_file(file) && !is_within(file, "/dev")) {
    // A case's own file is read as that case reads it, which in a package is byte for byte.
    for (const Case& test : problem.cases) {
      const fs::path own = test.input.bytes.path();
      if (!problem.function && own.filename() == file.filename() && is_same_file(own, file)) {
        return test.input;
      }
    }
    return input_from_file(file, problem, violations);
  }
  Data input{Blob(read_text_file(file, most_plain_form_file_size))};
  if (!problem.function) return input_as_stored(problem, input);
  try {
    problem.inputs().values(input);
    if (const auto fault = inspect_input(problem, {.input = input}).fault) {
      violations.push_back({{file.string()}, fault->message});
    }
  } catch (const MalformedValue& error) {
    throw InputError({file.string(), error.line()},
                     std::string(error.what()) + "; this file must hold the plain form");
  }
  return input;
}

}  // namespace judge
