#include "problem/plain.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "problem/calls.h"
#include "problem/tree.h"

namespace judge {
namespace {

void append_plain_scalar(std::string& text, const Value& value) {
  if (value.is<char>()) {
    text += value.as<char>();
  } else {
    text += value.is<std::string>() ? value.as<std::string>() : literal_of(value);
  }
}

void append_plain(std::string& text, Type type, const Value& value) {
  if (type.methods != nullptr) {
    text += std::to_string(value.items().size()) + '\n';
    for (const Value& call : value.items()) {
      text += method_in(call) + '\n';
      std::size_t at = 0;
      for (const Type field : fields_of(type, method_named(*type.methods, method_in(call)))) {
        append_plain(text, field, call.items().at(++at));
      }
    }
    return;
  }
  if (!type.is_array()) {
    append_plain_scalar(text, value);
    text += '\n';
    return;
  }
  const Values& items = value.items();
  text += std::to_string(items.size()) + '\n';
  if (type.depth > 1 || type.scalar == Scalar::string) {
    for (const Value& item : items) append_plain(text, type.item(), item);
    return;
  }
  for (const Value& item : items) {
    if (type.scalar != Scalar::character && &item != items.data()) text += ' ';
    append_plain_scalar(text, item);
  }
  if (!items.empty()) text += '\n';
}

class PlainParser {
 public:
  PlainParser(std::string_view text, ItemBudget budget) : rest_(text), budget_(budget) {}

  Value value(Type type) {
    if (type.methods != nullptr) return calls(type);
    if (type.is(Scalar::string)) return {std::string(whole_line("a string"))};
    if (type.is(Scalar::character)) return std::move(characters(1).front());
    if (!type.is_array()) return token(type.scalar, "a value of type " + type_name(type));

    const std::int64_t count = token(Scalar::int32, "an array's length").as<std::int64_t>();
    if (count < 0) fail(fmt::format("an array's length cannot be {}", count));
    budget_.spend(count);
    if (count > 0 && type.item().is(Scalar::character)) return {characters(count)};
    Values items;
    items.reserve(std::min<std::size_t>(count, rest_.size() / 2 + 1));
    const bool holds_tokens = type.depth == 1 && type.scalar != Scalar::string;
    const std::string wanted = "an item of type " + type_name(type.item());
    while (std::ssize(items) < count) {
      items.push_back(holds_tokens ? token(type.scalar, wanted, type.has_trees())
                                   : value(type.item()));
    }
    if (holds_tokens && type.has_trees()) on_this_line([&] { settle_tree(type, items); });
    return {std::move(items)};
  }

  void finish() {
    const std::string_view extra = next_word();
    if (!extra.empty()) fail(fmt::format("expected the end, got \"{}\"", cut(extra, 40)));
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const { throw MalformedValue(cause, line_); }

  template <typename Step>
  void on_this_line(const Step& step) const {
    try {
      step();
    } catch (const MalformedValue& error) {
      fail(error.what());
    }
  }

  Value calls(Type type) {
    const std::int64_t count = token(Scalar::int32, "the number of calls").as<std::int64_t>();
    if (count < 1) fail("there must be a call of the constructor");
    budget_.spend(count);
    Values all;
    while (std::ssize(all) < count) {
      const std::string name(next_word());
      std::size_t method = 0;
      on_this_line([&] {
        method = method_named(*type.methods, name);
        check_call_order(*type.methods, all.size(), method);
      });
      Values call{{name}};
      for (const Type field : fields_of(type, method)) call.push_back(value(field));
      all.push_back({std::move(call)});
    }
    return {std::move(all)};
  }

  std::string_view next_word() {
    for (; !rest_.empty() && is_space(rest_.front()); rest_.remove_prefix(1)) {
      if (rest_.front() == '\n') ++line_;
    }
    const std::string_view word(rest_.begin(), std::ranges::find_if(rest_, is_space));
    rest_.remove_prefix(word.size());
    in_line_ = true;
    return word;
  }

  Value token(Scalar scalar, std::string_view wanted, bool may_be_null = false) {
    const std::string_view word = next_word();
    if (may_be_null && word == "null") return null_value();
    if (word.empty()) fail(fmt::format("expected {}, got the end", wanted));
    std::optional<Value> parsed = parse_scalar(scalar, word);
    if (!parsed) fail(fmt::format("expected {}, got \"{}\"", wanted, cut(word, 40)));
    return std::move(*parsed);
  }

  std::string_view rest_of_line() {
    std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(line.size());
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line;
  }

  std::string_view whole_line(std::string_view wanted) {
    if (in_line_) {
      const std::string_view extra = trim(rest_of_line());
      if (!extra.empty()) fail(fmt::format("expected a new line, got \"{}\"", cut(extra, 40)));
      if (rest_.empty()) fail(fmt::format("expected {}, got the end", wanted));
      rest_.remove_prefix(1);
      ++line_;
    }
    in_line_ = true;
    return rest_of_line();
  }

  Values characters(std::size_t count) {
    const std::string wanted = count_of(count, "ASCII character");
    const std::string_view line = whole_line(wanted);
    const bool is_ascii = std::ranges::all_of(line, [](char c) { return (c & 0x80) == 0; });
    if (line.size() < count || !trim(line.substr(count)).empty() || !is_ascii) {
      fail(fmt::format("expected {}, got \"{}\"", wanted, cut(line, 40)));
    }
    Values items;
    for (const char c : line.substr(0, count)) items.push_back({c});
    return items;
  }

  std::string_view rest_;
  ItemBudget budget_;
  int line_ = 1;
  bool in_line_ = false;  // Whether something has been read from the current line.
};

}  // namespace

bool fits_plain(const Value& value) {
  if (value.is<Values>()) return std::ranges::all_of(value.items(), fits_plain);
  if (value.is<char>()) return value.as<char>() != '\n' && value.as<char>() != '\r';
  return !value.is<std::string>() ||
         value.as<std::string>().find_first_of("\r\n") == std::string::npos;
}

std::string to_plain(std::span<const Type> types, const Values& values) {
  std::string text;
  for (std::size_t i = 0; i < types.size(); ++i) append_plain(text, types[i], values.at(i));
  return text;
}

Values from_plain(std::span<const Type> types, std::string_view text, ItemBudget budget) {
  PlainParser parser(text, budget);
  Values values;
  for (const Type type : types) values.push_back(parser.value(type));
  parser.finish();
  return values;
}

}  // namespace judge
