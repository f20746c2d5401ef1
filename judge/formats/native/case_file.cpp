#include "formats/native/case_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <iterator>
#include <unordered_map>

#include "base/faults.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "base/unicode.h"
#include "formats/file_limits.h"
#include "formats/folder_boundary.h"
#include "formats/native/constraints.h"
#include "formats/native/recipe_list.h"
#include "formats/native/vocabulary.h"
#include "formats/native/yaml_value.h"
#include "problem/case_recipe.h"

namespace judge {
namespace {

Values values_in_file(const Data& data, std::span<const Type> types) {
  if (data.bytes.stored_size() > most_plain_form_file_size) {
    throw InputError({data.bytes.path()},
                     fmt::format("is larger than the limit of {} for typed values; a stdin/stdout "
                                 "problem has no such limit",
                                 format_bytes(most_plain_form_file_size)));
  }
  return values_of(types, data);
}

class CaseFileReader {
 public:
  CaseFileReader(const YamlDocument& document, const Problem& problem, const DraftFiles& new_files)
      : document_(document), problem_(problem), new_files_(new_files), boundary_(problem.folder) {
    content_.group.file = document.source().file();
    content_.group.name = fs::path(content_.group.file).stem();
    settings_->group = content_.group.name;
    content_.group.settings = settings_;
  }

  GroupContent read() {
    Faults faults;
    if (document_.root().is_map()) faults.attempt([&] { read_group_settings(document_.root()); });
    const auto list = case_list_of(document_);
    const std::vector<YamlNode> nodes = list ? list->items() : std::vector<YamlNode>();
    content_.cases.reserve(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      throw_if_interrupted();
      faults.attempt([&] { add_case(nodes[i], i + 1); });
    }
    if (const auto recipes =
            document_.root().is_map() ? document_.root().find("generate") : std::nullopt) {
      for (const YamlNode& recipe : recipes->items()) faults.attempt([&] { add_recipe(recipe); });
    }
    faults.throw_if_any();
    std::ranges::move(made_cases_, std::back_inserter(content_.cases));
    return std::move(content_);
  }

 private:
  void read_group_settings(const YamlNode& root) {
    if (root.find("input") && !root.find("cases")) {
      root.fail("expected a list of cases; begin each with '- '");
    }
    root.allow_keys(vocabulary::group_keys);
    Group& group = content_.group;
    if (const auto sample = root.find("sample")) all_are_samples_ = sample->boolean();
    if (const auto points = root.find("points")) {
      group.points = points->number();
      if (group.points < 0) points->fail_expecting("0 or more points");
    }
    if (const auto scoring = root.find("scoring")) {
      group.scoring = static_cast<Scoring>(scoring->choice("scoring", vocabulary::scorings));
    }
    if (const auto node = root.find("constraints"); node && !node->is_empty()) {
      const std::shared_ptr<const Shape> shape = shape_of(problem_);
      const auto form =
          std::make_shared<InputForm>(InputForm{shape, read_constraints(*node, shape)});
      settings_->input = form;
    }
    if (const auto words = root.find("validator_arguments"))
      settings_->validator_arguments = arguments_at(*words);
    if (const auto words = root.find("checker_arguments"))
      settings_->checker_arguments = arguments_at(*words);
    if (const auto words = root.find("generator_arguments"))
      settings_->generator_arguments = arguments_at(*words);
    if (const auto required = root.find("requires")) {
      for (const YamlNode& name : required->one_or_many()) {
        group.required.emplace_back(name.text());
        content_.requirement_places.push_back(name.diagnostic("").place);
      }
    }
  }

  void add_case(const YamlNode& node, std::size_t position) {
    if (!node.is_map()) node.fail_expecting("a case, with 'input' and 'output'");
    node.allow_keys(vocabulary::case_keys);
    Case test{.id = id_of(node, position), .sample = all_are_samples_, .line = node.line()};
    if (const auto note = node.find("note")) test.note = note->prose();
    if (const auto sample = node.find("sample")) test.sample = sample->boolean();
    test.settings = content_.group.settings;
    test.input = input_of(node);
    if (problem_.input && !inputs_.is_typed()) place_input(node, test);
    test.output = output_of(node, test.input);
    if (const auto dialogue = node.find("dialogue")) test.dialogue = dialogue_at(*dialogue);
    claim_id(node, content_.cases.emplace_back(std::move(test)));
  }

  void add_recipe(const YamlNode& node) {
    const Case model{.id = content_.group.name + '/',
                     .sample = all_are_samples_,
                     .line = node.line(),
                     .settings = settings_};
    std::vector<Case> cases = cases_of_recipe(node, model, problem_);
    if (cases.size() > 1 && cases[0].recipe->generator.value().arguments ==
                                cases[1].recipe->generator.value().arguments) {
      content_.warnings.push_back(
          node.diagnostic(R"(its cases are all the same; add "{seed}" to its arguments)"));
    }
    for (Case& test : cases) claim_id(node, made_cases_.emplace_back(std::move(test)));
  }

  void claim_id(const YamlNode& node, const Case& test) {
    if (const auto [other, is_new] = lines_by_id_.emplace(test.id, node.line()); !is_new) {
      node.fail(fmt::format("the case on line {} also has the id '{}'; rename one", other->second,
                            other->first));
    }
  }

