#include "problem/input/laid_out.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

#include "base/interrupt.h"
#include "base/text.h"
#include "base/unicode.h"
#include "problem/input/evaluator.h"

namespace judge {
namespace {

// The exact decimal of any double is shorter than this.
constexpr std::size_t longest_written_double = 2000;

constexpr bool is_blank(char c) { return c != '\n' && is_space(c); }

class TextReader {
 public:
  TextReader(const Shape& shape, std::string_view text, Table::Text strings)
      : shape_(shape),
        text_(text),
        reading_{Table(shape, strings)},
        evaluator_(reading_.table),
        rows_(shape.axes.size()) {}

  TextReading read() && {
    try {
      steps(shape_.layout);
      skip_empty_lines();
      if (at_ < text_.size())
        fail(fmt::format("expected the end of the input, got {}", next_in_words()));
    } catch (const TextFault& fault) {
      reading_.fault = fault;
    }
    return std::move(reading_);
  }

  std::size_t find(int column, std::size_t row) && {
    sought_ = {column, row};
    std::move(*this).read();
    return found_;
  }

 private:
  Table& table() { return reading_.table; }

  [[noreturn]] void fail(const std::string& cause) const {
    const std::size_t test = is_in_a_test_ ? rows_[shape_.test_axis] : 0;
    throw TextFault{test == 0 ? cause : fmt::format("test {}: {}", test, cause), at_};
  }

  void note_blanks(std::size_t at, const char* what) {
    if (!reading_.extra_blanks) reading_.extra_blanks = TextFault{what, at};
  }

  bool ends_line() const { return at_ == text_.size() || text_[at_] == '\n'; }

  // One space belongs between two items, and nothing elsewhere.
  void skip_blanks() {
    const std::size_t first = at_;
    while (at_ < text_.size() && is_blank(text_[at_])) ++at_;
    if (at_ == first) return;
    const bool is_between = first > 0 && text_[first - 1] != '\n' && !ends_line();
    if (!is_between || at_ > first + 1 || text_[first] != ' ')
      note_blanks(first, "has extra blanks");
  }

  void skip_empty_lines() {
    for (skip_blanks(); at_ < text_.size() && text_[at_] == '\n'; skip_blanks()) {
      note_blanks(at_++, "has an extra empty line");
    }
  }

  std::string_view next_word() {
    skip_blanks();
    std::size_t end = at_;
    while (end < text_.size() && !is_space(text_[end])) ++end;
    return text_.substr(at_, end - at_);
  }

  std::string next_in_words() {
    const std::string_view word = next_word();
    if (!word.empty()) return fmt::format("\"{}\"", printable(cut(word, 30)));
    return trim(text_.substr(at_)).empty() ? "the end of the input" : "the end of the line";
  }

  void steps(const std::vector<LayoutStep>& all) {
    for (std::size_t i = 0; i < all.size(); ++i) {
      switch (all[i].kind) {
        case LayoutStep::Kind::line: line(all[i]); break;
        case LayoutStep::Kind::either: either(all[i]); break;
        case LayoutStep::Kind::repeat: repeat(all[i], i + 1 < all.size() ? &all[i + 1] : nullptr);
      }
    }
  }

  std::size_t count_for(int axis, const std::string& written) {
    const std::optional<Term>& term = shape_.axes[axis].count;
    const std::int64_t count = term ? evaluator_.integer(*term).value_or(-1) : table()[0].at(0);
    if (count < 0) fail(fmt::format("the count in '{}' is negative, or past 64 bits", written));
    return count;
  }

  void repeat(const LayoutStep& step, const LayoutStep* closing) {
    const bool is_counted = !step.count.empty();
    const bool is_of_tests = step.axis == shape_.test_axis;
    const std::size_t count = is_counted ? count_for(step.axis, "repeat " + step.count) : 0;
    std::size_t done = 0;
    for (; is_counted ? done < count : !ends_repeat(closing); ++done) {
      is_in_a_test_ = is_in_a_test_ || is_of_tests;
      evaluator_.at.rows[step.axis] = rows_[step.axis]++;
      const std::size_t before = at_;
      steps(step.body);
      // Empty lines may be missing at the end, but a huge count must not make rows of nothing.
      if (at_ == before && ++rows_of_nothing_ > text_.size() + (1 << 20))
        fail("the input ends too soon");
    }
    if (!is_of_tests) return table().add_length(step.axis, done);
    is_in_a_test_ = false;
    table().measure(step.axis);
  }

