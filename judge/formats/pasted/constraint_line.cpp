#include "formats/pasted/constraint_line.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "base/text.h"
#include "formats/pasted/alphabet.h"
#include "formats/pasted/formula.h"
#include "formats/pasted/phrase.h"

namespace judge {
namespace {

// A sentence's rule means the same as the sentence only if its subject is of this kind.
enum class Subject : char { number, numbers, array, text };

bool is_of_kind(Type type, Subject kind) {
  const bool is_number = !type.is_void() && type.scalar >= Scalar::int32 &&
                         type.scalar <= Scalar::real && !type.has_nodes();
  switch (kind) {
    case Subject::number: return is_number && type.depth == 0;
    case Subject::numbers: return is_number && type.depth == 1;
    case Subject::array: return type.is_array();
    case Subject::text: return type.is(Scalar::string);
  }
  return false;
}

// In `words`, @ is a list of subjects and # is a bound. The rule is made for each subject, with
// the bounds in place of $1 and $2, and a free subscript in place of z.
struct PlainSentence {
  std::string_view words;
  Subject subject;
  std::string_view rule;
};

constexpr std::array<PlainSentence, 17> plain_sentences{{
    {"@ is (?:sorted )?(?:in )?(?:a )?strictly (?:increasing|ascending)(?: order)?",
     Subject::numbers, "@[z] < @[z + 1]"},
    {"@ is (?:sorted )?(?:in )?(?:a )?strictly (?:decreasing|descending)(?: order)?",
     Subject::numbers, "@[z] > @[z + 1]"},
    {"@ is (?:sorted in (?:an? )?(?:ascending|non-?decreasing) order|non-?decreasing)",
     Subject::numbers, "sorted(@)"},
    {"@ is (?:sorted in (?:a )?(?:descending|non-?increasing) order|non-?increasing)",
     Subject::numbers, "@[z] >= @[z + 1]"},
    {"@ is (?:an )?even(?: number| integer)?", Subject::number, "@ % 2 == 0"},
    {"@ is (?:an )?odd(?: number| integer)?", Subject::number, "@ % 2 == 1"},
    {"@ is (?:a multiple of|divisible by) #", Subject::number, "@ % ($1) == 0"},
    {"@ is (?:a )?prime(?: number)?", Subject::number, "prime(@)"},
    {"@ is (?:an integer )?in the (?:inclusive )?range \\[#, ?#\\]", Subject::number,
     "$1 <= @ <= $2"},
    {"@ is (?:an integer )?between # and #,? inclusive", Subject::number, "$1 <= @ <= $2"},
    {"@ contains between # and # elements,? inclusive", Subject::array, "$1 <= @.length <= $2"},
    {"@ contains between # and # characters,? inclusive", Subject::text, "$1 <= @.length <= $2"},
    {"@ contains exactly # elements", Subject::array, "@.length == $1"},
    {"@ contains exactly # characters", Subject::text, "@.length == $1"},
    {"@ contains the same number of elements as #", Subject::array, "@.length == $1.length"},
    {"@ is a permutation of (?:all )?(?:the )?(?:(?:integers|numbers) )?"
     "(?:from 0 to|in the range \\[0,) # - 1\\]?",
     Subject::numbers, "permutation(@) from 0\n@.length == $1"},
    {"@ is a permutation of (?:all )?(?:the )?(?:(?:integers|numbers) )?"
     "(?:from 1 to|in the range \\[1,|\\[1, 2, \\.\\.\\.,) #\\]?",
     Subject::numbers, "permutation(@)\n@.length == $1"},
}};

Groups sentence_match(const std::string& line, std::string_view pattern) {
  const std::string term = R"([\w.\[\]]+)";
  const std::string factor = R"((?:[\w.()^]|\[\w\])+)";
  return whole_match(
      line,
      "(?i)" + substitute(pattern, {{"@", fmt::format("({0}(?:(?:, and |, | and ){0})*)", term)},
                                    {"#", fmt::format(R"((-?{0}(?: ?[-+*] ?{0})*?))", factor)}}));
}

// Rewrites the line in one tense, number and punctuation, so that the patterns need not know each
// site's.
std::string in_one_wording(std::string line) {
  line = rewritten(line,
                   "(?i)^(?:it is guaranteed|it's guaranteed|you may assume|"
                   "the (?:input|test ?cases) (?:is|are|will be) generated such)(?: that)? ",
                   "");
  line = rewritten(line, R"( \(i\.e\.[^()]*\)$)", "");
  line = rewritten(line, R"(^Both (\S+ and ))", "\\1");
  line = rewritten(
      line, R"( (?:will (?:each |both )?be|are both|are each|are|is guaranteed to be) )", " is ");
  line = rewritten(line, R"( (?:will )?(?:each |both )?(only )?(contain|consist|represent)s? )",
                   " \\1\\2s ");
  // Within brackets or a list, the comma in 1,000 may separate two numbers.
  if (mentions(line, R"([({]|\[\W*\d+,| or )")) return line;
  for (std::string before; before != line;) {
    before = line;
    line = rewritten(line, R"((\d),(\d{3})\b)", "\\1\\2");
  }
  return line;
}

// Tries each known kind of sentence on one line. Each read_ function adds a reading if the line is
// of its kind.
class ConstraintLine {
 public:
  ConstraintLine(std::string line, const PageNames& names, Edges edges)
      : names_(names), edges_(edges), line_(std::move(line)) {
    name_items();
  }

