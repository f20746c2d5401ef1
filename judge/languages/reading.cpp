#include "languages/reading.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.h"
#include "base/yaml/document.h"
#include "languages/plan.h"
#include "languages/resources.h"

namespace judge {
namespace {

// Thrown for a layout that the templates cannot read.
struct UnsupportedLayout {};

// Spells the operator as C does.
std::string usual_spelling(const Term& term) {
  const TermOperator& about = operator_of(term.kind);
  if (!about.symbol.empty()) return fmt::format("@a@ {} @b@", about.symbol);
  return fmt::format("{}(@a@{})", about.name, term.parts.size() > 1 ? ", @b@" : "");
}

bool needs_lines(const std::vector<LayoutStep>& steps) {
  return std::ranges::any_of(steps, [](const LayoutStep& step) {
    return (step.kind == LayoutStep::Kind::repeat && step.count.empty()) ||
           std::ranges::any_of(step.items, &LayoutItem::is_rest_of_line) || needs_lines(step.body);
  });
}

std::string string_literal(std::string_view text) {
  return '"' + substitute(text, {{"\\", "\\\\"}, {"\"", "\\\""}}) + '"';
}

// Walks a layout with one language's templates. reading.md describes them.
class ReadingWriter {
 public:
  ReadingWriter(const YamlNode& root, const std::string& keywords, const Shape& shape,
                const std::set<std::string>& small)
      : root_(root), shape_(shape), small_(small), margin_(text("margin")) {
    for (const std::string& word : split_words(keywords + ' ' + text("reserved")))
      taken_.insert(word);
    for (const auto& [key, code] : helpers()) taken_.emplace(key.text());
    for (const Name& name : shape.names) {
      if (taken_.insert(name.text).second) spelled_[name.text] = name.text;
    }
    for (const Name& name : shape.names) {
      if (!spelled_.contains(name.text)) spelled_[name.text] = fresh(name.text + '_');
    }
  }

  std::string program() {
    block(shape_.layout, 0);
    std::string used;
    const auto all = helpers();
    for (auto each = all.rbegin(); each != all.rend(); ++each) {
      const auto& [name, code] = *each;
      if (!contains(body_ + used, name.text())) continue;
      used.insert(0, is_by_lines_ ? entry("by_lines", name.text(), code.text()) : code.text());
    }
    return substitute(text("program"), {{"@helpers@", used}, {"@body@", body_}});
  }

 private:
  std::string text(std::string_view key, std::string_view otherwise = "") const {
    const std::optional<YamlNode> node = root_.find(key);
    return std::string(node ? node->text() : otherwise);
  }

  std::string entry(std::string_view table, std::string_view key,
                    std::string_view otherwise = "") const {
    const std::optional<YamlNode> entries = root_.find(table);
    const std::optional<YamlNode> node = entries ? entries->find(key) : std::nullopt;
    return std::string(node ? node->text() : otherwise);
  }

  std::vector<std::pair<YamlNode, YamlNode>> helpers() const {
    std::vector<std::pair<YamlNode, YamlNode>> all;
    if (const std::optional<YamlNode> node = root_.find("helpers")) {
      for (const auto& [key, code] : node->entries()) all.emplace_back(key, code);
    }
    return all;
  }

  std::string fresh(const std::string& wish) {
    std::string name = wish;
    for (int i = 2; !taken_.insert(name).second; ++i) name = wish + std::to_string(i);
    return name;
  }

  void emit(const std::string& pattern, const Substitutions& fields = {}) {
    const std::string code = substitute(pattern, fields);
    for (const std::string_view line : split_lines(code))
      body_.append(margin_).append(line) += '\n';
  }

  // Writes a block. What is declared within it is forgotten afterwards.
  template <typename Write>
  void indented(const Write& write) {
    const std::string outer = std::exchange(margin_, margin_ + text("indent", "  "));
    const auto at_hand = at_hand_;
    const auto taken = taken_;
    const std::size_t before = body_.size();
    write();
    if (body_.size() == before) emit(text("nothing"));
    margin_ = outer;
    at_hand_ = at_hand;
    taken_ = taken;
  }