  bool ends_repeat(const LayoutStep* closing) const {
    const std::string_view rest = text_.substr(at_);
    const auto first = std::ranges::find_if_not(rest, is_space);
    if (first == rest.end() || closing == nullptr) return first == rest.end();
    const std::string_view next(first, std::find(first, rest.end(), '\n'));
    return std::ranges::equal(split_words(next), closing->items, {}, {}, &LayoutItem::literal);
  }

  void either(const LayoutStep& step) {
    skip_empty_lines();
    const std::string_view word = next_word();
    const auto begins_so = [&](const LayoutStep& each) { return each.items[0].literal == word; };
    const auto taken = std::ranges::find_if(step.body, begins_so);
    if (taken == step.body.end()) {
      std::vector<std::string> literals;
      for (const LayoutStep& each : step.body) literals.push_back(each.items[0].text);
      fail(fmt::format("expected {}, got {}", join(literals, " or "), next_in_words()));
    }
    const auto index = taken - step.body.begin();
    table()[step.selector].push_back(index);
    line(*taken);
    for (const Name& name : shape_.names) {
      const int first = name.first_column();
      const Column& column = shape_.columns[first];
      if (column.selector != step.selector || (column.lines >> index & 1) != 0) continue;
      name.axes.empty() ? table()[first].push_back(0) : table().add_length(name.axes[0], 0);
    }
  }

  void line(const LayoutStep& step) {
    is_line_bare_ = true;
    for (std::size_t i = 0; i < step.items.size(); ++i) {
      const bool is_followed = i + 1 < step.items.size() && step.items[i + 1].is_joined;
      item(step.items[i], is_followed ? &step.items[i + 1] : nullptr);
    }
    skip_blanks();
    if (!ends_line()) {
      fail(fmt::format("expected {}, got {}",
                       is_line_bare_
                           ? fmt::format("an empty line, as {} has no items", step.items[0].text)
                           : "the end of the line after " + step.items.back().text,
                       next_in_words()));
    }
    at_ = std::min(at_ + 1, text_.size());
  }

  // `joined` is the item that follows this one with no blank between them, or null.
  std::string_view word_of_item(const LayoutItem& item, const LayoutItem* joined) {
    throw_if_interrupted();
    if (std::exchange(is_line_bare_, false)) skip_empty_lines();
    if (item.is_joined && !ends_line() && is_blank(text_[at_])) {
      fail(fmt::format("expected {}, got a blank", item.text));
    }
    const std::string_view word = next_word();
    if (joined == nullptr) return word;
    // A name has at least one character, so that a minus can be both a sign and a separator.
    return word.substr(0, item.name < 0 ? item.literal.size() : word.find(joined->literal, 1));
  }

  void item(const LayoutItem& item, const LayoutItem* joined) {
    if (item.name < 0) {
      if (word_of_item(item, joined) != item.literal)
        fail(fmt::format("expected {}, got {}", item.text, next_in_words()));
      at_ += item.literal.size();
      return;
    }
    const Name& name = shape_.names[item.name];
    if (!name.type.is_array())
      return item.is_rest_of_line ? rest_of_line(name) : scalar(name, item, joined, 0, 0);
    mark(name.first_column());
    const std::size_t count = item.is_rest_of_line ? 0 : count_for(name.axes[0], item.text);
    std::size_t done = 0;
    while (item.is_rest_of_line ? !next_word().empty() : done < count)
      scalar(name, item, nullptr, ++done, count);
    table().add_length(name.axes[0], done);
  }

  // Notes that the next cells of this column begin here, in case offset_of_cell() seeks one of
  // them.
  void mark(int column, std::size_t cells = 1) {
    const std::size_t ahead = sought_.second - table().filled_rows(column);
    if (column == sought_.first && ahead < cells) found_ = at_ + ahead;
  }

  void take_text(const Name& name, std::string_view text) {
    mark(name.column - 1);
    mark(name.column, text.size());
    table().add_text(name.column - 1, text);
    at_ += text.size();
  }

  void rest_of_line(const Name& name) {
    if (!std::exchange(is_line_bare_, false) && !ends_line()) ++at_;
    take_text(name, text_.substr(at_, text_.find('\n', at_) - at_));
  }

  void scalar(const Name& name, const LayoutItem& item, const LayoutItem* joined,
              std::size_t number, std::size_t count) {
    const std::string_view word = word_of_item(item, joined);
    if (name.type.scalar == Scalar::string && !word.empty()) return take_text(name, word);
    std::int64_t cell = 0;
    if (const char* wanted = misfit(name.type.scalar, word, cell)) {
      const std::string which =
          count == 0 ? item.text : fmt::format("item {} of the {} of {}", number, count, item.text);
      fail(
          fmt::format("expected {}{}, got {}", word.empty() ? "" : wanted, which, next_in_words()));
    }
    mark(name.column);
    table()[name.column].push_back(cell);
    if (name.type.scalar == Scalar::real) {
      table().keep_spelling(name.column, table()[name.column].size() - 1, word);
    }
    at_ += word.size();
  }

