#include "formats/companion/listener.h"

#include <fmt/format.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>

#include "base/error.h"
#include "base/interrupt.h"

namespace judge {
namespace {

constexpr Bytes largest_request = mebibytes(16);
constexpr std::size_t most_callers = 16;

// Returns an empty descriptor on failure, with errno set. On success `address` has the port that it
// got.
template <typename Address>
Fd listen_at(int family, Address& address) {
  Fd listening_socket(::socket(family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
  const int yes = 1;
  auto* const generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  if (listening_socket &&
      setsockopt(listening_socket.get(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) == 0 &&
      ::bind(listening_socket.get(), generic, size) == 0 &&
      ::listen(listening_socket.get(), SOMAXCONN) == 0 &&
      getsockname(listening_socket.get(), generic, &size) == 0) {
    return listening_socket;
  }
  return {};
}

void reply_and_close(Fd& socket, int status) {
  const std::string reply =
      fmt::format("HTTP/1.1 {} {}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n", status,
                  status == 200 ? "OK" : "Refused");
  ::send(socket.get(), reply.data(), reply.size(), MSG_NOSIGNAL);
  socket.close();
}

}  // namespace

std::optional<Listener> Listener::open(std::uint16_t port) {
  sockaddr_in four{
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  Fd listening_socket = listen_at(AF_INET, four);
  if (!listening_socket && errno == EADDRINUSE) return std::nullopt;
  if (!listening_socket) throw_errno(fmt::format("listen on port {}", port));
  Listener listener;
  listener.port_ = ntohs(four.sin_port);
  listener.listening_sockets_.push_back(std::move(listening_socket));

  // A browser tries this address of "localhost" first, so whoever holds it would get the problem.
  sockaddr_in6 six{
      .sin6_family = AF_INET6, .sin6_port = four.sin_port, .sin6_addr = in6addr_loopback};
  listening_socket = listen_at(AF_INET6, six);
  if (!listening_socket && errno == EADDRINUSE && port != 0) return std::nullopt;
  if (listening_socket) listener.listening_sockets_.push_back(std::move(listening_socket));
  return listener;
}

std::string Listener::next_body(const OnRefusal& refused) {
  while (true) {
    std::erase_if(callers_, [](const Caller& caller) { return !caller.socket; });
    std::vector<pollfd> events;
    for (const Caller& caller : callers_) events.push_back({caller.socket.get(), POLLIN});
    for (const Fd& listening_socket : listening_sockets_)
      events.push_back({listening_socket.get(), POLLIN});
    events.push_back({interrupt_fd(), POLLIN});
    if (::poll(events.data(), events.size(), -1) < 0 && errno != EINTR) throw_errno("listen");
    throw_if_interrupted();
    auto event = events.begin();
    for (Caller& caller : callers_) {
      if ((event++)->revents == 0) continue;
      if (std::optional<std::string> body = hear(caller, refused)) return std::move(*body);
    }
    for (const Fd& listening_socket : listening_sockets_) {
      if ((event++)->revents != 0) admit(listening_socket);
    }
  }
}

void Listener::admit(const Fd& listening_socket) {
  Fd socket(accept4(listening_socket.get(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK));
  if (!socket) return;
  if (callers_.size() == most_callers) callers_.erase(callers_.begin());
  callers_.push_back({std::move(socket), HttpRequest(largest_request)});
}

std::optional<std::string> Listener::hear(Caller& caller, const OnRefusal& refused) {
  std::array<char, 1 << 16> buffer{};
  const ssize_t count = ::recv(caller.socket.get(), buffer.data(), buffer.size(), 0);
  if (count <= 0) {
    if (count == 0 || (errno != EAGAIN && errno != EINTR)) caller.socket.close();
  } else if (const auto refusal =
                 caller.request.feed({buffer.data(), static_cast<std::size_t>(count)})) {
    refused(refusal->cause);
    reply_and_close(caller.socket, refusal->status);
  } else if (caller.request.is_complete()) {
    // The extension waits only half a second, so it is answered before anything is written.
    reply_and_close(caller.socket, 200);
    return caller.request.take_body();
  }
  return std::nullopt;
}

}  // namespace judge
