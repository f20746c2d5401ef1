#include "problem/input/layout.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/text.h"
#include "problem/input/binder.h"

namespace judge {
namespace {

constexpr std::size_t most_layout_names = 200;
constexpr std::size_t most_lines_of_an_either = 64;

// Each word stands for the type at the same index of `item_scalars`.
const std::vector<std::string> item_kinds{"int", "long", "double", "char", "string", "line"};
constexpr std::array item_scalars{Scalar::int64,     Scalar::int64,  Scalar::real,
                                  Scalar::character, Scalar::string, Scalar::string};

class LayoutParser {
 public:
  explicit LayoutParser(std::string_view text) : lines_(LineScanner::of_lines(text)) {
    std::erase_if(lines_, [](LineScanner& line) { return line.has_ended(); });
    if (lines_.empty()) throw InputError("the layout is empty; it reads like 'n; a[n]'");
    shape_.layout_text = trim_end(text);
  }

  Shape parse() && {
    const std::size_t margin = line().offset();
    if (line().accept_word("tests")) {
      shape_.layout = tests(margin);
    } else {
      shape_.layout = block(margin, 0, 0);
    }
    if (next_ < lines_.size())
      line().fail(line().offset(), "this is indented less than the first line");
    return std::move(shape_);
  }

 private:
  using Steps = std::vector<LayoutStep>;

  LineScanner& line() { return lines_[next_]; }
  bool ends_here() { return line().has_ended() || line().sees(";"); }

  // A semicolon leaves the rest of the line to the outermost block.
  void leave_line() {
    if (!ends_here()) line().fail_expecting("the end of the line");
    is_after_semicolon_ = line().accept(";") && !line().has_ended();
    if (!is_after_semicolon_) ++next_;
  }

  Steps tests(std::size_t margin) {
    const std::string name = new_name();
    shape_.test_axis = shape_.add_axis(Axis::Kind::tests, 0, name);
    shape_.names.push_back({name, {Scalar::int64}, 0, {}, 0});
    leave_line();
    if (next_ == lines_.size()) lines_[0].fail(margin, "say on the next lines what a test holds");
    if (!is_after_semicolon_ && line().offset() > margin) margin = line().offset();
    return {{.items = {{.name = 0, .text = name}}},
            {.kind = LayoutStep::Kind::repeat,
             .body = block(margin, shape_.test_axis, 0),
             .axis = shape_.test_axis,
             .count = name}};
  }

  Steps block(std::size_t margin, int axis, int depth) {
    Steps steps;
    while (next_ < lines_.size()) {
      const std::size_t at = line().offset();
      if (is_after_semicolon_ ? depth > 0 : at < margin) break;
      if (!is_after_semicolon_ && at > margin) {
        line().fail(at, "this is indented, but no 'repeat' or 'either' line ends in ':' above it");
      }
      const LineScanner first = line();
      const bool follows_open_end = has_open_end_;
      steps.push_back(step(margin, axis, depth));
      if (!follows_open_end) continue;
      const auto is_named = [](const LayoutItem& item) { return item.name >= 0; };
      if (steps.back().items.empty() || std::ranges::any_of(steps.back().items, is_named)) {
        first.fail(at, "only a closing line such as \"0\" \"0\" can follow a repeat with no count");
      }
      has_open_end_ = false;
    }
    if (has_open_end_ && axis != 0) {
      lines_[next_ - 1].fail(0,
                             "a repeat with no count would take the rest of the input; give it "
                             "a count, or a closing line such as \"0\"");
    }
    return steps;
  }

  LayoutStep step(std::size_t margin, int axis, int depth) {
    const std::size_t at = line().offset();
    if (depth > deepest_description) {
      line().fail(at, fmt::format("this is nested more than {} deep", deepest_description));
    }
    if (line().accept_word("tests")) line().fail(at, "'tests' belongs on the first line only");
    if (line().accept_word("repeat")) return repeat(margin, axis, depth);
    if (line().accept_word("either")) return either(margin, axis);
    LayoutStep read = items(axis);
    leave_line();
    return read;
  }

