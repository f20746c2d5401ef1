#include "formats/loose/cargo_compete.h"

#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <span>

#include "base/yaml/document.h"
#include "formats/native/case_text.h"

namespace judge {
namespace {

// cargo-compete writes ~ for a value that is not set.
std::optional<YamlNode> suite_value(const YamlNode& map, std::string_view key) {
  const std::optional<YamlNode> node = map.find(key);
  const bool is_unset = !node || node->is_empty() ||
                        (node->is_scalar() && (node->text() == "~" || node->text() == "null"));
  return is_unset ? std::nullopt : node;
}

// Parses a time such as "2s 500ms".
Duration suite_duration(const YamlNode& node) {
  Duration sum{};
  for (const std::string& word : split_words(node.text())) {
    const std::optional<Duration> part = parse_duration(word.ends_with('m') ? word + "in" : word);
    if (!part) node.fail_expecting("a time such as 2s 500ms");
    sum += *part;
  }
  if (sum == Duration::zero()) node.fail_expecting("a time such as 2s 500ms");
  return sum;
}

bool matches_parts(std::span<const std::string> globs, std::span<const std::string> names) {
  if (globs.empty() || names.empty()) return globs.empty() && names.empty();
  if (globs[0] == "**") {
    return globs.size() == 1 || matches_parts(globs.subspan(1), names) ||
           matches_parts(globs, names.subspan(1));
  }
  return ::fnmatch(globs[0].c_str(), names[0].c_str(), FNM_EXTMATCH) == 0 &&
         matches_parts(globs.subspan(1), names.subspan(1));
}

class SuiteReader {
 public:
  SuiteReader(Problem& problem, const fs::path& file)
      : problem_(problem), file_(file), document_(file, mebibytes(256)) {}

  std::vector<SuiteExtension> read() {
    const YamlNode root = document_.root();
    const std::optional<YamlNode> type = root.find("type");
    if (!type) root.fail("has no 'type', so it is not a test suite of cargo-compete");
    if (const auto limit = suite_value(root, "timelimit"))
      problem_.limits.time = suite_duration(*limit);
    if (type->choice("type", {"Batch", "Interactive", "Unsubmittable"}) != 0) {
      warn(*type, "only a suite of type Batch has cases; an interactive one needs --interactor");
      return {};
    }
    if (const auto match = suite_value(root, "match")) problem_.comparison = comparison_in(*match);
    for (const YamlNode& item : items_under("cases")) add_case(item);

    std::vector<SuiteExtension> extensions;
    for (const YamlNode& item : items_under("extend")) {
      if (const std::optional<YamlNode> path = suite_value(item, "path")) {
        const auto glob = [&](std::string_view key) {
          const std::optional<YamlNode> node = suite_value(item, key);
          return std::string(node ? node->text() : "");
        };
        extensions.push_back({(file_.parent_path() / path->text()).lexically_normal(), glob("in"),
                              glob("out"), settings_in(item)});
      } else {
        warn(item, "the system tests are left out; name their folder with --tests");
      }
    }
    return extensions;
  }

 private:
  void warn(const YamlNode& node, std::string message) {
    problem_.warn({node.diagnostic("").place, std::move(message)});
  }

  std::vector<YamlNode> items_under(std::string_view key) const {
    const std::optional<YamlNode> list = suite_value(document_.root(), key);
    return list ? list->items() : std::vector<YamlNode>();
  }

  Comparison comparison_in(const YamlNode& match) {
    if (match.is_scalar()) {
      constexpr std::array modes{Comparison::Mode::exact, Comparison::Mode::tokens,
                                 Comparison::Mode::lines};
      return {.mode = modes.at(match.choice("match", {"Exact", "SplitWhitespace", "Lines"}))};
    }
    match.allow_keys({"Float", "Checker"});
    const std::optional<YamlNode> errors = match.find("Float");
    if (!errors) {
      problem_.checkers = {{.path = file_,
                            .obstacle = "it is a shell command, which the judge does not run; "
                                        "name the program with --checker"}};
      return {};
    }
    const auto tolerance = [&](std::string_view key) {
      const std::optional<YamlNode> node = suite_value(*errors, key);
      if (node && node->number() < 0) node->fail_expecting("a number that is not negative");
      return node ? node->number() : 0.0;
    };
    return {.absolute_tolerance = tolerance("absolute_error"),
            .relative_tolerance = tolerance("relative_error")};
  }

  // Returns null unless the case or the extension has a comparison of its own.
  std::shared_ptr<const CaseSettings> settings_in(const YamlNode& item) {
    if (const auto limit = suite_value(item, "timelimit"))
      warn(*limit, "this limit is not used, since all cases share one; --time-limit sets it");
    const std::optional<YamlNode> match = suite_value(item, "match");
    if (!match) return nullptr;
    return std::make_shared<const CaseSettings>(CaseSettings{.comparison = comparison_in(*match)});
  }

  void add_case(const YamlNode& item) {
    item.allow_keys({"name", "in", "out", "timelimit", "match"});
    const std::optional<YamlNode> input = item.find("in");
    if (!input) item.fail("a case needs an 'in'");
    const std::optional<YamlNode> answer = suite_value(item, "out");
    const std::optional<YamlNode> name = suite_value(item, "name");
    const std::string number = std::to_string(++count_);
    std::string id = name && !name->prose().empty() ? name->prose() : number;
    while (std::ranges::count(problem_.cases, id, &Case::id) > 0) id += "-" + number;
    const auto text_of = [&](const YamlNode& node) {
      return as_stored(problem_, {Blob(std::string(node.is_empty() ? "" : node.text()))});
    };
    problem_.cases.push_back({.id = id,
                              .input = text_of(*input),
                              .output = answer ? text_of(*answer) : Data(),
                              .sample = true,
                              .is_answered = answer.has_value(),
                              .settings = settings_in(item)});
  }

  Problem& problem_;
  fs::path file_;
  YamlDocument document_;
  std::size_t count_ = 0;
};

}  // namespace

fs::path cargo_compete_folder_of(const fs::path& folder) {
  const fs::path whole = fs::weakly_canonical(fs::absolute(folder));
  fs::path package = folder;
  if (whole.filename() == "src") package /= "..";
  if (whole.filename() == "bin" && whole.parent_path().filename() == "src") package /= "../..";
  return (package / "testcases").lexically_normal();
}

bool is_cargo_compete_suite(const fs::path& file) {
  if (!has_extension_among(file, ".yml .yaml") || !is_file(file)) return false;
  const std::string text = Blob::text_file(file).head(mebibytes(1).count);
  return std::ranges::any_of(split_lines(text), [](std::string_view line) {
    if (!line.starts_with("type:")) return false;
    const std::vector<std::string> words = split_words(substitute(line, {{"\"", ""}, {"'", ""}}));
    return words.size() > 1 && is_among(words[1], "Batch Interactive Unsubmittable");
  });
}

bool matches_suite_glob(const std::string& glob, const fs::path& path) {
  // fnmatch() spells {a,b} as @(a|b).
  const std::string spelled =
      contains(glob, "{") ? substitute(glob, {{"{", "@("}, {",", "|"}, {"}", ")"}}) : glob;
  const fs::path whole = fs::path(contains(glob, "/") ? spelled : "**/" + spelled).relative_path();
  return matches_parts(std::vector<std::string>(whole.begin(), whole.end()),
                       std::vector<std::string>(path.begin(), path.end()));
}

std::vector<SuiteExtension> add_cargo_compete_suite(Problem& problem, const fs::path& file) {
  return SuiteReader(problem, file).read();
}

}  // namespace judge