  std::vector<std::string> readings() {
    if (const std::optional<std::string> rules = rules_of_formula(line_))
      readings_.push_back(*rules);
    read_plain_sentences();
    read_equal_lengths();
    read_sum();
    read_distinct();
    read_distinct_tuples();
    read_values();
    read_characters();
    read_node_count();
    read_node_values();
    read_graph();
    return std::move(readings_);
  }

 private:
  Groups said(std::string_view pattern) const { return sentence_match(line_, pattern); }

  // TopCoder's "each character of each element of grid" is grid[i][j].
  void name_items() {
    const Groups found = whole_match(
        line_, R"((?i)each (element|character) (?:of|in) (each element of )?(\w+) (.*))");
    if (found.empty()) return;
    const Type type = names_.type_of(found[3]);
    const bool is_in_row = !found[2].empty() || (to_lower(found[1]) == "character" &&
                                                 type.scalar == Scalar::string && type.is_array());
    line_ = fmt::format("{}{} {}", found[3], is_in_row ? "[i][j]" : "[i]", found[4]);
  }

  Type type_of(const std::string& term) const {
    return term.ends_with(".length") || term.ends_with(".val") ? Type{Scalar::int32}
                                                               : names_.type_of(term);
  }

  void add_each(const std::string& subjects, const std::string& rule) {
    std::vector<std::string> rules;
    for (const std::string& subject : listed_in(subjects)) {
      const std::string index = contains(subject, "[i]") ? "[j" : "[i";
      const std::string text =
          substitute(rule, {{"@", subject}, {"[z]", index + ']'}, {"[z +", index + " +"}});
      for (const std::string_view each : split_lines(text)) {
        // A length that the line only names needs no rule.
        const std::string part(each);
        rules.push_back(contains(part, ".length == ") ? rules_of_formula(part).value_or(part)
                                                      : part);
      }
    }
    readings_.push_back(join(rules, "\n"));
  }

  void read_plain_sentences() {
    for (const PlainSentence& sentence : plain_sentences) {
      Groups found = said(sentence.words);
      if (found.empty()) continue;
      const auto fits = [&](const std::string& each) {
        return is_of_kind(type_of(each), sentence.subject);
      };
      if (!std::ranges::all_of(listed_in(found[1]), fits)) continue;
      found.resize(4);
      const std::string rule = substitute(sentence.rule, {{"$1", found[2]}, {"$2", found[3]}});
      add_each(found[1], rewritten(rule, R"(% \(([\w.]+)\))", "% \\1"));
    }
  }

  void read_equal_lengths() {
    const Groups found = said("@ contains the same number of (elements|characters)");
    if (found.empty()) return;
    const std::vector<std::string> subjects = listed_in(found[1]);
    const Subject kind = found[2] == "elements" ? Subject::array : Subject::text;
    if (!is_of_kind(type_of(subjects[0]), kind)) return;
    if (subjects.size() > 1 && !contains(found[1], "[")) {
      readings_.push_back(join(subjects, ".length == ") + ".length");
    } else if (const Groups rows = whole_match(found[1], R"((\w+)\[i\])"); !rows.empty()) {
      readings_.push_back(fmt::format("rectangular({})", rows[1]));
    }
  }

  void read_sum() {
    const Groups found = said(R"((?:the )?sum of (?:all )?(\w+\[i\](?:\.length)?) )"
                              "(?:(?:does|will) not exceed|is at most) #");
    if (!found.empty()) readings_.push_back(fmt::format("sum({}) <= {}", found[1], found[2]));
  }

