#include "formats/companion/http_request.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "base/random.h"
#include "base/text.h"

namespace judge {
namespace {

constexpr Bytes largest_test_body{1000};
const std::string welcome_head =
    "POST / HTTP/1.1\r\nHost: localhost:10043\r\nContent-Type: application/json\r\n"
    "Origin: chrome-extension://abc\r\n";

std::string with_length(const std::string& head, const std::string& body = "{}") {
  return fmt::format("{}Content-Length: {}\r\n\r\n{}", head, body.size(), body);
}

std::string in_chunks(Random& random, std::string_view body) {
  std::string text = welcome_head + "Transfer-Encoding: chunked\r\n\r\n";
  while (!body.empty()) {
    const std::string_view chunk = body.substr(0, 1 + random.below(300));
    text += fmt::format("{:x}\r\n{}\r\n", chunk.size(), chunk);
    body.remove_prefix(chunk.size());
  }
  return text + "0\r\n\r\n";
}

// Feeds the bytes in pieces of random sizes, and returns the body, the refusal's status or
// "waiting".
std::string outcome_of(Random& random, std::string_view bytes) {
  HttpRequest request(largest_test_body);
  const std::uint64_t largest_piece = random.one_in(2) ? 8 : 2000;
  while (!bytes.empty()) {
    const std::string_view piece = bytes.substr(0, 1 + random.below(largest_piece));
    if (const auto refusal = request.feed(piece)) return std::to_string(refusal->status);
    if (request.is_complete()) return "body " + request.take_body();
    bytes.remove_prefix(piece.size());
  }
  return "waiting";
}

TEST(HttpRequest, AnyBodyWithinTheLimitArrivesWholeAndNoOther) {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    std::string body(random.one_in(2) ? random.between(998, 1002) : random.below(2000), ' ');
    for (char& c : body) c = static_cast<char>(random.next());
    const std::string bytes =
        random.one_in(2) ? with_length(welcome_head, body) : in_chunks(random, body);
    const bool fits = body.size() <= largest_test_body.count;
    ASSERT_EQ(outcome_of(random, bytes), fits ? "body " + body : "413") << body.size();
    if (!fits) continue;
    ASSERT_EQ(outcome_of(random, bytes.substr(0, random.below(bytes.size()))), "waiting");
  }
}

TEST(HttpRequest, RefusesAllThatAPageCanSend) {
  Random random(2);
  const auto with = [&](const std::string& from, const std::string& to) {
    return outcome_of(random, with_length(substitute(welcome_head, {{from, to}})));
  };
  for (const char* origin : {"https://example.com", "http://localhost:8000", "null", "",
                             "https://example.com/chrome-extension://"}) {
    EXPECT_EQ(with("chrome-extension://abc", origin), "403") << origin;
  }
  EXPECT_EQ(with("localhost", "localhost.example.com"), "403");
  EXPECT_EQ(with("POST", "OPTIONS"), "405");
  EXPECT_EQ(with("POST", "GET"), "405");
  EXPECT_EQ(with("application/json", "text/plain; application/json"), "415");
  EXPECT_EQ(with("application/json", "Application/JSON; charset=utf-8"), "body {}");
  EXPECT_EQ(with("chrome-", "moz-"), "body {}");
  EXPECT_EQ(with("localhost", "[::1]"), "body {}");
  EXPECT_EQ(with("Origin", "Other"), "body {}");
}

TEST(HttpRequest, NoDamageElsewhereLetsAPagesOriginThrough) {
  Random random(3);
  const std::string origin = "\r\nOrigin: https://example.com\r\n";
  for (int round = 0; round < 2000; ++round) {
    std::array<std::string, 2> parts{"POST / HTTP/1.1\r\nHost: localhost",
                                     with_length("Content-Type: application/json\r\n")};
    std::string& part = parts[random.below(2)];
    part[random.below(part.size())] = static_cast<char>(random.next());
    const std::string bytes = parts[0] + origin + parts[1];
    ASSERT_FALSE(outcome_of(random, bytes).starts_with("body")) << bytes;
  }
}

TEST(HttpRequest, AHeadWithNoEndIsRefused) {
  Random random(4);
  EXPECT_TRUE(outcome_of(random, welcome_head + std::string(20'000, 'a')).starts_with('4'));
}

}  // namespace
}  // namespace judge
