#include "formats/companion/http_request.h"

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

#include "base/text.h"

namespace judge {
namespace {

namespace http = boost::beast::http;

bool is_loopback_name(std::string host) {
  if (!host.ends_with(']')) host = host.substr(0, host.rfind(':'));
  return host == "localhost" || host == "127.0.0.1" || host == "[::1]";
}

// A page cannot hide or forge its Origin, and cannot send JSON's type without a preflight request,
// which is refused. The Host gives away a page whose own name has been pointed at this machine.
std::optional<HttpRequest::Refusal> objection_to(const http::request<http::string_body>& request) {
  const auto header = [&](http::field name) {
    return to_lower({request[name].data(), request[name].size()});
  };
  const std::string origin = header(http::field::origin);
  const bool is_extension = origin.starts_with("chrome-extension://") ||
                            origin.starts_with("moz-extension://") ||
                            origin.starts_with("safari-web-extension://");
  if (request.count(http::field::origin) > 0 && !is_extension) {
    return {{403, "it comes from a web page, " + origin}};
  }
  if (!is_loopback_name(header(http::field::host))) return {{403, "its Host is not localhost"}};
  if (request.method() != http::verb::post) return {{405, "it is not a POST"}};
  const std::string type = header(http::field::content_type);
  if (trim(std::string_view(type).substr(0, type.find(';'))) != "application/json") {
    return {{415, "its Content-Type is not application/json"}};
  }
  return std::nullopt;
}

}  // namespace

struct HttpRequest::Parser {
  http::request_parser<http::string_body> beast;
  std::string unread;
  Bytes largest_body;
};

HttpRequest::HttpRequest(Bytes largest_body) : parser_(std::make_unique<Parser>()) {
  parser_->largest_body = largest_body;
  parser_->beast.body_limit(largest_body.count);
}

HttpRequest::HttpRequest(HttpRequest&&) noexcept = default;
HttpRequest& HttpRequest::operator=(HttpRequest&&) noexcept = default;
HttpRequest::~HttpRequest() = default;

std::optional<HttpRequest::Refusal> HttpRequest::feed(std::string_view bytes) {
  auto& [beast, unread, largest_body] = *parser_;
  unread += bytes;
  while (!unread.empty() && !beast.is_done()) {
    boost::beast::error_code error;
    unread.erase(0, beast.put(boost::asio::const_buffer(unread.data(), unread.size()), error));
    const bool waits = error == http::error::need_more;
    // Beast's limit on the body does not cover a chunk's header that never ends.
    if (error == http::error::body_limit || (waits && unread.size() > largest_body.count)) {
      return {{413, "it is larger than " + format_bytes(largest_body)}};
    }
    if (waits) break;
    if (error) return {{400, "it is not HTTP: " + error.message()}};
    if (auto objection = objection_to(beast.get())) return objection;
  }
  return std::nullopt;
}

bool HttpRequest::is_complete() const { return parser_->beast.is_done(); }

std::string HttpRequest::take_body() { return std::move(parser_->beast.get().body()); }

}  // namespace judge
