#include "languages/go/plan.h"

#include <set>

#include "languages/cpp/c_scan.h"
#include "languages/driver_files.h"
#include "languages/go/driver.h"

namespace judge {
namespace {

// With all that they import, these packages serve nearly every solution, so that one build of the
// library is enough.
constexpr std::string_view usual_go_packages =
    "bufio bytes cmp container/heap container/list container/ring encoding/binary "
    "index/suffixarray errors fmt io io/ioutil iter log "
    "maps math math/big math/bits math/cmplx math/rand os reflect regexp runtime runtime/debug "
    "slices sort strconv strings sync time unicode unicode/utf8";

// The containers that LeetCode provides.
constexpr std::string_view go_containers =
    "lists/arraylist lists/doublylinkedlist lists/singlylinkedlist maps/hashmap maps/linkedhashmap "
    "maps/treemap sets/hashset sets/linkedhashset sets/treeset stacks/arraystack "
    "stacks/linkedliststack trees/avltree trees/binaryheap trees/btree trees/redblacktree utils";

Words container_packages() {
  Words packages = split_words(go_containers);
  for (std::string& name : packages) name.insert(0, "github.com/emirpasic/gods/");
  return packages;
}

void add_go_imports(std::string_view text, std::set<std::string>& packages) {
  for (const std::string_view token : c_tokens(text)) {
    if (token == "func" || token == "type" || token == "var" || token == "const") return;
    if (token.size() > 2 && token.starts_with('"'))
      packages.emplace(token.substr(1, token.size() - 2));
  }
}

bool is_standard_go_package(const std::string& name, const Toolchain& toolchain) {
  return is_letter(name.front()) && !contains(name, ".") && name != "unsafe" &&
         !name.starts_with("cmd") && is_folder(toolchain.prefix / "src" / name);
}

// Since Go 1.20 the standard library comes as source alone, and a box has no cache of Go's.
BuildAttempt go_library(const Toolchain& toolchain, const Source& source) {
  const Words usual = split_words(usual_go_packages);
  std::set<std::string> packages(usual.begin(), usual.end());
  add_go_imports(source.text, packages);
  for (const NamedBlob& file : source.companions) add_go_imports(file.content.read_all(), packages);
  BuildAttempt attempt{.files = {resource_file("go/library.sh")},
                       .compile = {"/bin/sh", "library.sh", toolchain.tool},
                       .time_limit = std::chrono::minutes(5)};
  for (const std::string& name : packages) {
    if (is_standard_go_package(name, toolchain)) attempt.compile.push_back(name);
  }
  // Only installed packages are named, so installing more changes the key, and the library is built
  // again.
  for (const std::string& name : container_packages()) {
    if (is_folder("/usr/share/gocode/src/" + name)) attempt.compile.push_back(name);
  }
  return attempt;
}

// The driver supplies the package clause. Every line stays where it was.
std::string without_package(const std::string& text) {
  std::string_view rest = text;
  const std::string_view first = take_c_token(rest);
  if (first != "package") return text;
  const std::string_view name = take_c_token(rest);
  std::string blanked = text;
  for (const std::string_view word : {first, name, rest.substr(0, rest.starts_with(';') ? 1 : 0)}) {
    if (!word.empty()) blanked.replace(word.data() - text.data(), word.size(), word.size(), ' ');
  }
  return blanked;
}

BuildAttempt with_go_driver(BuildAttempt attempt, const Source& source, const Function& function) {
  attempt.leaves_entry = true;
  attempt.files[source.companions.size()].content = Blob(without_package(source.text));
  attempt.files.push_back(resource_file("go/judge_function.sh"));
  attempt.files.push_back({"judge_driver.go", Blob(go_driver(function))});
  const std::string supplied =
      std::string(usual_go_packages) + " " + join(container_packages(), " ");
  attempt.compile.insert(attempt.compile.begin(),
                         {"/bin/sh", "judge_function.sh", function.name, supplied});
  attempt.compile.emplace_back("judge_driver.go");
  return attempt;
}

}  // namespace

BuildPlan plan_go(const Toolchain& toolchain, const Source& source, const BuildGoal& goal) {
  BuildAttempt attempt = plain_attempt(toolchain, source, goal);
  attempt.files.push_back(resource_file("go/judge_build.sh"));
  attempt.compile.insert(attempt.compile.begin(), {"/usr/bin/env", "LIBRARY={prerequisite}"});
  BuildPlan plan{{attempt}};
  if (const Function* function = goal.wanted()) {
    const bool names_main =
        contains(source.text, "func main(") && contains(source.text, "package main");
    plan = program_before_function(attempt, toolchain.language, goal, names_main);
    plan.attempts.push_back(with_go_driver(std::move(attempt), source, *function));
  }
  plan.prerequisite = go_library(toolchain, source);
  return plan;
}

}  // namespace judge
