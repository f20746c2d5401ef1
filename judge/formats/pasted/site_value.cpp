#include "formats/pasted/site_value.h"

#include <algorithm>

#include "base/text.h"
#include "formats/pasted/literal.h"
#include "formats/pasted/phrase.h"

namespace judge {
namespace {

using Row = std::vector<std::string>;

std::string flow_list(const Row& items) { return '[' + join(items, ", ") + ']'; }

// Unlike PasteScanner, this reader skips no Markdown, so that [2*3 4] is not read as three numbers.
// Each function returns nothing for text that it does not understand.
class SiteValueReader {
 public:
  explicit SiteValueReader(std::string_view text) : text_(trim(text)) {}

  std::optional<std::string> whole_value(Type type) {
    const std::optional<std::string> yaml = value(type);
    accept(';');
    return is_done() ? yaml : std::nullopt;
  }

  std::optional<std::string> arguments(const std::vector<Parameter>& parameters) {
    const bool is_map = mentions(text_, R"(^\{\s*\w+\s*:)") && accept('{');
    Row entries;
    std::size_t named = 0;
    for (const Parameter& next : parameters) {
      const std::string name = accept_name();
      named += name.empty() ? 0 : 1;
      const auto parameter =
          std::ranges::find(parameters, name.empty() ? next.name : name, &Parameter::name);
      if (parameter == parameters.end()) return std::nullopt;
      const std::optional<std::string> yaml = value(parameter->type);
      if (!yaml) return std::nullopt;
      entries.push_back(parameter->name + ": " + *yaml);
      const bool is_apart = at_ == text_.size() || is_space(text_[at_]);
      if (!accept(',') && !accept(';') && !is_apart && entries.size() < parameters.size()) {
        return std::nullopt;
      }
    }
    is_foreign_ |= named == 0 && parameters.size() > 1;
    if ((named > 0 && named < parameters.size()) || (is_map && !accept('}')) || !is_done()) {
      return std::nullopt;
    }
    return '{' + join(entries, ", ") + '}';
  }

 private:
  bool is_done() const { return is_foreign_ && at_ == text_.size(); }

  std::string_view skip_blanks() {
    const std::size_t start = at_;
    while (at_ < text_.size() && is_space(text_[at_])) ++at_;
    return text_.substr(start, at_ - start);
  }

  bool accept(char symbol) {
    skip_blanks();
    if (!text_.substr(at_).starts_with(symbol)) return false;
    ++at_;
    return true;
  }

  std::string accept_name() {
    const auto found = all_matches(text_.substr(at_, 200), R"(^\s*([A-Za-z_]\w*)\s*[:=])");
    if (found.empty()) return "";
    at_ += found[0][0].size();
    return found[0][1];
  }

  std::optional<std::string> value(Type type) {
    if (!type.is_array()) return scalar();
    if (accept('[')) return list(type, ']');
    if (!accept('{')) return scalar();
    is_foreign_ = true;
    return list(type, '}');
  }

  std::optional<std::string> scalar() {
    skip_blanks();
    try {
      PasteScanner scanner(text_, at_);
      const Literal literal = scanner.literal();
      if (literal.offset != at_ || literal.kind == Literal::Kind::list) return std::nullopt;
      at_ = scanner.offset();
      return literal.kind == Literal::Kind::text ? literal_of({literal.text}) : literal.text;
    } catch (const PasteFault&) {
      return std::nullopt;
    }
  }

  // In MATLAB a comma or a blank ends an item, and a semicolon or a line break ends a row.
  std::optional<std::string> list(Type type, char closing) {
    std::vector<Row> rows;
    bool is_matlab = false;
    bool has_lists = false;
    for (bool starts_row = true; !accept(closing);) {
      const std::optional<std::string> item = value(type.item());
      if (!item) return std::nullopt;
      has_lists |= item->starts_with('[');
      if (starts_row) rows.emplace_back();
      rows.back().push_back(*item);
      const std::string_view gap = skip_blanks();
      starts_row = false;
      if (accept(',') || text_.substr(at_).starts_with(closing)) continue;
      const bool has_semicolon = accept(';');
      if (!has_semicolon && gap.empty()) return std::nullopt;
      starts_row = has_semicolon || contains(gap, "\n");
      is_matlab = is_foreign_ = true;
    }
    if (!is_matlab) return flow_list(rows.empty() ? Row() : rows[0]);
    return has_lists ? std::nullopt : matrix(rows, type);
  }

  static std::optional<std::string> matrix(const std::vector<Row>& rows, Type type) {
    const auto is_ragged = [&](const Row& row) { return row.size() != rows[0].size(); };
    if (std::ranges::any_of(rows, is_ragged)) return std::nullopt;
    if (type.depth == 1 && rows.size() == 1) return flow_list(rows[0]);
    const bool is_vector = type.depth == 1 && rows[0].size() == 1;
    Row items;
    for (const Row& row : rows) items.push_back(is_vector ? row[0] : flow_list(row));
    return flow_list(items);
  }

  std::string_view text_;
  std::size_t at_ = 0;
  bool is_foreign_ = false;  // Something was read that YAML would spell differently.
};

}  // namespace

std::optional<std::string> site_value_as_yaml(std::string_view text, Type type) {
  return SiteValueReader(text).whole_value(type);
}

std::optional<std::string> site_arguments_as_yaml(std::string_view text,
                                                  const std::vector<Parameter>& parameters) {
  return SiteValueReader(text).arguments(parameters);
}

}  // namespace judge