  std::string dialogue_at(const YamlNode& node) {
    if (!problem_.interactor) node.fail("only an interactive problem has dialogues; remove it");
    std::string text = inline_text(node).bytes.read_all();
    for (const std::string_view line : split_lines(text)) {
      if (line.empty() || line.starts_with('<') || line.starts_with('>')) continue;
      node.fail(fmt::format(
          "begin the line '{}' with '<' if it is the judge's, or with '>' if it is the solution's",
          cut(line, 40)));
    }
    return text;
  }

  void place_input(const YamlNode& node, Case& test) const {
    const auto input = node.find("input");
    const YamlSource& source = document_.source();
    if (!input || source.text()[input->offset()] != '|' || trim(input->text()).empty()) return;
    test.input_line = input->line() + 1;
    const std::string_view first = source.text().substr(source.start_of_line(test.input_line));
    test.input_margin = static_cast<int>(first.find_first_not_of(' '));
  }

  std::string id_of(const YamlNode& node, std::size_t position) const {
    const auto name = node.find("name");
    if (!name) return content_.group.name + '/' + std::to_string(position);
    const std::string_view text = name->text();
    parsed_at(*name, [&] { check_case_name(text); });
    return fmt::format("{}/{}", content_.group.name, text);
  }

  Data input_of(const YamlNode& node) {
    const auto input = node.find("input");
    if (const auto file = node.find("input_file")) {
      if (input) file->fail("this case has both 'input' and 'input_file'; keep one");
      return input_from_file(file_named(*file), problem_, content_.violations);
    }
    if (!input) node.fail("this case has no input; add 'input' or 'input_file'");
    if (!inputs_.is_typed()) return inline_text(*input);
    return inputs_.data(read_arguments(*input, problem_, content_.violations));
  }

  Data output_of(const YamlNode& node, const Data& input) {
    const auto output = node.find("output");
    if (const auto file = node.find("output_file")) {
      if (output) file->fail("this case has both 'output' and 'output_file'; keep one");
      return output_from_file(file_named(*file), problem_);
    }
    if (problem_.interactor && (!output || output->is_empty())) return {};
    if (!output) {
      node.fail("this case has no output; add 'output', or let 'judge add' work it out");
    }
    if (!answers_.is_typed()) return inline_text(*output);
    return read_output(*output, problem_, input);
  }

  Data inline_text(const YamlNode& node) {
    if (!node.is_scalar()) {
      node.fail_expecting("text, as this is a stdin/stdout problem (in quotes, or below a '|')");
    }
    if (node.is_folded()) {
      content_.warnings.push_back(node.diagnostic(
          "YAML joins these lines into one; to keep them apart, put '|' after the key"));
    }
    std::string text(whole_text_at(node));
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    return {Blob(std::move(text))};
  }

  fs::path file_named(const YamlNode& node) {
    if (const auto draft = new_files_.find(node.text()); draft != new_files_.end()) {
      return draft->second;
    }
    fs::path path = path_at(node, fs::path(content_.group.file).parent_path(), boundary_);
    if (is_folder(path)) node.fail(path.string() + " is a folder; name a file");
    content_.named_files.push_back(path.lexically_normal());
    return path;
  }

  const YamlDocument& document_;
  const Problem& problem_;
  const DraftFiles& new_files_;
  FolderBoundary boundary_;
  Codec inputs_ = problem_.inputs();
  Codec answers_ = problem_.answers();
  GroupContent content_;
  std::shared_ptr<CaseSettings> settings_ = std::make_shared<CaseSettings>();
  std::deque<Case> made_cases_;
  // The keys are views into made_cases_ and content_.cases. Neither moves its elements: one is a
  // deque, and the other's room is reserved.
  std::unordered_map<std::string_view, int> lines_by_id_;
  bool all_are_samples_ = false;
};

}  // namespace

std::optional<YamlNode> case_list_of(const YamlDocument& document) {
  const YamlNode root = document.root();
  if (root.is_scalar()) root.fail_expecting("'cases:' and a list of cases");
  return root.is_list() ? root : root.find("cases");
}

GroupContent read_case_file(const YamlDocument& document, const Problem& problem) {
  return CaseFileReader(document, problem, {}).read();
}

std::optional<std::vector<Case>> stored_cases_in(const std::string& file, const std::string& bytes,
                                                 const Problem& problem,
                                                 const DraftFiles& new_files) {
  try {
    const YamlDocument document(file, clean_text(bytes));
    std::vector<Case> cases = CaseFileReader(document, problem, new_files).read().cases;
    std::erase_if(cases, [](const Case& test) { return test.recipe != nullptr; });
    return cases;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Data input_from_file(const fs::path& file, const Problem& problem,
                     std::vector<Diagnostic>& violations) {
  Data input{Blob::text_file(file)};
  if (!problem.function) return input;
  values_in_file(input, problem.inputs().types());
  if (auto fault = inspect_input(problem, {.input = input}).fault) violations.push_back(*fault);
  return input;
}

Data output_from_file(const fs::path& file, const Problem& problem) {
  Data output{Blob::text_file(file).with_last_newline()};
  if (problem.function) values_in_file(output, problem.answers().types());
  return output;
}

void check_case_name(std::string_view name) {
  if (trim(name).empty() || printable_line(name) != name) {
    throw InputError("a case's name must be one line of visible text");
  }
}

}  // namespace judge