  // The noun and the type together say what must be distinct: a matrix's integers are not its rows.
  void read_distinct() {
    const std::string unique = " is (?:pairwise )?(?:unique|distinct)";
    const std::string noun = "(values|integers|numbers|elements|strings|words|characters|letters)";
    std::string subject;
    std::string items;
    if (const Groups of =
            said("(?:all (?:of )?)?(?:the )?" + noun + R"( (?:of|in) ([\w.\[\]]+))" + unique);
        !of.empty()) {
      items = to_lower(of[1]);
      subject = of[2];
    } else if (const Groups has = said(
                   R"(([\w\[\]]+) (?:contains|consists of) (?:only )?(?:unique|distinct) )" + noun);
               !has.empty()) {
      items = to_lower(has[2]);
      subject = has[1];
    } else if (const Groups all = said(R"(all (?:the )?(?:values )?([\w.\[\]]+))" + unique);
               !all.empty()) {
      subject = rewritten(all[1], R"(\[[a-z]\]$)", "");
    }
    const Type type = type_of(subject);
    if (type.is_void() || type.has_nodes() || subject.ends_with(".length")) return;
    const bool is_of_characters = is_among(items, "characters letters");
    if (type.depth == 0 && !is_of_characters) {
      // A subject such as nums[i], edges[i][0] or root.val takes one value from each place.
      if (mentions(subject, R"(^\w+(?:\[[a-z]\]\[\d\]|\.val)$)") ||
          (mentions(subject, R"(^\w+\[[a-z]\]$)") && !type.is(Scalar::string))) {
        add_each(rewritten(subject, R"(\[[a-z]\]$)", ""), "distinct(@)");
      }
      return;
    }
    const Groups row = whole_match(subject, R"((\w+)\[[a-z]\])");
    // "The values of points[i] are unique" may speak of the points, or of each one's numbers.
    if (!row.empty() && (items.empty() || names_.has_tuples(row[1]))) return;
    const bool fits = is_of_characters
                          ? type.is(Scalar::string) || type == Type{Scalar::character, 1}
                      : items.empty() ? type.depth == 1 || edges_ != Edges::undirected
                                      : type.depth == 1;
    if (fits) add_each(subject, "distinct(@)");
  }

  // Where edges have no direction, a pair and its reverse may count as the same.
  void read_distinct_tuples() {
    const Groups found =
        said(R"(all (?:the )?(?:pairs |points )?[(\[](\S+(?:, \S+)+)[)\]] is (?:unique|distinct))");
    if (!found.empty() && edges_ != Edges::undirected) {
      readings_.push_back(fmt::format("distinct({})", found[1]));
    }
  }

  void read_values() {
    const std::string value = R"((?:-?\d+|'[^'"\\]+'|"[^"\\]*"))";
    const Groups listed =
        said(fmt::format("@ is (?:either |one of )?({0}(?:, {0})*,? or {0})", value));
    if (listed.empty()) return;
    const auto is_one_value = [&](const std::string& each) { return type_of(each).depth == 0; };
    if (!std::ranges::all_of(listed_in(listed[1]), is_one_value)) return;
    std::vector<std::string> values;
    for (const Groups& each : all_matches(listed[2], value)) {
      values.push_back(substitute(each[0], {{"'", "\""}}));
    }
    // add_each() is not used here, since it would take a listed "@" for the subject.
    std::vector<std::string> rules;
    for (const std::string& subject : listed_in(listed[1])) {
      rules.push_back(fmt::format("{} in {{{}}}", subject, join(values, ", ")));
    }
    readings_.push_back(join(rules, "\n"));
  }

  // "s contains 'a'" may mean that it has one, so that verb needs an "only".
  void read_characters() {
    const Groups found =
        said("@ ((?:only )?consists (?:only )?of|only contains|contains only|is) (.*)");
    const std::string alphabet = found.empty() ? "" : alphabet_in(found[3]);
    if (alphabet.empty() || !readings_.empty()) return;
    std::vector<std::string> rules;
    for (std::string subject : listed_in(found[1])) {
      if (found[2] == "is" && !type_of(subject).is(Scalar::character)) return;
      // The rule is put on the whole string, which can be drawn better than its letters one by one.
      const std::string whole = rewritten(subject, R"(\[[a-z]\]$)", "");
      if (type_of(whole).is(Scalar::string)) subject = whole;
      const Type type = type_of(subject);
      rules.push_back(fmt::format(
          "{}{} matches \"{}{}\"", subject, type.depth == 1 && !contains(subject, "[") ? "[i]" : "",
          class_of_characters(alphabet), type.scalar == Scalar::string ? "*" : ""));
    }
    readings_.push_back(join(rules, "\n"));
  }

