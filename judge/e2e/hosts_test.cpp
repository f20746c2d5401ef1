#include "e2e/doubling.h"

namespace judge::e2e {
namespace {

class Hosts : public DoublingTest {
 protected:
  static constexpr const char* no_user_namespaces = "echo 0 > /proc/sys/user/max_user_namespaces;";

  Outcome judge_after(const std::string& set_up, const std::string& arguments) const {
    return in_own_namespace(set_up + R"( "$JUDGE" )" + arguments);
  }

  std::string without(const std::string& call) const {
    if (!fs::exists(folder() / "without")) {
      start({"g++", in_source("testdata/hosts/without.cpp"), "-o", "without"}).finish();
    }
    return " ./without " + call;
  }

  void expect_landlock_after(const std::string& set_up, const std::string& cause) {
    const Outcome right = judge_after(set_up, "submit double right.cpp --json");
    EXPECT_EQ(right.json()["verdict"], "AC") << right;
    EXPECT_EQ(right.json()["isolation"], "landlock");

    const Outcome forced = judge_after(set_up, "submit double right.cpp --isolation namespaces");
    EXPECT_TRUE(forced.status == 3 && forced.says(cause) && forced.says("Leave out --isolation"))
        << forced;
  }
};

TEST_F(Hosts, NamespacesComeFirst) {
  EXPECT_EQ(submit("right.cpp").json()["isolation"], "namespaces");
}

TEST_F(Hosts, WithUserNamespacesOffLandlockConfines) {
  expect_landlock_after(no_user_namespaces, "make user namespaces");
  write("copies.cpp", "#include <stdio.h>\nint main() { if (fopen(\"" + folder().string() +
                          R"(/double/tests/one.out", "r")) puts("42"); })");
  EXPECT_EQ(judge_after(no_user_namespaces, "submit double copies.cpp").status, 1);
  EXPECT_EQ(judge_after(no_user_namespaces, "submit double copies.cpp --isolation none").status, 0);
}

TEST_F(Hosts, WithUserNamespacesOffEachLimitHolds) {
  const std::vector<std::pair<std::string, std::string>> fixtures{
      {"memory/malloc", "MLE"},
      {"time/spins", "TLE"},
      {"scratch/one_large_file", "OLE"},
      {"crashes/null_pointer", "RE"},
      {"streams/opens_dev_stdin_and_stdout", "AC"}};
  for (const auto& [name, verdict] : fixtures) {
    const std::string file = in_source("testdata/verdicts/" + name + ".cpp");
    const Outcome outcome = judge_after(
        no_user_namespaces, "submit double --json --memory-limit 32MiB " + shell_quote(file) +
                                (verdict == "TLE" ? " --time-limit 100ms" : ""));
    EXPECT_EQ(outcome.json()["verdict"], verdict) << outcome;
  }
}

TEST_F(Hosts, WithMountsDeniedItFallsBack) { expect_landlock_after(without("mount"), "mount"); }

// As Docker does. Only the last mount of the set-up then fails.
TEST_F(Hosts, WithPartOfProcMaskedItFallsBack) {
  expect_landlock_after("mount --bind /dev/null /proc/version;", "mount /proc");
}

TEST_F(Hosts, DoctorNamesTheModeAndWhyTheOtherFails) {
  // These would only take time.
  std::string settings;
  for (const std::string& id :
       split_words("java kotlin pypy javascript typescript rust go octave")) {
    settings += id + ": {tools: [/nonexistent]}\n";
  }
  write(use_own_folder_as("XDG_CONFIG_HOME") / "judge/languages.yaml", settings);
  const Outcome outcome = judge_after(no_user_namespaces, "doctor --json");
  const Json report = outcome.json();
  EXPECT_EQ(report["isolation"], "landlock") << outcome;
  EXPECT_EQ(report["modes"][0]["ok"], false);
  EXPECT_TRUE(contains(report["modes"][0]["detail"].get<std::string>(), "user namespaces"));
}

TEST_F(Hosts, WithNoIsolationItRefusesAndSaysHowToGoOn) {
  for (const std::string& set_up : {no_user_namespaces + without("landlock"), without("seccomp")}) {
    for (const char* command : {"submit double right.cpp --json", "doctor --json"}) {
      const Outcome refused = judge_after(set_up, command);
      EXPECT_TRUE(refused.status == 3 && contains(refused.err, "--isolation none")) << refused;
      EXPECT_TRUE(refused.json()["error"]["message"].is_string());
    }
    const Outcome trusted = judge_after(set_up, "submit double right.cpp --isolation none");
    EXPECT_TRUE(trusted.status == 0 && trusted.says("not isolated")) << trusted;
  }
}

TEST_F(Hosts, ALowHardLimitOnTheStackIsNotBlamedOnTheSolution) {
  const Outcome outcome = start({"prlimit", "--stack=8388608", judge_program(), "submit", "double",
                                 in_source("testdata/verdicts/memory/deep_recursion.cpp")})
                              .finish();
  EXPECT_TRUE(outcome.status == 3 && outcome.says("ulimit -Hs")) << outcome;
}

}  // namespace
}  // namespace judge::e2e
