#pragma once

#include "e2e/harness.h"

namespace judge::e2e {

// Has the problem `double`, and a right solution to it in right.cpp.
class DoublingTest : public JudgeTest {
 protected:
  static constexpr const char* right_source = R"(#include <stdio.h>
int main() {
  int n = 0;
  if (scanf("%d", &n) == 1) printf("%d\n", 2 * n);
}
)";

  DoublingTest() {
    copy("testdata/problems/double");
    write("right.cpp", right_source);
  }

  Outcome submit(const std::string& file, Words options = {}) const {
    options.insert(options.begin(), {"submit", "double", file, "--json"});
    return judge(options);
  }

  // Makes a folder that any user can reach, and sets an environment variable to it.
  fs::path use_own_folder_as(const std::string& variable) {
    fs::path own = folder() / variable;
    fs::create_directory(own);
    for (const fs::path& path : {folder(), own}) fs::permissions(path, fs::perms::all);
    environment.push_back(variable + "=" + own.string());
    return own;
  }

  // Runs the script as root of a user and mount namespace of its own.
  Outcome in_own_namespace(const std::string& script) const {
    return start({"unshare", "-Urm", "sh", "-ec", script}).finish();
  }
};

}  // namespace judge::e2e