  // Returns the list or tree parameters that words such as "the tree", "each list" or "root1" name,
  // or "" if they name none.
  std::string nodes_called(const std::string& words) const {
    const std::vector<std::string> nodes = names_.nodes();
    const Groups found = whole_match(
        words,
        "(?i)(the|each|both)(?: (?:given|binary|linked|n-ary))* (?:tree|list|linked-list)s?");
    if (found.empty()) return names_.type_of(words).is_node() ? words : "";
    return nodes.size() == 1 || to_lower(found[1]) != "the" ? join(nodes, ", ") : "";
  }

  void read_node_count() {
    const Groups count =
        said(R"(the number of (?:the )?nodes in (.*?) is (?:in the range \[#, ?#\]|([\w.]+)))");
    const std::string nodes = count.empty() ? "" : nodes_called(count[1]);
    if (nodes.empty()) return;
    add_each(nodes, count[4].empty() ? fmt::format("{} <= @.length <= {}", count[2], count[3])
                                     : "@.length == " + count[4]);
  }

  void read_node_values() {
    const auto add = [&](std::string_view sentence, const std::string& rule) {
      const Groups found = said(sentence);
      const std::string nodes = found.empty() ? "" : nodes_called(found[1]);
      if (!nodes.empty()) add_each(nodes, rule);
    };
    add("(?:all )?the values (?:of|in) (?:the nodes (?:of|in) )?(.*) is unique", "distinct(@.val)");
    add("(.*) is a (?:valid )?(?:binary search tree|BST)", "bst(@)");
    if (contains(line_, "tree")) return;
    add("(.*) is sorted in (?:ascending|non-decreasing) order", "sorted(@.val)");
  }

  // The ends of an edge are taken to be the first two items of its row.
  void read_graph() {
    const auto add_from_either_base = [&](const std::string& edges, const std::string& rule) {
      if (edges_ != Edges::undirected || names_.type_of(edges).depth != 2) return;
      for (const char* first : {" from 0", ""}) add_each(edges, rule + first);
    };
    const std::string n = names_.resolved("n").value_or("n");
    if (const Groups tree = said(R"((\w+) represents a valid tree)"); !tree.empty()) {
      const bool has_n = names_.type_of("n").is(Scalar::int32) && tree[1] == "edges";
      add_from_either_base(tree[1],
                           fmt::format("tree({}, @[i][0], @[i][1])", has_n ? "n" : "@.length + 1"));
    }
    if (!said("the (?:given )?graph is connected").empty()) {
      add_from_either_base("edges", fmt::format("connected({}, @[i][0], @[i][1])", n));
    }
    const Groups repeats = said(R"(there is no (?:repeated|duplicate) (\w+))");
    if (repeats.empty() || names_.type_of(repeats[1]).depth != 2) return;
    if (edges_ == Edges::directed) add_each(repeats[1], "distinct(@[i][0], @[i][1])");
    if (edges_ == Edges::undirected) {
      add_each(repeats[1], "distinct(min(@[i][0], @[i][1]), max(@[i][0], @[i][1]))");
    }
  }

  const PageNames& names_;
  Edges edges_;
  std::string line_;
  std::vector<std::string> readings_;
};

// Reads "at most N calls". A bound on only some of the methods does not bound all the calls, so it
// gives no rule.
std::optional<std::string> rule_for_calls(const std::string& line, const Function& function) {
  const Groups most = sentence_match(rewritten(line, R"(\(\)| in total)", ""),
                                     "at most # (?:total )?calls is made(?: to @)?");
  if (!function.methods || most.empty()) return std::nullopt;
  const std::vector<std::string> named = listed_in(most[2]);
  const auto is_named = [&](const Function& method) {
    return named.empty() || std::ranges::count(named, method.name) > 0;
  };
  if (!std::all_of(function.methods->begin() + 1, function.methods->end(), is_named)) {
    return std::nullopt;
  }
  return "calls.length <= " + most[1];
}

}  // namespace

Edges edges_in(const std::string& statement) {
  const bool is_directed =
      mentions(statement, R"((?i)(?:^|[^-\w])(?:directed|uni-?directional|one-way)\b)");
  const bool is_undirected =
      mentions(statement, R"((?i)\b(?:un-?directed|bi-?directional|two-way|edge between)\b)");
  if (is_directed == is_undirected) return Edges::unstated;
  return is_directed ? Edges::directed : Edges::undirected;
}

std::vector<std::string> readings_of(const std::string& line, const PageNames& names, Edges edges) {
  if (const std::optional<std::string> rule = names.rule_of_tuple(line)) return {*rule};
  const std::string plain = in_one_wording(line);
  if (const auto rule = rule_for_calls(plain, names.function())) return {*rule};
  const std::optional<std::string> resolved = names.resolved(plain);
  if (!resolved) return {};
  return ConstraintLine(*resolved, names, edges).readings();
}

}  // namespace judge
