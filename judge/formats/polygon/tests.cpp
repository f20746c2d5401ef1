#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/names.h"
#include "base/text.h"
#include "formats/polygon/package.h"
#include "problem/case_recipe.h"

namespace judge {
namespace {

struct PolygonTest {
  Case content;
  std::optional<double> points;
};

struct PolygonGroup {
  std::string name;
  std::string polygon_name;  // This is empty if the group has no name in Polygon.
  std::vector<PolygonTest> tests;
};

class PolygonTestset {
 public:
  PolygonTestset(const PolygonPackage& package, Draft& draft) : package_(package), draft_(draft) {}

  void read() {
    draft_.problem.limits.time = Duration(std::llround(limit("time-limit") * 1000));
    draft_.problem.limits.memory = {static_cast<std::uint64_t>(limit("memory-limit"))};
    read_tests();
    const bool tells_checker = checker_takes_a_group();
    for (const PolygonGroup& group : groups_) add_group(group, tells_checker);
    add_dependencies();
    std::vector<Group>& groups = draft_.problem.groups;
    if (std::ranges::none_of(groups, [](const Group& group) { return group.points > 0; })) {
      for (Group& group : groups) group.points.reset();
    }
    for (const pugi::xml_node other : testset_.parent().children("testset")) {
      if (other == testset_) continue;
      draft_.omit(fmt::format("The testset '{}'", other.attribute("name").value()));
    }
  }

 private:
  // An older testlib, and any testlib interactor, would take `--group` for the name of a file.
  bool checker_takes_a_group() {
    const Problem& problem = draft_.problem;
    if (problem.checkers.empty()) return false;
    const auto file =
        std::ranges::find(draft_.files, problem.checkers[0].path.native(), &NamedBlob::name);
    const std::string source = file->content.head(mebibytes(1).count);
    if (!contains(source, "checker.group(") && !contains(source, "\"--group\"")) return false;
    if (problem.interactor) {
      draft_.omit(
          "The checker asks for the test's group, which it is not told in an interactive "
          "problem; have the interactor write what the checker needs");
    }
    return !problem.interactor;
  }

  double limit(const char* name) const {
    const pugi::xml_node node = testset_.child(name);
    return package_.number(node.empty() ? testset_ : node, name, node.text().get());
  }

  std::optional<double> points_of(pugi::xml_node node) const {
    if (node.attribute("points").empty()) return std::nullopt;
    return package_.number(node, "points", node.attribute("points").value());
  }

  // The path's pattern, such as tests/%02d, comes from a stranger, so it is never given to printf.
  std::optional<fs::path> test_file(const char* key, std::size_t number) const {
    const pugi::xml_node node = testset_.child(key);
    const std::string pattern(trim(node.text().get()));
    const std::size_t start = pattern.find('%');
    const std::size_t end = pattern.find_first_not_of("0123456789", start + 1);
    if (start == std::string::npos || end > start + 3 || pattern[end] != 'd') {
      package_.fail(node.empty() ? testset_ : node,
                    fmt::format("{} must read like tests/%02d", key));
    }
    const int width = end == start + 1 ? 1 : std::max(pattern[end - 1] - '0', 1);
    return package_.file(fmt::format("{}{:0{}}{}", pattern.substr(0, start), number, width,
                                     pattern.substr(end + 1)));
  }

  // Whether the main solution can make the answers. A standard package, unlike a full one, names
  // the answers' files but does not hold them.
  bool can_answer() const {
    const pugi::xml_node solutions = package_.root().child("assets").child("solutions");
    return trim(testset_.child("answer-path-pattern").text().get()).ends_with(".a") &&
           is_runnable(solutions.find_child_by_attribute("tag", "main").child("source"));
  }

  bool is_runnable(pugi::xml_node source) const {
    const std::string_view type = source.attribute("type").value();
    const char* path = source.attribute("path").value();
    return has_extension_among(path, ".cpp .cc .c .java .py .rs .go .js") && type != "python.2" &&
           !type.starts_with("python.pypy2") && package_.file(path);
  }

  // Returns the recipe for a test, or null unless a generator that can run here prints this test
  // alone.
  std::shared_ptr<const CaseRecipe> generator_call(pugi::xml_node test) {
    const std::vector<std::string> words = split_words(test.attribute("cmd").value());
    if (words.empty() || !test.attribute("from-file").empty()) return nullptr;
    if (!draft_.problem.interactor && !can_answer()) return nullptr;
    for (const pugi::xml_node program : package_.root().child("files").child("executables")) {
      const fs::path path = program.child("source").attribute("path").value();
      if (path.stem() != fs::path(words[0]).stem() || !is_runnable(program.child("source")))
        continue;
      const std::string name = generators_folder / path.filename();
      if (std::ranges::count(draft_.files, name, &NamedBlob::name) == 0) {
        draft_.add_file(name, Blob::file(package_.file(path).value_or("")));
      }
      return std::make_shared<CaseRecipe>(
          CaseRecipe{.generator = ProblemProgram{.path = name,
                                                 .arguments = {words.begin() + 1, words.end()}}});
    }
    return nullptr;
  }

