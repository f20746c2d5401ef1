#include "problem/input/binder.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "problem/input/evaluator.h"

namespace judge {
namespace {

bool is_numeric(Type type) {
  return type.is(Scalar::int32) || type.is(Scalar::int64) || type.is(Scalar::real);
}

Type type_of_literal(const Value& value) {
  if (value.is<Values>()) return {Scalar::int64, 1};
  if (value.is<std::string>()) return {Scalar::string};
  if (value.is<char>()) return {Scalar::character};
  if (value.is<bool>()) return {Scalar::boolean};
  return {value.is<double>() ? Scalar::real : Scalar::int64};
}

// Returns the literal as a value of that type, if it can be one.
std::optional<Value> converted(const Value& value, Type type) {
  if (type.is_array() != value.is<Values>()) return std::nullopt;
  if (type.is_array()) {
    Values items;
    for (const Value& item : value.items()) {
      const std::optional<Value> next = converted(item, type.item());
      if (!next) return std::nullopt;
      items.push_back(*next);
    }
    return Value{std::move(items)};
  }
  if (type.is(Scalar::character) && value.is<std::string>()) {
    return parse_scalar(Scalar::character, value.as<std::string>());
  }
  if (type.is(Scalar::real) && value.is<std::int64_t>()) {
    return Value{static_cast<double>(value.as<std::int64_t>())};
  }
  const Type own = type_of_literal(value);
  return own == type || (is_numeric(own) && is_numeric(type)) ? std::optional(value) : std::nullopt;
}

Term folded(Term term) {
  const bool is_real = std::ranges::count(term.parts, Type{Scalar::real}, &Term::type) > 0;
  term.type = {is_real ? Scalar::real : Scalar::int64};
  if (std::ranges::count(term.parts, Term::Kind::literal, &Term::kind) < std::ssize(term.parts)) {
    return term;
  }
  const Number value = constant_value(term);
  if (const std::optional<std::int64_t> small = value.small_integer()) {
    return {.literal = {*small}, .at = term.at};
  }
  if (value.is_integer() || !value.has_value()) return term;
  Term real = real_term(value);
  real.at = term.at;
  return real;
}

bool calls_a_tally(const Term& written) {
  return written.is(Term::Kind::call) && is_among(written.text, "degree frequency");
}

// Returns a number that the free subscript stays below whenever 0 <= `subscript` < `end`. Returns
// nothing unless `subscript` is that one name, shifted or scaled by terms with no free subscript.
std::optional<Term> limit_within(const Term& subscript, const Term& end) {
  if (subscript.is(Term::Kind::index)) return end;
  if (subscript.family() != TermFamily::arithmetic || subscript.parts.size() != 2) {
    return std::nullopt;
  }
  const bool moves_first = outer_indices(subscript.parts[1]).empty();
  if (!moves_first && !outer_indices(subscript.parts[0]).empty()) return std::nullopt;
  const Term& moving = subscript.parts[moves_first ? 0 : 1];
  const Term fixed{.kind = Term::Kind::absolute, .parts = {subscript.parts[moves_first ? 1 : 0]}};
  const Term beyond = binary_term(Term::Kind::add, fixed, integer_term(1));
  if (subscript.is(Term::Kind::add)) {
    return limit_within(moving, binary_term(Term::Kind::subtract, end, fixed.parts[0]));
  }
  if (subscript.is(Term::Kind::subtract)) {
    return limit_within(moving, moves_first ? binary_term(Term::Kind::add, end, fixed) : beyond);
  }
  if (subscript.is(Term::Kind::multiply)) return limit_within(moving, end);
  if (!moves_first || !subscript.is(Term::Kind::divide)) return std::nullopt;
  return limit_within(moving, binary_term(Term::Kind::multiply, end, fixed));
}

}  // namespace

void Binder::fail(const Term& term, std::string message) const {
  line_.fail(term.at, std::move(message));
}

int Binder::deeper(int axis, const Term& term) const {
  if (shape_.holds(term.start, axis)) return axis;
  if (shape_.holds(axis, term.start)) return term.start;
  fail(term, fmt::format("'{}' is in another repeat than the names before it; to pair their "
                         "values, give each a subscript, as in {}[i]",
                         term.text, term.text));
}

int Binder::index_named(const std::string& name) {
  const auto found = std::ranges::find_if(
      indices_, [&](const FreeIndex& index) { return index.name == name && !index.is_taken; });
  if (found != indices_.end()) return static_cast<int>(found - indices_.begin());
  if (indices_.size() == most_free_subscripts) line_.fail(0, "this has too many subscripts");
  indices_.push_back({name});
  return static_cast<int>(indices_.size()) - 1;
}

// Finds the free subscripts before binding, because one may be used before the subscript that gives
// it its range, as in `i < p[i]`.
void Binder::declare_indices(const Term& written, bool is_in_subscript) {
  const bool runs_over_its_own =
      written.parts.size() == 1 ? !is_among(written.text, "abs decimals") : calls_a_tally(written);
  if (written.is(Term::Kind::call) && runs_over_its_own) return;
  if (written.is(Term::Kind::call) && written.text == "count" && written.parts.size() == 2)
    return declare_indices(written.parts[1], is_in_subscript);
  if (written.is(Term::Kind::name) && is_in_subscript && shape_.find(written.text) == nullptr) {
    index_named(written.text);
  }
  for (std::size_t i = 0; i < written.parts.size(); ++i) {
    declare_indices(written.parts[i], written.is(Term::Kind::item) ? i == 1 : is_in_subscript);
  }
}

void Binder::limit_indices(const Term& place, const Term& subscript, int axis) {
  Term length = place;
  length.kind = Term::Kind::cell;
  length.column = shape_.axes[axis].length;
  length.type = {Scalar::int64};
  const bool is_exact = subscript.is(Term::Kind::index);
  visit_terms(subscript, [&](const Term& part) {
    if (!part.is(Term::Kind::index)) return;
    FreeIndex& index = indices_[part.index];
    const auto comes_later = [&](int other) { return other >= part.index; };
    if (index.limit &&
        (index.is_exact || !is_exact || std::ranges::any_of(outer_indices(place), comes_later))) {
      return;
    }
    index.is_exact = is_exact;
    if (is_exact) {
      index.limit = length;
      return;
    }
    // Items that do not exist are skipped, so a limit may be too great, but must never be too
    // small.
    Term limit = binary_term(Term::Kind::multiply, integer_term(2),
                             binary_term(Term::Kind::add, length, integer_term(16)));
    if (const std::optional<Term> solved = limit_within(subscript, length)) {
      limit = binary_term(Term::Kind::greatest, std::move(limit), *solved);
    }
    index.limit = std::move(limit);
  });
}

Term Binder::item_of(Term sequence, Term subscript) {
  const int axis = shape_.columns[sequence.column].measures;
  limit_indices(sequence, subscript, axis);
  sequence.parts.push_back(std::move(subscript));
  sequence.path.push_back(axis);
  sequence.type = sequence.type.is_array() ? sequence.type.item() : Type{Scalar::character};
  if (shape_.columns[++sequence.column].measures < 0) sequence.kind = Term::Kind::cell;
  return sequence;
}

// Arrays that one rule names with no subscript share a hidden one, so they are walked in step.
Term Binder::each_item(Term term) {
  const int index = index_named(fmt::format("#{}", term.parts.size()));
  return item_of(std::move(term), {.kind = Term::Kind::index, .index = index});
}

Term Binder::each_scalar(Term term, bool splits_text) {
  while (term.is(Term::Kind::sequence) && (splits_text || term.type.is_array())) {
    term = each_item(std::move(term));
  }
  return term;
}

Term Binder::place(const Term& written, int kept) {
  std::vector<const Term*> subscripts;
  const Term* named = &written;
  for (; named->is(Term::Kind::item); named = named->parts.data()) {
    subscripts.insert(subscripts.begin(), &named->parts[1]);
  }
  const Name* name = shape_.find(named->text);
  if (name == nullptr) {
    std::vector<std::string> known;
    for (const Name& each : shape_.names) known.push_back(each.text);
    fail(*named,
         fmt::format("there is no name '{}'; {}", named->text, suggest(named->text, known)));
  }
  Term term{.kind = name->axes.empty() ? Term::Kind::cell : Term::Kind::sequence,
            .text = name->text,
            .at = written.at,
            .type = name->type,
            .column = name->first_column(),
            .start = name->base};

  // Subscripts beyond the name's own axes choose among the repetitions of the repeats around it.
  std::vector<int> repeats;
  while (repeats.size() < subscripts.size() &&
         subscripts.size() + kept > name->axes.size() + repeats.size() &&
         shape_.axes[term.start].kind == Axis::Kind::repeat) {
    repeats.insert(repeats.begin(), term.start);
    term.start = shape_.axes[term.start].parent;
  }
  if (subscripts.size() > name->axes.size() + repeats.size()) {
    fail(*subscripts.back(), fmt::format("'{}' is of type {}, so it cannot take this subscript",
                                         name->text, type_name(name->type)));
  }
  axis_ = deeper(axis_, term);
  for (std::size_t i = 0; i < subscripts.size(); ++i) {
    Term subscript = integer(*subscripts[i]);
    if (i >= repeats.size()) {
      term = item_of(std::move(term), std::move(subscript));
      continue;
    }
    limit_indices(term, subscript, repeats[i]);
    term.parts.push_back(std::move(subscript));
    term.path.push_back(repeats[i]);
  }
  return term;
}

Term Binder::bind(const Term& written, int kept) {
  if (written.is(Term::Kind::literal)) {
    return {.literal = written.literal,
            .at = written.at,
            .type = type_of_literal(written.literal),
            .exact = written.exact};
  }
  if (written.is(Term::Kind::name) && shape_.find(written.text) == nullptr) {
    for (int i = 0; i < std::ssize(indices_); ++i) {
      if (indices_[i].name != written.text || indices_[i].is_taken) continue;
      return {.kind = Term::Kind::index, .text = written.text, .at = written.at, .index = i};
    }
  }
  if (written.is(Term::Kind::name) || written.is(Term::Kind::item)) return place(written, kept);
  if (written.is(Term::Kind::call)) return call(written);
  if (written.is(Term::Kind::length)) {
    Term term = place(written.parts[0], 1);
    if (!term.is(Term::Kind::sequence)) {
      fail(term, fmt::format("this is of type {}, so it has no length", type_name(term.type)));
    }
    term.kind = Term::Kind::cell;
    term.type = {Scalar::int64};
    return term;
  }
  Term term{.kind = written.kind, .at = written.at};
  for (const Term& part : written.parts) term.parts.push_back(number(part));
  return folded(std::move(term));
}

Term Binder::number(const Term& written) {
  Term term = each_scalar(bind(written));
  if (is_numeric(term.type)) return term;
  fail(term, fmt::format("expected a number, and this is of type {}{}", type_name(term.type),
                         term.is(Term::Kind::sequence) ? "; its length is .length" : ""));
}

Term Binder::integer(const Term& written) {
  Term term = number(written);
  if (term.type.is(Scalar::real)) fail(term, "expected an integer, and this is a double");
  return term;
}

Term Binder::call(const Term& written) {
  const std::string& name = written.text;
  const std::size_t count = written.parts.size();
  const std::vector<std::string> known = split_words(term_functions);
  if (std::ranges::count(known, name) == 0) {
    fail(written, fmt::format("there is no function '{}'; {}", name,
                              is_among(name, "len size length") ? "a length is written x.length"
                                                                : suggest(name, known)));
  }
  if (name == "min" || name == "max") {
    const bool is_min = name == "min";
    if (count == 1) return total(is_min ? Term::Kind::least_of : Term::Kind::greatest_of, written);
    Term term = number(written.parts[0]);
    for (std::size_t i = 1; i < count; ++i) {
      term = folded(binary_term(is_min ? Term::Kind::least : Term::Kind::greatest, std::move(term),
                                number(written.parts[i])));
    }
    return term;
  }
  if (const std::size_t wanted = is_among(name, "count degree gcd") ? 2 : 1; count != wanted) {
    fail(written, fmt::format("{} takes {}", name, count_of(wanted, "argument")));
  }
  if (calls_a_tally(written)) return tally(written);
  if (name == "gcd") {
    Term first = integer(written.parts[0]);
    return folded(binary_term(Term::Kind::gcd, std::move(first), integer(written.parts[1])));
  }
  if (name == "decimals") {
    const Term real = number(written.parts[0]);
    if (!real.is(Term::Kind::cell) || !real.type.is(Scalar::real)) {
      fail(real, "only a double of the input has decimals; declare one as x:double");
    }
    return {.kind = Term::Kind::decimals, .parts = {real}, .at = written.at};
  }
  if (name != "abs") return total(Term::Kind::sum, written);
  return folded({.kind = Term::Kind::absolute, .parts = {number(written.parts[0])}});
}

// Binds frequency() or degree(), which collect their values as `distinct` does. The rule gains a
// free subscript, which runs over the different values.
Term Binder::tally(const Term& written) {
  for (const Term& part : written.parts) {
    visit_terms(part, [&](const Term& inner) {
      if (calls_a_tally(inner)) fail(inner, "one frequency or degree cannot be within another");
    });
  }
  const int outer_axis = std::exchange(axis_, 0);
  Binder trial(*this);
  trial.declare_indices(written.parts[0], false);
  const Term tried = trial.bind(written.parts[0], 1);
  const bool is_of_a_row =
      written.parts.size() == 1 && tried.is(Term::Kind::sequence) && !tried.parts.empty();

  // The rule's other subscripts are hidden from the tally, unless they pick out its row.
  std::vector<std::string> names;
  for (FreeIndex& index : indices_) {
    names.push_back(index.name);
    if (!is_of_a_row || index.name.starts_with('#')) index.name.clear();
  }
  Rule members{written.parts.size() == 1 ? Rule::Kind::distinct : Rule::Kind::graph};
  collect(written.parts, members);
  for (std::size_t i = 0; i < names.size(); ++i) indices_[i].name = names[i];

  Term term{.kind = Term::Kind::variety,
            .parts = members.terms,
            .text = written.text,
            .at = written.at,
            .start = members.members.from,
            .loop = members.members};
  axis_ = deeper(outer_axis, term);
  const std::string own_name = "@" + key_of(written);
  for (const FreeIndex& index : indices_) {
    if (index.is_taken || !index.name.starts_with('@') || index.name == own_name) continue;
    fail(written, "this counts other values than the one before it; give each a rule of its own");
  }
  const int index = index_named(own_name);
  indices_[index].limit = term;
  term.kind = Term::Kind::frequency;
  term.index = index;
  return term;
}

Loop Binder::take_indices(std::size_t first, int from, int axis) {
  Loop loop{from, axis};
  for (std::size_t i = first; i < indices_.size(); ++i) {
    FreeIndex& index = indices_[i];
    if (std::exchange(index.is_taken, true) || !index.limit) continue;
    loop.indices.push_back(static_cast<int>(i));
    loop.limits.push_back(*index.limit);
  }
  return loop;
}

// count() looks for a char, or one character in quotes, among characters. It looks for any other
// string among whole strings.
bool Binder::is_a_word(const Term& sought) const {
  if (sought.is(Term::Kind::literal)) {
    return sought.literal.is<std::string>() && sought.literal.as<std::string>().size() != 1;
  }
  const Term* named = &sought;
  int subscripts = 0;
  for (; named->is(Term::Kind::item); named = named->parts.data()) ++subscripts;
  const Name* name = named->is(Term::Kind::name) ? shape_.find(named->text) : nullptr;
  return name != nullptr && name->type.scalar == Scalar::string && subscripts <= name->type.depth;
}

// Binds sum(), count(), or min() or max() of one argument. It runs over the free subscripts within
// it, unless they pick out an array: sum(grid[i]) is the sum of one row.
Term Binder::total(Term::Kind kind, const Term& written) {
  int outer_axis = std::exchange(axis_, 0);
  std::size_t first = indices_.size();
  declare_indices(written.parts[0], false);
  const bool counts = written.text == "count";
  Term inner = bind(written.parts[0], counts ? 1 : 0);
  const bool is_of_a_row = inner.is(Term::Kind::sequence) && !inner.parts.empty();
  if (is_of_a_row) first = indices_.size();
  const bool counts_words = counts && is_a_word(written.parts[1]);
  for (; inner.is(Term::Kind::sequence) && (inner.type.is_array() || (counts && !counts_words));) {
    const int own = index_named(fmt::format("#{}", indices_.size() + most_free_subscripts));
    inner = item_of(std::move(inner), {.kind = Term::Kind::index, .index = own});
  }
  Term term{.kind = kind, .text = written.text, .at = written.at};
  if (counts) {
    const int counted_axis = std::exchange(axis_, 0);
    const Term sought = like(inner, bind(written.parts[1]));
    const Term where{
        .text = sought.text, .at = sought.at, .start = std::exchange(axis_, counted_axis)};
    // A value from a repeat of its own is sought anew in each repetition.
    if (shape_.holds(where.start, std::max(axis_, shape_.test_axis))) {
      axis_ = deeper(axis_, where);
    } else {
      outer_axis = deeper(outer_axis, where);
    }
    inner = binary_term(Term::Kind::equal, inner, sought);
  } else if (is_numeric(inner.type)) {
    term.type = inner.type;
  } else {
    fail(inner, fmt::format("{} takes numbers, and this is of type {}", written.text,
                            type_name(inner.type)));
  }
  term.loop = take_indices(first, is_of_a_row ? axis_ : shape_.test_axis, axis_);
  if (term.loop.indices.empty() && shape_.holds(axis_, shape_.test_axis) &&
      !outer_indices(counts ? inner.parts[0] : inner).empty()) {
    fail(written, fmt::format("this {} has one value, as the rest of the rule sets its subscript; "
                              "for all the values, give it another subscript or none",
                              written.text));
  }
  if (axis_ == 0 || (term.loop.indices.empty() && shape_.holds(axis_, shape_.test_axis))) {
    term.loop.from = 0;
  }
  term.parts.push_back(std::move(inner));
  term.start = term.loop.from;
  axis_ = deeper(outer_axis, term);
  return term;
}

Term Binder::like(const Term& model, Term other) const {
  if (is_numeric(model.type) && is_numeric(other.type)) return other;
  if (other.is(Term::Kind::literal)) {
    if (const auto value = converted(other.literal, model.type)) {
      return {.literal = *value, .at = other.at, .type = model.type};
    }
  } else if (other.type == model.type) {
    return other;
  }
  const char* remedy = model.type.is(Scalar::string)      ? "; a string's length is .length"
                       : model.type.is(Scalar::character) ? "; write a character in quotes"
                                                          : "";
  fail(other, fmt::format("this is of type {}, and cannot be compared with one of type {}{}",
                          type_name(other.type), type_name(model.type), remedy));
}

Term Binder::comparison(const Term& written) {
  Term term{.kind = written.kind, .at = written.at};
  for (const Term& part : written.parts) term.parts.push_back(bind(part));
  const auto is_array = [](const Term& part) { return part.type.is_array(); };
  if (term.is_ordering() || !std::ranges::all_of(term.parts, is_array)) {
    for (Term& part : term.parts) part = each_scalar(std::move(part));
  }
  const Term model = term.parts[term.parts[0].is(Term::Kind::literal) ? 1 : 0];
  for (Term& part : term.parts) part = like(model, std::move(part));
  return term;
}

Term Binder::condition(const Term& written) {
  declare_indices(written, false);
  Term term{.kind = written.kind, .at = written.at, .pattern = written.pattern};
  if (written.is(Term::Kind::all) || written.is(Term::Kind::any)) {
    for (const Term& part : written.parts) term.parts.push_back(condition(part));
  } else if (written.is(Term::Kind::prime)) {
    term.parts = {integer(written.parts[0])};
  } else if (written.is(Term::Kind::matches)) {
    const Term& text = term.parts.emplace_back(each_scalar(bind(written.parts[0], 1)));
    if (!text.is_place() || !(text.type.is(Scalar::string) || text.type.is(Scalar::character))) {
      fail(text, "only a string or a char can match a pattern");
    }
  } else {
    return comparison(written);
  }
  return term;
}

// Decides what the members of the collection are. A name that has several values gives those
// values. A lone string or array gives its items, and so does one that a subscript picks out.
void Binder::collect(const std::vector<Term>& written, Rule& rule) {
  const int outer_axis = std::exchange(axis_, 0);
  std::size_t first = indices_.size();
  const bool takes_wholes = rule.kind == Rule::Kind::distinct || rule.kind == Rule::Kind::sorted;
  bool is_of_a_row = false;
  for (const Term& each : written) declare_indices(each, false);
  for (const Term& each : written) {
    const Term& term = rule.terms.emplace_back(bind(each, written.size() == 1 ? 1 : 0));
    is_of_a_row = written.size() == 1 && term.is(Term::Kind::sequence) && !term.parts.empty();
  }
  if (is_of_a_row || rule.kind == Rule::Kind::rectangular) first = indices_.size();
  for (Term& term : rule.terms) {
    if (rule.kind == Rule::Kind::rectangular) {
      if (!term.is(Term::Kind::sequence)) fail(term, "only an array can be rectangular");
      continue;
    }
    const bool is_lone = term.parts.empty() && shape_.holds(term.start, shape_.test_axis);
    if (term.is(Term::Kind::sequence) &&
        (is_of_a_row || is_lone || (term.parts.empty() && term.type.is_array()))) {
      term = each_item(std::move(term));
    }
    if (takes_wholes) continue;
    term = each_scalar(std::move(term));
    if (!is_numeric(term.type) || term.type.is(Scalar::real)) fail(term, "expected integers");
  }
  const bool is_per_row = is_of_a_row || rule.kind == Rule::Kind::rectangular;
  int from = is_per_row ? axis_ : std::max(outer_axis, shape_.test_axis);
  if (!is_per_row && indices_.size() == first && shape_.holds(axis_, from)) {
    if (axis_ == 0 || rule.is_of_graph()) {
      fail(rule.terms[0], "this has only one value, and the rule is about several");
    }
    from = 0;
  }
  if (!shape_.holds(from, axis_) && !shape_.holds(axis_, from)) {
    fail(rule.terms[0], "the edges are not in the repeat that the number of vertices is in");
  }
  rule.members = take_indices(first, from, std::max(axis_, from));
  axis_ = from;
}

Loop Binder::scope() const { return Binder(*this).take_indices(0, 0, axis_); }

}  // namespace judge
