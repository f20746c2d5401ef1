#include "formats/import/tex.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>

#include "base/text.h"

namespace judge {
namespace {

constexpr int deepest_tex_group = 32;

// Where one symbol begins with another, the longer comes first.
constexpr std::array<std::pair<std::string_view, std::string_view>, 13> tex_symbols{
    {{"---", "—"},
     {"--", "–"},
     {"``", "“"},
     {"''", "”"},
     {"<<", "«"},
     {">>", "»"},
     {"~", " "},
     {"\\\\", "  \n"},
     {"\\%", "%"},
     {"\\,", " "},
     {"\\ ", " "},
     {"*", "\\*"},
     {"`", "‘"}}};

std::string markdown_table(const std::vector<std::vector<std::string>>& rows) {
  std::string table;
  for (const std::vector<std::string>& row : rows) {
    if (row.size() == 1 && trim(row.front()).empty()) continue;
    const bool is_head = table.empty();
    for (const std::string& cell : row) {
      table += "| " + substitute(join(split_words(cell), " "), {{"|", "\\|"}}) + ' ';
    }
    table += "|\n";
    if (is_head) table += '|' + join(std::vector<std::string>(row.size(), "---"), "|") + "|\n";
  }
  return "\n\n" + table + '\n';
}

class TexConverter {
 public:
  explicit TexConverter(std::string_view tex) : rest_(tex) {}

  ConvertedTex convert() {
    std::string text;
    while (!rest_.empty()) text += piece();
    bool after_gap = true;
    for (const std::string_view line : split_lines(text)) {
      const bool is_gap = trim(line).empty();
      if (!is_gap || !after_gap) (result_.markdown += is_gap ? "" : line) += '\n';
      after_gap = is_gap;
    }
    result_.markdown = trim(result_.markdown);
    return std::move(result_);
  }

 private:
  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  bool accept(std::string_view start) {
    return rest_.starts_with(start) && !take(start.size()).empty();
  }

  std::string until(std::string_view end) {
    std::string taken(take(rest_.find(end)));
    accept(end);
    return taken;
  }

  void skip_blanks() { take(rest_.find_first_not_of(" \t")); }

  std::string piece() {
    if (accept("$$$")) return '$' + until("$$$") + '$';
    if (accept("$$")) return "$$" + until("$$") + "$$";
    if (accept("\\[")) return "$$" + until("\\]") + "$$";
    if (accept("\\(")) return '$' + until("\\)") + '$';
    if (accept("$")) return '$' + until("$") + '$';
    if (accept("%")) {
      take(rest_.find('\n'));
      return "";
    }
    if (depth_ < deepest_tex_group && rest_.starts_with('{')) return group();
    if (accept("\n")) {
      skip_blanks();  // Markdown would take an indented line for code.
      return "\n";
    }
    for (const auto& [tex, markdown] : tex_symbols) {
      if (!is_code_ && accept(tex)) return std::string(markdown);
    }
    if (!accept("\\")) return std::string(take(1));
    const auto letters = std::ranges::find_if_not(rest_, is_letter) - rest_.begin();
    if (letters == 0) return (is_code_ ? "" : "\\") + std::string(take(1));
    return command(std::string(take(static_cast<std::size_t>(letters))));
  }

  std::string group() {
    if (depth_ == deepest_tex_group || !accept("{")) return "";
    ++depth_;
    std::string text;
    while (!rest_.empty() && !accept("}")) text += piece();
    --depth_;
    return text;
  }