  void read_tests() {
    std::vector<std::string> missing;
    std::size_t number = 0;
    for (const pugi::xml_node node : testset_.child("tests").children("test")) {
      const std::optional<fs::path> input = test_file("input-path-pattern", ++number);
      const std::optional<fs::path> answer = test_file("answer-path-pattern", number);
      const std::string command = node.attribute("cmd").value();
      Case test{.id = std::to_string(number), .sample = node.attribute("sample").as_bool()};
      if (input && (answer || draft_.problem.interactor || can_answer())) {
        test.input = {Blob::text_file(*input)};
        test.output = {answer ? Blob::text_file(*answer) : Blob()};
        test.note = command.empty() ? "" : "Made by " + command;
      } else if (test.recipe = answer ? nullptr : generator_call(node); !test.recipe) {
        missing.push_back(test.id);
        continue;
      }
      draft_.lacks_answers |= test.recipe || (!answer && !draft_.problem.interactor);
      add_test(node, std::move(test));
    }
    if (groups_.empty()) {
      package_.fail(testset_,
                    "no test has both its input and its answer; download a full package "
                    "(Linux) from Polygon, or run the package's doall.sh first");
    }
    draft_.omit_all("Tests whose files only a full package has", missing);
  }

  void add_test(pugi::xml_node node, Case content) {
    std::string name = node.attribute("group").value();
    const bool is_among_first_samples =
        content.sample && (groups_.empty() || groups_.back().name == "examples");
    if (name.empty()) name = is_among_first_samples ? "examples" : "tests";
    auto group = std::ranges::find(groups_, name, &PolygonGroup::name);
    if (group == groups_.end())
      group = groups_.insert(group, {name, node.attribute("group").value()});
    group->tests.push_back({std::move(content), points_of(node)});
  }

  pugi::xml_node settings_of(const std::string& group) const {
    return testset_.child("groups").find_child_by_attribute("group", "name", group.c_str());
  }

  // All the cases of a native group are worth the same. So a group whose tests score one by one is
  // split wherever their points change.
  void add_group(const PolygonGroup& group, bool tells_checker) {
    const pugi::xml_node settings = settings_of(group.name);
    const bool is_whole =
        std::string_view(settings.attribute("points-policy").value()) == "complete-group";
    const Problem& problem = draft_.problem;
    const bool gives_shares = (!problem.checkers.empty() && problem.checkers[0].full_points) ||
                              (problem.interactor && problem.interactor->full_points);
    for (auto first = group.tests.begin(); first != group.tests.end();) {
      const auto last = std::find_if(first, group.tests.end(), [&](const PolygonTest& test) {
        return !is_whole && test.points.value_or(0) != first->points.value_or(0);
      });
      const std::string name = names_.claim(group.name);
      std::optional<double> points;
      for (; first != last; ++first) {
        if (first->points) points = std::round((points.value_or(0) + *first->points) * 1e9) / 1e9;
        draft_.add_case(name, first->content);
      }
      Group& part = draft_.problem.groups.back();
      // The programs are told Polygon's name for the group, since its name here may differ.
      CaseSettings told;
      if (!problem.validators.empty()) told.validator_arguments = {"--group", group.polygon_name};
      if (tells_checker && !group.polygon_name.empty()) {
        told.checker_arguments = {"--group", group.polygon_name};
      }
      part.settings = std::make_shared<CaseSettings>(std::move(told));
      part.points = is_whole && points_of(settings) ? points_of(settings) : points;
      if (part.points > 0 && !is_whole) part.scoring = Scoring::sum;
      if (part.points > 0 && is_whole && gives_shares) part.scoring = Scoring::min;
      parts_[group.name].push_back(draft_.problem.groups.size() - 1);
    }
  }

  void add_dependencies() {
    std::vector<Group>& groups = draft_.problem.groups;
    for (const auto& [name, parts] : parts_) {
      std::vector<std::string> required;
      for (const pugi::xml_node node : settings_of(name).child("dependencies")) {
        const auto other = parts_.find(node.attribute("group").value());
        if (other == parts_.end()) continue;
        for (const std::size_t part : other->second) required.push_back(groups[part].name);
      }
      for (const std::size_t part : parts) groups[part].required = required;
    }
  }

  const PolygonPackage& package_;
  Draft& draft_;
  pugi::xml_node testset_ = package_.testset();
  std::vector<PolygonGroup> groups_;
  UniqueNames names_;
  // This maps each of Polygon's groups to the native groups that it was split into.
  std::map<std::string, std::vector<std::size_t>> parts_;
};

}  // namespace

void read_polygon_tests(const PolygonPackage& package, Draft& draft) {
  PolygonTestset(package, draft).read();
}

}  // namespace judge
