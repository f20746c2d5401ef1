#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include "base/text.h"
#include "problem/input/description.h"
#include "report/evidence_html.h"
#include "report/html.h"
#include "report/markdown.h"
#include "report/pages.h"
#include "report/problem_view.h"
#include "report/shown_statement.h"

namespace judge {
namespace {

// KaTeX turns TeX into MathML, for which a page needs no fonts. Without it the TeX stays on show.
std::string formula_scripts() {
  // A release tarball carries its own copy.
  fs::path katex = installation_prefix() / "share/judge/katex.min.js";
  if (!is_file(katex)) katex = "/usr/share/javascript/katex/katex.min.js";
  if (!is_file(katex)) return "";
  return substitute(read_file(katex, mebibytes(8)), {{"</script", "<\\/script"}}) + '\n' +
         std::string(report_resource("formulas.js"));
}

std::string prose_of(const Problem& problem) {
  if (!problem.statement || extension_of(*problem.statement) == ".pdf") return "";
  return problem.read_statement(mebibytes(16));
}

Json prose_view(const Problem& problem, const std::string& text) {
  if (!problem.statement) return {{"is_missing", true}};
  const fs::path& path = *problem.statement;
  const std::string extension = extension_of(path);
  if (extension == ".pdf") return {{"file", path.string()}};
  if (extension != ".md" && extension != ".tex") return {{"plain", preformatted_html(text)}};
  const std::string html =
      extension == ".md" ? markdown_html(text, path.parent_path()) : tex_html(text);
  return {{"article", html}, {"scripts", contains(html, "<x-equation") ? formula_scripts() : ""}};
}

Json heading_view(const Problem& problem) {
  std::vector<Field> facts{{"time limit", time_limit_in_words(problem)},
                           {"memory limit", format_bytes(problem.limits.memory)}};
  if (!problem.source.empty()) facts.push_back({"source", problem.source});
  Json view{{"title", problem.title}, {"facts", facts_html(facts)}};
  if (const auto& function = problem.function) {
    view["signature"] = preformatted_html(
        fmt::format("class {}: {}", function->class_name, signature_of(*function)));
  }
  return view;
}

Json sample_view(const Problem& problem, const Case& test, bool is_statement) {
  const std::vector<Field> fields = shown_fields(problem, test, is_statement);
  return {{"id", test.id}, {"fields", fields_html(fields)}, {"note", test.note}};
}

}  // namespace

std::string statement_html(const Problem& problem) {
  Json view = heading_view(problem);
  const std::string prose = prose_of(problem);
  const ShownStatement shown = shown_statement(problem, prose);
  view["prose"] = prose_view(problem, shown.text);
  view["prose"]["input"] = markdown_html(input_sections(problem, prose), problem.folder);
  for (const Case& test : shown.later_samples) {
    view["samples"].push_back(sample_view(problem, test, true));
  }
  view["has_samples"] = view.contains("samples");
  return html_page(problem.title, render("statement", view));
}

std::string case_html(const Problem& problem, const Case& test) {
  Json view = heading_view(problem);
  view["samples"].push_back(sample_view(problem, test, false));
  return html_page(problem.title + ": " + test.id, render("statement", view));
}

}  // namespace judge
