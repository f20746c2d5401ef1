#include "formats/icpc/export/statement.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "base/names.h"
#include "base/unicode.h"
#include "formats/icpc/export/cases.h"
#include "formats/icpc/export/latex.h"
#include "problem/input/description.h"

namespace judge::exporter {
namespace {

constexpr Bytes largest_statement = mebibytes(16);

std::string scalar_in_words(Scalar scalar) {
  switch (scalar) {
    case Scalar::boolean: return "`true` or `false`";
    case Scalar::character: return "a character";
    case Scalar::int32:
    case Scalar::int64: return "an integer";
    case Scalar::real: return "a real number";
    case Scalar::string: break;
  }
  return "a string";
}

std::string layout_in_words(Type type) {
  if (!type.is_array()) return "a line with " + scalar_in_words(type.scalar);
  if (type.depth > 1 || type.scalar == Scalar::string) {
    return "a line with the number of items, then for each item " + layout_in_words(type.item());
  }
  return fmt::format(
      "a line with a count and, unless that is 0, a line with that many values "
      "(each {}) with {} between them",
      scalar_in_words(type.scalar), type.scalar == Scalar::character ? "nothing" : "spaces");
}

std::string plain_input_section(const Function& function) {
  std::string text = "\n## Input\n\nRead these from standard input, in this order:\n\n";
  for (const auto& [name, type] : function.parameters) {
    text += fmt::format("- `{}`: {}.\n", name, layout_in_words(type));
  }
  return text;
}

std::string plain_output_section(const Function& function) {
  return fmt::format("\n## Output\n\nPrint the value to be returned: {}.\n",
                     layout_in_words(Codec::of_answers(function).type()));
}

// Returns the offset of the Output heading, or the end of the text if there is none.
std::size_t start_of_output(std::string_view body, const std::string& extension) {
  const std::vector<std::string_view> lines = split_lines(body);
  bool is_in_code = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string_view line = trim(lines[i]);
    if (line.starts_with("```")) is_in_code = !is_in_code;
    const std::string_view next = i + 1 < lines.size() ? lines[i + 1] : "";
    const bool may_be_heading = extension != ".md" || line.starts_with('#') ||
                                (line.starts_with("**") && line.ends_with("**")) ||
                                next.starts_with("---") || next.starts_with("===");
    std::string letters;
    std::ranges::copy_if(to_lower(line), std::back_inserter(letters), is_identifier_char);
    letters = substitute(letters, {{"subsection", ""}, {"section", ""}, {"begin", ""}});
    if (!is_in_code && may_be_heading && !letters.empty() &&
        is_among(letters, "output outputs outputformat outputfile outputspecification theoutput")) {
      return static_cast<std::size_t>(lines[i].data() - body.data());
    }
  }
  return body.size();
}

// Contest systems add the samples to a statement in LaTeX, but show plain text as it is.
std::string samples_as_text(const Problem& problem) {
  std::string text;
  std::size_t number = 0;
  for (const Case* test : shown_cases(problem)) {
    text += fmt::format("\n## Sample input {0}\n\n{1}\n## Sample output {0}\n\n{2}", ++number,
                        problem.inputs().text(test->input).read_all(),
                        problem.answers().text(test->output).read_all());
  }
  return text;
}

std::string copy_picture(Package& package, const std::string& address, UniqueNames& names) {
  std::error_code missing;
  const fs::path root = fs::canonical(package.problem.folder);
  const fs::path path = fs::canonical(root / substitute(address, {{"%20", " "}}), missing);
  const std::string extension = extension_of(path);
  const bool is_allowed = extension == ".png" || extension == ".jpg" || extension == ".jpeg";
  if (missing || !is_allowed || !is_within(path, root) || !fs::is_regular_file(path)) {
    package.leave_out(package.problem.statement.value(),
                      "the picture " + address + ", which is no PNG or JPEG file of the problem's");
    return "";
  }
  std::string name = names.claim(allowed_name(path.stem().native()), extension);
  package.write(package.statement_folder() / name, Blob::file(path));
  return name;
}

}  // namespace

void write_statement(Package& package) {
  const Problem& problem = package.problem;
  UniqueNames pictures;
  const auto from_markdown = [&](const std::string& markdown, CodeSpans spans) {
    return latex_of_markdown(
        markdown,
        [&](const std::string& address) { return copy_picture(package, address, pictures); },
        spans);
  };
  std::string input = problem.function ? plain_input_section(*problem.function) : "";
  const std::string output = problem.function ? plain_output_section(*problem.function) : "";
  const std::string extension = problem.statement ? extension_of(*problem.statement) : "";
  // This mark keeps the place of the Input section while the text around it is converted in one
  // piece.
  const std::string mark = "JudgePutsTheInputSectionHere";
  std::string body = mark;
  if (!problem.statement) {
    package.leave_out(problem.folder / "statement.md",
                      "there is no such file, so the package has no text of the task; add one");
    input += input_sections(problem, "");
  } else if (extension == ".pdf" || extension == ".html") {
    package.write("problem" + extension, Blob::file(*problem.statement));
    package.leave_out(*problem.statement,
                      "its text as LaTeX, which Kattis wants; DOMjudge shows it");
  } else {
    body = problem.read_statement(largest_statement);
    // The title is dropped here, since it is written separately.
    if (extension == ".md" && body.starts_with("# ")) body.erase(0, body.find('\n'));
    input += input_sections(problem, body);
    const std::size_t place = start_of_output(body, extension);
    package.write("problem.txt", problem.title + "\n\n" + body.substr(0, place) + input + "\n" +
                                     body.substr(place) + output + samples_as_text(problem));
    body.insert(place, "\n\n" + mark + "\n\n");
    if (extension == ".md") body = from_markdown(body, CodeSpans::as_code);
    if (extension == ".txt") body = latex_escaped(body);
  }
  body = substitute(body, {{mark, from_markdown(input, CodeSpans::as_mathematics)}}) +
         from_markdown(output, CodeSpans::as_mathematics);
  const std::string title = printable_line(problem.title);
  const std::string heading = contains(body, "\\problemname")
                                  ? ""
                                  : fmt::format("%% plainproblemname: {}\n\\problemname{{{}}}\n\n",
                                                title, latex_escaped(title));
  package.write(package.statement_folder() / "problem.en.tex", heading + body);
}

}  // namespace judge::exporter