  // Returns what the word should have been, or null once `cell` has its value.
  static const char* misfit(Scalar scalar, std::string_view word, std::int64_t& cell) {
    if (word.empty()) return "";
    if (scalar == Scalar::character) {
      cell = static_cast<unsigned char>(word[0]);
      return word.size() == 1 && cell < 0x80 ? nullptr : "one ASCII character for ";
    }
    if (scalar == Scalar::real) {
      double real = 0;
      const auto [end, error] = std::from_chars(word.begin(), word.end(), real);
      cell = std::bit_cast<std::int64_t>(real);
      if (error != std::errc() || end != word.end() || !std::isfinite(real)) return "a number for ";
      if (word.size() > longest_written_double) return "a number of at most 2000 characters for ";
      const std::string_view digits = word.substr(word[0] == '-' ? 1 : 0);
      const bool is_padded = digits.size() > 1 && digits[0] == '0' && is_digit(digits[1]);
      return is_padded ? "a number with no leading zero for " : nullptr;
    }
    const auto [end, error] = std::from_chars(word.begin(), word.end(), cell);
    if (error != std::errc() || end != word.end()) return "a 64-bit integer for ";
    const bool is_padded = word.size() > 1 && word[word[0] == '-' ? 1 : 0] == '0';
    return is_padded ? "an integer with no leading zero for " : nullptr;
  }

  const Shape& shape_;
  std::string_view text_;
  TextReading reading_;
  Evaluator evaluator_;
  std::vector<std::size_t> rows_;  // how many rows of each repeat have been begun
  std::size_t at_ = 0;
  std::size_t rows_of_nothing_ = 0;
  bool is_line_bare_ = true;
  bool is_in_a_test_ = false;
  std::pair<int, std::size_t> sought_{-1, 0};
  std::size_t found_ = 0;
};

class TextWriter {
 public:
  explicit TextWriter(const Table& table) : table_(table), shape_(table.shape()) {}

  std::string write() && {
    for (const LayoutStep& each : shape_.layout) step(each, 0);
    return std::move(text_);
  }

 private:
  void step(const LayoutStep& written, std::size_t row) {
    if (written.kind == LayoutStep::Kind::either)
      return step(written.body[table_[written.selector][row]], row);
    if (written.kind == LayoutStep::Kind::repeat) {
      const auto [first, end] = table_.rows_under(written.axis, row);
      for (std::size_t inner = first; inner < end; ++inner) {
        for (const LayoutStep& each : written.body) step(each, inner);
      }
      return;
    }
    const std::size_t start = text_.size();
    for (const LayoutItem& item : written.items) {
      if (item.is_joined && text_.size() > start) text_.pop_back();
      if (item.name < 0) {
        text_.append(item.literal) += ' ';
        continue;
      }
      const Name& name = shape_.names[item.name];
      const auto [first, end] =
          name.type.is_array() ? table_.rows_under(name.axes[0], row) : Table::Rows{row, row + 1};
      for (std::size_t inner = first; inner < end; ++inner) word(name, inner);
    }
    if (text_.size() > start) text_.pop_back();
    text_ += '\n';
  }

  void word(const Name& name, std::size_t row) {
    const Table::Cells& cells = table_[name.column];
    if (name.type.scalar == Scalar::string) {
      const auto [first, end] = table_.rows_under(name.axes.back(), row);
      text_.append(cells.data() + first, cells.data() + end);
      if (first < end) text_ += ' ';
      return;
    }
    if (name.type.scalar == Scalar::real) {
      text_.append(table_.spelling_at(name.column, row)) += ' ';
      return;
    }
    char* end = digits_.data();
    if (name.type.scalar == Scalar::character) {
      *end++ = static_cast<char>(cells[row]);
    } else {
      end = std::to_chars(end, digits_.end(), cells[row]).ptr;
    }
    text_.append(digits_.data(), end - digits_.data()) += ' ';
  }

  const Table& table_;
  const Shape& shape_;
  std::string text_;
  std::array<char, 24> digits_{};
};

}  // namespace

TextReading read_laid_out(const Shape& shape, std::string_view text, Table::Text strings) {
  return TextReader(shape, text, strings).read();
}

std::size_t offset_of_cell(const Shape& shape, std::string_view text, int column, std::size_t row) {
  return TextReader(shape, text, Table::Text::as_bytes).find(column, row);
}

std::string laid_out(const Table& table) { return TextWriter(table).write(); }

}  // namespace judge
