#include "formats/polygon/polygon.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"
#include "formats/polygon/package.h"
#include "formats/verdict_folders.h"

namespace judge {
namespace {

// Polygon's "failed" and "...-or-accepted" promise no verdict.
std::string folder_for_tag(const std::string& tag) {
  static const std::map<std::string, std::string> verdicts{
      {"main", "AC"},
      {"accepted", "AC"},
      {"wrong-answer", "WA"},
      {"presentation-error", "WA"},
      {"time-limit-exceeded", "TLE"},
      {"memory-limit-exceeded", "MLE"},
      {"runtime-error", "RE"},
      {"time-limit-exceeded-or-memory-limit-exceeded", "TLE MLE"},
      {"rejected", "WA TLE MLE RE"}};
  if (!verdicts.contains(tag)) return "";
  return folder_for_verdicts(verdicts_named(verdicts.at(tag)), Dialect::native);
}

std::string source_path_of(pugi::xml_node asset) {
  return asset.child("source").attribute("path").value();
}

class PolygonAssets {
 public:
  PolygonAssets(const PolygonPackage& package, Draft& draft) : package_(package), draft_(draft) {}

  void read() {
    const pugi::xml_node assets = package_.root().child("assets");
    Problem& problem = draft_.problem;
    if (const pugi::xml_node node = assets.child("checker")) problem.checkers = {program(node)};
    if (const pugi::xml_node node = assets.child("interactor")) problem.interactor = program(node);
    if (const pugi::xml_node node = assets.child("validator")) add_validator(node);
    for (const pugi::xml_node node : assets.child("validators").children("validator")) {
      add_validator(node);
    }
    for (const pugi::xml_node node : assets.child("solutions").children("solution")) {
      add_solution(node);
    }
    add_resources();
    read_polygon_tests(package_, draft_);
    add_unused_programs();
  }

 private:
  ProblemProgram program(pugi::xml_node asset) {
    const std::string role = asset.name();
    const std::optional<fs::path> source = package_.file(source_path_of(asset));
    if (!source) {
      package_.fail(
          asset, fmt::format("the {}'s source '{}' is not in the package; download it again", role,
                             source_path_of(asset)));
    }
    used_.insert(source_path_of(asset));
    if (!asset.first_element_by_path("testset/tests/test").empty())
      draft_.omit(fmt::format("The {}'s own tests", role));
    const Blob content = Blob::file(*source);
    const std::string text = content.head(mebibytes(1).count);

    ProblemProgram program{draft_.add_file(role + extension_of(*source), content),
                           Protocol::testlib};
    if (role != "interactor" && contains(text, role + ".testset()")) {
      program.arguments = {"--testset", package_.testset().attribute("name").value()};
    }
    if (role != "validator") program.full_points = full_points_of(role, text);
    return program;
  }

  // Polygon takes a checker's points as a percentage if it is told to, and otherwise as they are.
  std::optional<double> full_points_of(const std::string& role, std::string_view source) {
    const pugi::xml_node judging = package_.root().child("judging");
    if (judging.attribute("treat-points-from-checker-as-percent").as_bool()) return 100;
    if (contains(source, "_pc(")) {
      draft_.omit(fmt::format("The {}'s _pc(N) is read as N percent of a case", role));
    }
    if (!contains(source, "quitp(") && !contains(source, "(_points")) return std::nullopt;
    std::set<double> worths;
    for (const pugi::xml_node test : package_.testset().child("tests")) {
      const double points = test.attribute("points").as_double();
      if (points > 0) worths.insert(points);
    }
    if (worths.size() == 1) return *worths.begin();
    draft_.omit(fmt::format(
        "The {0} gives points, and the package does not say what a perfect answer earns; set "
        "{0}.full_points in problem.yaml, and `points` and `scoring: sum` in the groups",
        role));
    return std::nullopt;
  }

  void add_validator(pugi::xml_node asset) { draft_.problem.validators.push_back(program(asset)); }

