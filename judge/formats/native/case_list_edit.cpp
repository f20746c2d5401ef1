#include "formats/native/case_list_edit.h"

#include <algorithm>

#include "base/text.h"
#include "formats/native/case_file.h"

namespace judge {
namespace {

class CaseListEditor : SourceLines {
 public:
  CaseListEditor(const YamlDocument& document, const std::vector<CaseText>& cases)
      : SourceLines(document), document_(document), cases_(cases) {}

  std::vector<TextEdit> edits() const {
    const YamlNode root = document_.root();
    const auto list = case_list_of(document_);
    if (!list) return start_list(root);
    if (list->is_empty()) return {{next_line(list->offset()), 0, block_items(fresh_layout())}};
    return list->is_flow() ? extend_flow_list(*list) : extend_block_list(*list);
  }

 private:
  ListLayout fresh_layout() const {
    const YamlNode root = document_.root();
    const std::size_t dash =
        root.is_list() ? 0 : (root.is_map() ? margin_of(root.offset()) : 0) + 2;
    return {dash, dash + 2};
  }

  std::string block_items(ListLayout layout, std::string_view gap = "") const {
    std::string items;
    for (const CaseText& test : cases_) items.append(gap) += as_block_item(test, layout);
    return items;
  }

  std::string flow_items(std::string_view separator) const {
    std::vector<std::string> items;
    for (const CaseText& test : cases_) items.push_back(as_flow_item(test));
    return join(items, separator);
  }

  // Returns the start of a "..." or "---" line after `at`, or else the end of the text.
  std::size_t end_of_document(std::size_t at) const {
    const std::size_t marker = std::min(text_.find("\n...", at), text_.find("\n---", at));
    return marker == std::string_view::npos ? text_.size() : marker + 1;
  }

  std::vector<TextEdit> start_list(const YamlNode& root) const {
    if (root.is_flow()) {
      return {{text_.find('{', root.offset()) + 1, 0,
               "\"cases\": [" + flow_items(", ") + (root.entries().empty() ? "]" : "], ")}};
    }
    const ListLayout layout = fresh_layout();
    return {{root.is_map() ? end_of_document(root.offset()) : text_.size(), 0,
             std::string(layout.dash_column - 2, ' ') + "cases:\n" + block_items(layout)}};
  }

  // Comments at the margin above the next key belong to that key.
  std::size_t end_of_block_list(const YamlNode& last, std::size_t dash_column) const {
    if (document_.root().is_list()) return end_of_document(last.offset());
    for (const auto& [key, value] : document_.root().entries()) {
      if (key.offset() < last.offset()) continue;
      std::size_t end = line_start(key.offset());
      // Blank lines are part of a text that stands below "|+".
      if (contains(text_.substr(last.offset(), end - last.offset()), "+\n")) return end;
      for (std::size_t above = line_start(end - 1);; above = line_start(end - 1)) {
        const std::string_view line = trim(text_.substr(above, end - above));
        if (!line.empty() && (line[0] != '#' || margin_of(above) > dash_column)) return end;
        end = above;
      }
    }
    return end_of_document(last.offset());
  }

  std::vector<TextEdit> extend_block_list(const YamlNode& list) const {
    const YamlNode last = list.items().back();
    const std::size_t dash_line = dash_line_of(last);
    const std::size_t dash = margin_of(dash_line);
    const ListLayout layout{dash, std::max(column_of(last.offset()), dash + 2)};
    const std::size_t end = end_of_block_list(last, dash);
    const bool has_gaps = list.items().size() > 1 && text_.substr(0, dash_line).ends_with("\n\n");
    std::string items = block_items(layout, has_gaps ? "\n" : "");
    if (has_gaps && text_.substr(0, end).ends_with("\n\n")) items.erase(0, 1);
    return {{end, 0, items}};
  }

  std::vector<TextEdit> extend_flow_list(const YamlNode& list) const {
    const std::size_t opening = text_.find('[', list.offset());
    const auto [last, bracket] = end_of_flow(text_, opening);
    const bool closes_its_line = next_line(last) > bracket;
    const bool in_flow_map = document_.root().is_map() && document_.root().is_flow();
    if (last == opening && closes_its_line && !in_flow_map) {
      const std::size_t from = trim_end(text_.substr(0, opening)).size();
      const std::size_t first = std::max(from, line_start(opening));
      return {{first, bracket + 1 - first, ""},
              {next_line(bracket), 0, block_items(fresh_layout())}};
    }
    const std::string comma = last == opening || text_[last] == ',' ? "" : ",";
    const std::size_t column =
        list.items().empty() ? margin_of(opening) + 2 : column_of(list.items().back().offset());
    const std::string margin(column <= 16 ? column : margin_of(opening) + 2, ' ');
    const std::string items = margin + flow_items(",\n" + margin);
    if (closes_its_line) return {{last + 1, 0, comma + '\n' + items}};
    return {{last + 1, 0, comma}, {next_line(last), 0, items + '\n'}};
  }

  const YamlDocument& document_;
  const std::vector<CaseText>& cases_;
};

}  // namespace

std::vector<TextEdit> edits_to_append(const YamlDocument& document,
                                      const std::vector<CaseText>& cases) {
  return CaseListEditor(document, cases).edits();
}

}  // namespace judge
