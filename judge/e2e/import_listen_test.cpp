#include <fmt/format.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <csignal>

#include "e2e/harness.h"

namespace judge::e2e {
namespace {

class ImportListen : public JudgeTest {
 protected:
  void SetUp() override {
    constexpr std::string_view label = "Listening on port ";
    ASSERT_TRUE(eventually([&] { return contains(listener.out_so_far(), "\n"); }));
    ASSERT_TRUE(listener.out_so_far().starts_with(label)) << listener.out_so_far();
    port = static_cast<std::uint16_t>(std::stoi(listener.out_so_far().substr(label.size())));
  }

  Fd call(const std::string& bytes) const {
    Fd socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_in address{
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(connect(socket.get(), reinterpret_cast<sockaddr*>(&address), sizeof address), 0);
    send(socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    return socket;
  }

  // The status of the reply.
  std::string post(const std::string& body, const Substitutions& changes = {}) const {
    const std::string head = fmt::format(
        "POST / HTTP/1.1\r\nHost: localhost:{}\r\nOrigin: moz-extension://abc\r\n"
        "Content-Type: application/json\r\nContent-Length: {}\r\n\r\n",
        port, body.size());
    std::string reply(12, ' ');
    recv(call(substitute(head, changes) + body).get(), reply.data(), reply.size(), MSG_WAITALL);
    return reply.substr(9);
  }

  static std::string task(const std::string& name, int batch_size = 1) {
    return Json{{"name", name},
                {"tests", {{{"input", "1\n"}, {"output", "2\n"}}}},
                {"batch", {{"id", "click"}, {"size", batch_size}}}}
        .dump();
  }

  Running listener = start({"sh", "-c", "exec \"$JUDGE\" import --listen --port 0 --to p 2>&1"});
  std::uint16_t port = 0;
};

TEST_F(ImportListen, TakesAProblemPastACallerThatStalls) {
  const Fd stalled = call("POST / HT");
  ASSERT_EQ(post(task("A. One")), "200");
  EXPECT_EQ(listener.finish().status, 0);
  EXPECT_EQ(read("p/tests/examples.yaml"), "sample: true\ncases:\n  - input: 1\n    output: 2\n");
}

TEST_F(ImportListen, WaitsForAWholeContestAndOverwritesNothing) {
  write("p/b-two/notes.txt", "mine");
  ASSERT_EQ(post(task("../A. One", 2)), "200");
  ASSERT_EQ(post(task("B. Two", 2)), "200");
  EXPECT_EQ(listener.finish().status, 0);
  EXPECT_TRUE(contains(read("p/a-one/problem.yaml"), "A. One"));
  EXPECT_TRUE(contains(read("p/b-two-2/problem.yaml"), "B. Two"));
  EXPECT_EQ(list_folder(folder() / "p/b-two").size(), 1);
}

TEST_F(ImportListen, IsDeafToPagesAndToWhatIsTooLarge) {
  const std::string body = task("Planted");
  EXPECT_EQ(post(body, {{"moz-extension", "https"}}), "403");
  EXPECT_EQ(post(body, {{"localhost", "rebound.example"}}), "403");
  EXPECT_EQ(post(body, {{"application/json", "text/plain"}}), "415");
  EXPECT_EQ(post("", {{"POST", "OPTIONS"}}), "405");
  EXPECT_EQ(post("", {{"Length: 0", "Length: 16777217"}}), "413");
  post("[1]");
  ASSERT_EQ(post(task("Wanted")), "200");
  const Outcome outcome = listener.finish();
  EXPECT_TRUE(outcome.status == 0 && outcome.says("comes from a web page")) << outcome;
  EXPECT_TRUE(contains(read("p/problem.yaml"), "Wanted"));
}

TEST_F(ImportListen, IsBoundToLoopbackAloneAndStopsAtCtrlC) {
  Words addresses;
  const std::string sockets = shell(fmt::format("ls -l /proc/{}/fd", listener.pid())).out;
  const std::string table = shell("cat /proc/net/tcp /proc/net/tcp6").out;
  for (const std::string_view line : split_lines(table)) {
    const Words columns = split_words(line);
    if (contains(sockets, "socket:[" + columns.at(9) + ']') &&
        columns[1].ends_with(fmt::format(":{:04X}", port))) {
      addresses.push_back(columns[1].substr(0, columns[1].find(':')));
    }
  }
  std::erase(addresses, "00000000000000000000000001000000");  // ::1, where there is IPv6
  EXPECT_EQ(addresses, Words{"0100007F"});

  const Outcome second = judge({"import", "--listen", "--port", std::to_string(port), "--to", "q"});
  EXPECT_TRUE(second.status == 3 && second.says("in use")) << second;
  kill(listener.pid(), SIGINT);
  EXPECT_EQ(listener.finish().status, 130);
  EXPECT_TRUE(list_folder(folder()).empty());
}

}  // namespace
}  // namespace judge::e2e