  void add_solution(pugi::xml_node asset) {
    const std::string tag = asset.attribute("tag").value();
    const std::string_view type = asset.child("source").attribute("type").value();
    const std::optional<fs::path> source = package_.file(source_path_of(asset));
    if (!source) return draft_.omit(source_path_of(asset) + " is not in the package");
    const std::string folder = folder_for_tag(tag);
    const bool is_python_2 = type == "python.2" || type.starts_with("python.pypy2");
    fs::path name = fs::path("submissions") / folder / source->filename();
    if (folder.empty() || is_python_2) {
      name = unjudged_folder / source->filename();
      draft_.omit(fmt::format("{} is not judged: {}", name.native(),
                              is_python_2 ? "it is Python 2" : "its tag is '" + tag + "'"));
    } else if (tag == "main") {
      name = "reference" + extension_of(*source);
    }
    name = draft_.add_file(name, Blob::file(*source));
    if (!folder.empty() && !is_python_2) follow_type(type, name);
    if (!asset.child("extra-tags").empty()) draft_.omit("Solutions' verdicts for single groups");
  }

  void follow_type(std::string_view type, const fs::path& solution) {
    if (type.starts_with("cpp.") && contains(type, "++23")) {
      draft_.problem.building.for_solutions["cpp"].extra_flags = {"-std=gnu++23"};
    } else if (type.starts_with("python.pypy")) {
      draft_.omit(fmt::format(
          "{} is for PyPy, and CPython runs it here; to have PyPy run every Python solution, add "
          "`toolchains: {{pypy: {{extensions: [.py]}}}}` to problem.yaml",
          solution.native()));
    }
  }

  void add_resources() {
    std::vector<std::string> others;
    for (const pugi::xml_node node : package_.root().child("files").child("resources")) {
      const fs::path path = node.attribute("path").value();
      const std::optional<fs::path> file = package_.file(path);
      const std::string extension = extension_of(path);
      if (file && is_header(path)) {
        draft_.add_file(path.filename(), Blob::file(*file));
      } else if (extension != ".sty" && extension != ".tex" && extension != ".ftl") {
        others.push_back(path);
      }
    }
    draft_.omit_all("Resources, such as graders", others);
  }

  // Keeps the package's other programs without running them. They take arguments of their own, so
  // none can serve as the problem's generator.
  void add_unused_programs() {
    std::vector<std::string> names;
    for (const pugi::xml_node node : package_.root().child("files").child("executables")) {
      const std::optional<fs::path> source = package_.file(source_path_of(node));
      if (!source || used_.contains(source_path_of(node))) continue;
      const std::string in_a_recipe = generators_folder / source->filename();
      if (std::ranges::count(draft_.files, in_a_recipe, &NamedBlob::name) > 0) continue;
      names.push_back(draft_.add_file(unjudged_folder / source->filename(), Blob::file(*source)));
    }
    draft_.omit_all("Generators and other programs, which are kept but not run", names);
  }

  const PolygonPackage& package_;
  Draft& draft_;
  std::set<std::string> used_;
};

// The interactor takes part in the second run only if it lists its runs.
void read_run_count(const PolygonPackage& package, Problem& problem) {
  const pugi::xml_node judging = package.root().child("judging");
  const int count = judging.attribute("run-count").as_int(1);
  if (count <= 1) return;
  if (count > 2)
    package.fail(judging, "in Polygon a solution is run twice at most; mend run-count");
  problem.passes = count;
  const pugi::xml_node runs = package.root().first_element_by_path("assets/interactor/runs");
  const bool talks_twice = !runs.child("run").next_sibling("run").empty();
  if (problem.checkers.empty() && !talks_twice) {
    package.fail(judging, "a solution is run twice, and no checker judges the second run");
  }
  if (problem.interactor && !talks_twice) problem.interactive_passes = 1;
}

}  // namespace

bool is_polygon_package(const fs::path& folder) {
  std::error_code unreadable;
  return fs::is_regular_file(folder / "problem.xml", unreadable);
}

Draft read_polygon(const fs::path& folder) {
  const PolygonPackage package(folder);
  const pugi::xml_node judging = package.root().child("judging");
  Draft draft{.format = "polygon"};
  const std::string short_name = package.root().attribute("short-name").value();
  draft.problem.source = short_name.empty() ? "Polygon" : "Polygon, " + short_name;
  PolygonAssets(package, draft).read();
  read_run_count(package, draft.problem);
  read_polygon_statement(package, draft);
  draft.use_files(judging.attribute("input-file").value(), judging.attribute("output-file").value(),
                  draft.problem.interactor.has_value());
  return draft;
}

}  // namespace judge