  template <typename Write>
  void loop(const std::string& count, const Write& write) {
    const std::string index = fresh("i");
    emit(text("for"), {{"@i@", index}, {"@count@", count}});
    indented([&] { write(index); });
    emit(text("end", "}"));
    taken_.erase(index);
  }

  // A sum over a repeat is added up while that repeat is read.
  template <typename Visit>
  void each_running_sum(const Visit& visit) const {
    for (const Axis& axis : shape_.axes) {
      if (!axis.count) continue;
      visit_terms(*axis.count, [&](const Term& part) {
        if (part.is(Term::Kind::sum) && part.loop.axis != part.loop.from) visit(part);
      });
    }
  }

  void begin_sum(const Term& sum) { emit(text("sum"), {{"@name@", sums_[&sum] = fresh("total")}}); }

  void add_to_sum(const Term& sum) {
    const auto add = [&] {
      const std::string value = expression(sum.parts[0]);
      emit(text("add", "@name@ += @a@;"), {{"@name@", sums_[&sum]}, {"@a@", value}});
    };
    if (sum.loop.indices.empty()) return add();
    if (sum.loop.indices.size() > 1 || !sum.loop.limits[0].is_place()) throw UnsupportedLayout();
    loop(expression(sum.loop.limits[0]), [&](const std::string& index) {
      index_ = index;
      add();
    });
  }

  void block(const std::vector<LayoutStep>& steps, int axis) {
    each_running_sum([&](const Term& sum) {
      if (sum.loop.from == axis) begin_sum(sum);
    });
    for (std::size_t i = 0; i < steps.size(); ++i) {
      switch (steps[i].kind) {
        case LayoutStep::Kind::line: line(steps[i], 0); break;
        case LayoutStep::Kind::either: either(steps[i]); break;
        case LayoutStep::Kind::repeat:
          repeat(steps[i], i + 1 < steps.size() ? &steps[i + 1] : nullptr);
      }
    }
    each_running_sum([&](const Term& sum) {
      if (sum.loop.axis == axis) add_to_sum(sum);
    });
  }

  void repeat(const LayoutStep& step, const LayoutStep* closing) {
    if (!step.count.empty()) {
      const std::optional<Term>& count = shape_.axes[step.axis].count;
      const Term tests{.kind = Term::Kind::cell, .column = 0};
      return loop(expression(count ? *count : tests),
                  [&](const std::string&) { block(step.body, step.axis); });
    }
    Words words;
    if (closing != nullptr) {
      for (const LayoutItem& item : closing->items) words.push_back(item.literal);
    }
    emit(text("until"), {{"@literal@", string_literal(join(words, " "))}});
    indented([&] { block(step.body, step.axis); });
    emit(text("end", "}"));
  }

  void either(const LayoutStep& step) {
    const std::string kind = fresh("kind");
    declare(kind, "string", "scalar");
    for (const LayoutStep& each : step.body) {
      emit((&each == step.body.data() ? "" : text("else", "} else ")) + text("if"),
           {{"@name@", kind}, {"@literal@", string_literal(each.items[0].literal)}});
      indented([&] { line(each, 1); });
    }
    emit(text("end", "}"));
  }

  void line(const LayoutStep& step, std::size_t first) {
    for (std::size_t i = first; i < step.items.size(); ++i) {
      const LayoutItem& item = step.items[i];
      if (item.is_joined) throw UnsupportedLayout();
      if (item.name < 0) {
        emit(text("call", "@a@;"), {{"@a@", entry("next", "string")}});
        continue;
      }
      const Name& name = shape_.names[item.name];
      const std::string& spelled = spelled_[name.text];
      if (!name.type.is_array()) {
        declare(spelled, item.is_rest_of_line ? (i == 0 ? "line" : "rest") : kind_of(name),
                "scalar");
      } else if (const std::optional<Term>& count = shape_.axes[name.axes[0]].count) {
        declare(spelled, kind_of(name), "array", expression(*count));
      } else {
        declare(spelled, kind_of(name), "open_array", text("open_count"));
      }
      at_hand_.insert(name.text);
    }
    if (is_by_lines_) emit(text("end_line"));
  }