  // Moves on to the first line of the block that follows, and returns its margin.
  std::size_t enter_block(std::size_t margin) {
    if (next_ + 1 == lines_.size() || lines_[next_ + 1].offset() <= margin) {
      line().fail_expecting("items, here or indented below");
    }
    is_after_semicolon_ = false;
    return lines_[++next_].offset();
  }

  LayoutStep repeat(std::size_t margin, int parent, int depth) {
    LayoutStep read{.kind = LayoutStep::Kind::repeat};
    std::optional<Term> count;
    if (const std::size_t first = line().offset(); !line().sees(":")) {
      count = count_on(parent);
      read.count = line().text_since(first);
    }
    line().expect(":");
    read.axis = shape_.add_axis(Axis::Kind::repeat, parent);
    shape_.axes[read.axis].count = count;
    if (line().has_ended()) {
      read.body = block(enter_block(margin), read.axis, depth + 1);
    } else {
      read.body = {step(margin, read.axis, depth + 1)};
    }
    has_open_end_ = has_open_end_ || !count;
    return read;
  }

  LayoutStep either(std::size_t margin, int axis) {
    line().expect(":");
    LayoutStep read{.kind = LayoutStep::Kind::either,
                    .selector = static_cast<int>(shape_.columns.size())};
    shape_.columns.push_back({.axis = axis});
    selector_ = read.selector;
    const bool is_inline = !line().has_ended();
    const std::size_t inner = is_inline ? 0 : enter_block(margin);
    do {
      do {
        read.body.push_back(alternative(read.body, axis));
      } while (line().accept("|"));
      leave_line();
    } while (!is_inline && !is_after_semicolon_ && next_ < lines_.size() &&
             line().offset() == inner);
    selector_ = -1;
    return read;
  }

  LayoutStep alternative(const Steps& earlier, int axis) {
    const std::size_t at = line().offset();
    if (earlier.size() == most_lines_of_an_either)
      line().fail(at, "this 'either' has too many lines");
    ++shape_.columns[selector_].choices;
    LayoutStep read = items(axis);
    const std::string& literal = read.items[0].literal;
    if (literal.empty()) line().fail(at, "each line of an 'either' begins with a word in quotes");
    if (read.items.size() > 1 && read.items[1].is_joined) {
      line().fail(at,
                  "the word that begins a line of an 'either' stands alone, with no + after it");
    }
    for (const LayoutStep& other : earlier) {
      if (other.items[0].literal != literal) continue;
      line().fail(
          at, fmt::format("two lines begin with \"{}\", so they cannot be told apart", literal));
    }
    return read;
  }

  LayoutStep items(int axis) {
    LayoutStep read;
    do {
      const bool is_joined = !read.items.empty() && line().accept("+");
      const std::size_t at = line().offset();
      if (!read.items.empty() && read.items.back().is_rest_of_line) {
        line().fail(at, "nothing can follow an item that takes the rest of the line");
      }
      LayoutItem next = item(axis);
      const auto is_twin = [&](const LayoutItem& other) { return other.name == next.name; };
      if (next.name >= 0 && std::ranges::any_of(read.items, is_twin)) {
        line().fail(at, "this name is on the line already; rename one");
      }
      next.text = line().text_since(at);
      next.is_joined = is_joined;
      if (is_joined && next.name < 0 && read.items.back().name < 0) {
        read.items.back().literal += next.literal;
        read.items.back().text += " + " + next.text;
        continue;
      }
      if (is_joined) check_joint(read.items.back(), next, at);
      read.items.push_back(std::move(next));
    } while (!ends_here() && !(selector_ >= 0 && line().sees("|")));
    return read;
  }

  // A reader must be able to tell where the first of two joined items ends.
  void check_joint(const LayoutItem& first, const LayoutItem& second, std::size_t at) {
    if (first.name >= 0 && second.name >= 0) {
      line().fail(at, "two names need characters between them, as in a + \"/\" + b");
    }
    const Name& name = shape_.names[std::max(first.name, second.name)];
    if (name.type.is_array() || name.may_hold_blanks) {
      line().fail(at, "+ joins single items; put this line in a 'repeat', or read it as words");
    }
    if (first.name < 0 || name.type.is(Scalar::string) || name.type.is(Scalar::character)) return;
    const char next = second.literal[0];
    if (is_digit(next) || (name.type.is(Scalar::real) && contains(".eE", {&next, 1}))) {
      line().fail(at, fmt::format("this could be a part of the number {}", name.text));
    }
  }

