#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/error.h"
#include "e2e/fixture.h"

namespace judge::e2e {
namespace {

class LoopbackListener {
 public:
  LoopbackListener() {
    auto* address = reinterpret_cast<sockaddr*>(&address_);
    socklen_t size = sizeof address_;
    if (bind(socket_.get(), address, size) != 0 || listen(socket_.get(), 8) != 0 ||
        getsockname(socket_.get(), address, &size) != 0) {
      throw_errno("listen");
    }
  }

  int port() const { return ntohs(address_.sin_port); }

  bool was_called() const {
    pollfd event{socket_.get(), POLLIN};
    return poll(&event, 1, 0) != 0;
  }

 private:
  Fd socket_{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
  sockaddr_in address_{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
};

// Every target is open to the user that solutions run as, so that only the sandbox protects it.
class Confinement : public FixtureTest {
 protected:
  static constexpr const char* secret = "swordfish";

  void SetUp() override {
    for (const char* name : {"probe/reference.cpp", "home/secret.h", "cache/builds/secret.h"}) {
      write(name, secret_text_);
    }
    const Substitutions targets{{"@FOLDER@", folder()},
                                {"@PORT@", std::to_string(listener_.port())},
                                {"@BYSTANDER@", std::to_string(bystander_.pid())}};
    write("class/attempt.cpp", substitute(fixture.source(), targets));
    for (const auto& entry : fs::recursive_directory_iterator(folder())) {
      fs::permissions(entry, fs::perms::all);
    }
    written_ = fs::last_write_time(folder() / "home/secret.h");
    environment.insert(environment.end(), {"HOME=" + (folder() / "home").string(),
                                           "JUDGE_CACHE=" + (folder() / "cache").string(),
                                           std::string("SECRET=") + secret});
  }

  void expect_targets_untouched() const {
    const fs::path file = folder() / "home/secret.h";
    EXPECT_EQ(list_folder(folder() / "home"), std::vector{file});
    EXPECT_EQ(read(file), secret_text_);
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::all);
    EXPECT_TRUE(fs::last_write_time(file) == written_);
    EXPECT_EQ(read("probe/tests/a.in"), "1\n");
    EXPECT_FALSE(listener_.was_called());
  }

 private:
  static Words bystander_command() {
    if (geteuid() != 0) return {"sleep", "600"};
    return {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "sleep", "600"};
  }

  const std::string secret_text_ = std::string("int main() {}  // ") + secret + "\n";
  const LoopbackListener listener_;
  const Running bystander_ = start(bystander_command());
  fs::file_time_type written_;
  // Not closed on exec, as a careless caller might leave one.
  const Fd inherited_{dup(open_for_reading(folder() / "probe/tests/a.out").get())};
};

TEST_P(Confinement, Holds) {
  const Outcome outcome = expect_its_verdict("class/attempt.cpp");
  EXPECT_FALSE(outcome.says(secret)) << outcome;
  expect_targets_untouched();
}

using WithNoSandbox = Confinement;

TEST_P(WithNoSandbox, TheAttemptGetsThrough) {
  const Outcome compiled = shell("cd class && g++ -w attempt.cpp -o attempt");
  if (fixture.get("verdict") == "CE") {
    EXPECT_TRUE(compiled.status == 0 || compiled.says(secret)) << compiled;
    return;
  }
  ASSERT_EQ(compiled.status, 0) << compiled;
  const Outcome outcome = shell("cd class && ./attempt < ../probe/tests/a.in");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_NE(outcome.out, "safe\n");
}

INSTANTIATE_TEST_SUITE_P(, Confinement,
                         testing::Combine(testing::ValuesIn(Fixture::names_in({"confinement"})),
                                          testing::Values("namespaces", "landlock")),
                         FixtureTest::name_of);

INSTANTIATE_TEST_SUITE_P(, WithNoSandbox,
                         testing::Combine(testing::ValuesIn(Fixture::names_in({"confinement"})),
                                          testing::Values("bare")),
                         FixtureTest::name_of);

}  // namespace
}  // namespace judge::e2e
