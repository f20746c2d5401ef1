#include "compile/scripted.h"

#include <algorithm>

#include "compile/program_folder.h"

namespace judge {

std::string_view compile_resource(std::string_view path);

bool has_scripts(const fs::path& path) { return is_file(path / "build") || is_file(path / "run"); }

Toolchain scripting_toolchain(Toolchain cpp) {
  for (const char* path : {"/bin", "/usr/bin", "/usr/lib", "/etc/alternatives"}) {
    if (fs::exists(path)) cpp.needs.emplace_back(path);
  }
  return cpp;
}

BuildPlan scripted_plan(const fs::path& folder, const SourceAccess& access) {
  BuildAttempt attempt{.files = files_of_program(folder, access.problem_folder),
                       .run = {"/bin/sh", "{program}/judge_launch.sh", "{program}/run"}};
  for (NamedBlob& file : attempt.files) {
    file.content = Blob(substitute(file.content.read_all(), access.constants));
  }
  if (std::ranges::count(attempt.files, "build", &NamedBlob::name) > 0) {
    attempt.compile = {"/bin/sh", "judge_launch.sh", "./build"};
  }
  attempt.files.push_back({"judge_launch.sh", Blob(std::string(compile_resource("launch.sh")))});
  return {{attempt}};
}

}  // namespace judge