  std::string command(const std::string& name) {
    static const std::map<std::string, std::string> styles{
        {"textbf", "**"},   {"bf", "**"},    {"textit", "*"}, {"it", "*"}, {"emph", "*"},
        {"underline", "*"}, {"texttt", "`"}, {"tt", "`"},     {"t", "`"},  {"sout", "~~"}};
    if (const auto style = styles.find(name); style != styles.end()) return styled(style->second);
    if (const std::optional<std::string> title = heading(name)) return "\n\n## " + *title + "\n\n";
    if (is_among(name, "problemname label vspace hspace Example Examples")) {
      accept("*");
      group();
      return "";
    }
    if (is_among(name, "noindent centering hline newpage small footnotesize medskip bigskip")) {
      skip_blanks();
      return "";
    }
    if (is_among(name, "caption text textrm mbox")) return group();
    if (name == "illustration") {
      group();
      const std::string shown = picture();
      return shown + "\n\n" + group() + "\n\n";
    }
    if (name == "begin" && accept("{")) return begin(until("}"));
    if (name == "end" && accept("{")) return end(until("}"));
    if (name == "item") return item();
    if (name == "includegraphics") return picture();
    if (name == "ldots" || name == "dots") return "…";
    if (name == "url" && accept("{")) return '<' + until("}") + '>';
    const std::string kept = left_as_it_is('\\' + name);
    return rest_.starts_with('{') ? kept + '{' + group() + '}' : kept;
  }

  std::optional<std::string> heading(const std::string& name) {
    static const std::map<std::string, std::string> of_polygon{
        {"InputFile", "Input"}, {"OutputFile", "Output"}, {"Interaction", "Interaction"},
        {"Scoring", "Scoring"}, {"Note", "Notes"},        {"Notes", "Notes"}};
    if (of_polygon.contains(name)) return of_polygon.at(name);
    if (!is_among(name, "section subsection paragraph")) return std::nullopt;
    accept("*");
    return group();
  }

  std::string left_as_it_is(const std::string& tex) {
    if (std::ranges::count(result_.unknown, tex) == 0) result_.unknown.push_back(tex);
    return tex;
  }

  std::string styled(const std::string& mark) {
    const bool was_code = std::exchange(is_code_, is_code_ || mark == "`");
    skip_blanks();
    const std::string text(trim(group()));
    is_code_ = was_code;
    return text.empty() || was_code ? text : mark + text + mark;
  }

  std::string begin(const std::string& name) {
    const std::string end = "\\end{" + name + '}';
    if (is_among(name, "verbatim lstlisting")) {
      return "\n```\n" + std::string(trim(until(end))) + "\n```\n";
    }
    if (is_among(name, "equation equation* displaymath")) return "$$" + until(end) + "$$";
    if (is_among(name, "align align*")) {
      return "$$\\begin{aligned}" + until(end) + "\\end{aligned}$$";
    }
    if (name == "tabular" && !is_in_table_) return table(end);
    if (is_among(name, "itemize enumerate")) {
      bullets_.emplace_back(name == "itemize" ? "- " : "1. ");
    } else if (name == "example") {
      until(end);  // The samples are imported as cases.
    } else if (is_among(name, "problem center figure table")) {
      if (accept("[")) until("]");
      while (name == "problem" && rest_.starts_with('{') && depth_ < deepest_tex_group) group();
    } else {
      return "\n```\n" + left_as_it_is("\\begin{" + name + '}') + until(end) + end + "\n```\n";
    }
    return "\n";
  }

  std::string end(const std::string& name) {
    if (is_among(name, "itemize enumerate") && !bullets_.empty()) bullets_.pop_back();
    return "\n";
  }

  std::string table(const std::string& end) {
    is_in_table_ = true;
    group();
    std::vector<std::vector<std::string>> rows{{""}};
    while (!rest_.empty() && !accept(end)) {
      if (accept("\\\\")) {
        rows.push_back({""});
      } else if (accept("&")) {
        rows.back().emplace_back();
      } else {
        rows.back().back() += piece();
      }
    }
    is_in_table_ = false;
    return markdown_table(rows);
  }

  std::string item() {
    skip_blanks();
    if (bullets_.empty()) return "- ";
    return std::string(4 * std::min<std::size_t>(bullets_.size() - 1, 4), ' ') + bullets_.back();
  }

  std::string picture() {
    if (accept("[")) until("]");
    if (!accept("{")) return "";
    result_.pictures.push_back(until("}"));
    return "![](" + result_.pictures.back() + ')';
  }

  std::string_view rest_;
  ConvertedTex result_;
  std::vector<std::string> bullets_;  // There is one for each list that is open.
  bool is_code_ = false;
  bool is_in_table_ = false;
  int depth_ = 0;
};

}  // namespace

ConvertedTex tex_to_markdown(std::string_view tex) { return TexConverter(tex).convert(); }

}  // namespace judge