  std::string kind_of(const Name& name) const {
    const bool is_small = small_.contains(name.text) && !entry("next", "small").empty();
    return is_small ? "small" : type_name({name.type.scalar});
  }

  void declare(const std::string& name, const std::string& kind, std::string_view form,
               const std::string& count = "1") {
    const std::string index = fresh("i");
    const std::string one = entry("next", kind);
    const std::string next = form == "scalar" ? one : entry("next_several", kind, one);
    emit(text(form), {{"@name@", name},
                      {"@type@", entry("type", kind, entry("type", "string"))},
                      {"@next@", substitute(next, {{"@count@", count}})},
                      {"@count@", count},
                      {"@i@", index}});
    taken_.erase(index);
  }

  std::string place(const Term& term) {
    const Column& column = shape_.columns[term.column];
    if (!at_hand_.contains(column.name)) throw UnsupportedLayout();
    const Name& name = *shape_.find(column.name);
    if (term.start != name.base) throw UnsupportedLayout();
    std::string code = spelled_[name.text];
    for (const Term& subscript : term.parts) {
      code = substitute(text("item", "@a@[@b@]"), {{"@a@", code}, {"@b@", operand(subscript)}});
    }
    if (name.axes.empty() || column.measures < 0) {
      return kind_of(name) == "long" ? substitute(text("as_count", "@a@"), {{"@a@", code}}) : code;
    }
    const Axis& measured = shape_.axes[column.measures];
    if (measured.count) return operand(*measured.count);
    return substitute(text(measured.kind == Axis::Kind::text ? "bytes" : "length"),
                      {{"@a@", code}});
  }

  std::string operand(const Term& term) {
    const std::string code = expression(term);
    const bool is_compound = !operator_of(term.kind).symbol.empty();
    return is_compound || code.starts_with('-') ? '(' + code + ')' : code;
  }

  std::string expression(const Term& term) {
    if (term.is(Term::Kind::literal) && term.literal.is<std::int64_t>()) {
      const std::int64_t number = term.literal.as<std::int64_t>();
      return std::to_string(number) + (std::in_range<int>(number) ? "" : text("long_suffix"));
    }
    if (term.is(Term::Kind::index)) return index_;
    if (term.is(Term::Kind::cell)) return place(term);
    if (term.is(Term::Kind::sum)) {
      if (term.loop.axis == term.loop.from) {
        begin_sum(term);
        add_to_sum(term);
      }
      return sums_[&term];
    }
    if (term.family() != TermFamily::arithmetic || term.is(Term::Kind::gcd))
      throw UnsupportedLayout();
    const std::string first = operand(term.parts[0]);
    return substitute(
        entry("operations", operator_of(term.kind).name, usual_spelling(term)),
        {{"@a@", first}, {"@b@", term.parts.size() > 1 ? operand(term.parts[1]) : ""}});
  }

  YamlNode root_;
  const Shape& shape_;
  const std::set<std::string>& small_;
  const bool is_by_lines_ = needs_lines(shape_.layout);
  std::string margin_;
  std::string body_;
  std::string index_;  // the index variable of the sum being written
  std::set<std::string> taken_;
  std::set<std::string> at_hand_;
  std::map<std::string, std::string> spelled_;
  std::map<const Term*, std::string> sums_;
};

}  // namespace

std::optional<std::string> reading_program(const Language& language, const Shape& shape,
                                           const std::set<std::string>& small) {
  // Types are not checked, so JavaScript's code serves for TypeScript too.
  const std::string folder = substitute(folder_of(language), {{"typescript", "javascript"}});
  if (folder.empty()) return std::nullopt;
  const auto document = [&](const std::string& file) {
    return YamlDocument(folder + file, std::string(languages_resource(folder + file)));
  };
  const YamlDocument skeleton = document("/skeleton.yaml");
  const YamlDocument reading = document("/reading.yaml");
  std::string keywords;
  for (const char* key : {"keywords", "reserved"}) {
    if (const auto names = skeleton.root().find(key)) keywords.append(names->text()) += ' ';
  }
  try {
    return ReadingWriter(reading.root(), keywords, shape, small).program();
  } catch (const UnsupportedLayout&) {
    return std::nullopt;
  }
}

}  // namespace judge