  std::string new_name() {
    std::string name = line().word();
    if (name.empty()) line().fail_expecting("a name, or a word in quotes");
    return name;
  }

  LayoutItem item(int axis) {
    const std::size_t at = line().offset();
    if (const auto literal = line().string()) {
      if (literal->empty() || std::ranges::any_of(*literal, is_space)) {
        line().fail(at, "quotes hold one word; give each word its own");
      }
      return {.literal = *literal};
    }
    const std::string name = new_name();
    if (is_among(name, "tests repeat either true false in matches or and from")) {
      line().fail(at, fmt::format("'{}' cannot be a name; choose another", name));
    }
    const bool is_array = line().accept("[");
    std::optional<Term> count;
    if (is_array && !line().sees("]")) count = count_on(axis);
    if (is_array) line().expect("]");
    if (line().sees("[")) line().fail(line().offset(), "a matrix is written 'repeat n: a[m]'");
    const std::size_t kind = line().accept(":") ? kind_of_item() : 0;
    const bool is_line = item_kinds[kind] == "line";
    if (is_array && is_line) line().fail(at, "several lines are written 'repeat n: s:line'");

    const int index = declare(name, {item_scalars.at(kind), is_array ? 1 : 0}, axis, at);
    shape_.names[index].may_hold_blanks = is_line;
    if (is_array) shape_.axes[shape_.names[index].axes[0]].count = count;
    return {.name = index, .is_rest_of_line = is_line || (is_array && !count)};
  }

  std::size_t kind_of_item() {
    const std::size_t at = line().offset();
    const std::string word = line().word();
    const auto found = std::ranges::find(item_kinds, word);
    if (found == item_kinds.end()) {
      line().fail(at, fmt::format("there is no type '{}'; {}", word, suggest(word, item_kinds)));
    }
    return found - item_kinds.begin();
  }

  // The lines of one `either` may share a name, if they spell it alike.
  int declare(const std::string& name, Type type, int axis, std::size_t at) {
    const Name* known = shape_.find(name);
    if (known == nullptr) {
      if (shape_.names.size() == most_layout_names) {
        line().fail(at, fmt::format("a layout may have {} names at most", most_layout_names));
      }
      known = &shape_.names[shape_.add_name(name, type, axis)];
      spellings_[name] = line().text_since(at);
    } else if (selector_ < 0 || shape_.columns[known->column].selector != selector_ ||
               spellings_[name] != line().text_since(at)) {
      line().fail(at, fmt::format("there is a '{}' already; rename one", name));
    }
    for (Column& column : shape_.columns) {
      if (selector_ < 0 || column.name != name) continue;
      column.selector = selector_;
      column.lines |= std::uint64_t{1} << (shape_.columns[selector_].choices - 1);
    }
    return static_cast<int>(known - shape_.names.data());
  }

  Term count_on(int axis) {
    const Term written = line().term();
    Binder binder(shape_, line());
    Term count = binder.integer(written);
    const Loop scope = binder.scope();
    bool is_unfinished = false;
    visit_terms(count, [&](const Term& part) {
      if (part.is_total() || part.is_tally())
        is_unfinished |= part.loop.axis != part.loop.from && shape_.holds(part.loop.axis, axis);
      for (const int step : part.path) is_unfinished |= shape_.holds(step, axis);
    });
    if (is_unfinished || !scope.indices.empty() || !shape_.holds(scope.axis, axis)) {
      line().fail(written.at, "a count must have one value here, known from what comes before it");
    }
    return count;
  }

  std::vector<LineScanner> lines_;
  std::size_t next_ = 0;
  bool is_after_semicolon_ = false;
  bool has_open_end_ = false;
  int selector_ = -1;  // the selector column of the `either` being read
  std::map<std::string, std::string> spellings_;
  Shape shape_;
};

}  // namespace

Shape parse_layout(std::string_view text) { return LayoutParser(text).parse(); }

}  // namespace judge
