#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/fd.h"
#include "formats/companion/http_request.h"

namespace judge {

// Receives what a browser extension posts to this machine's loopback addresses.
class Listener {
 public:
  using OnRefusal = std::function<void(const std::string& cause)>;

  // Returns nothing if the port is in use. Port 0 means any free port.
  static std::optional<Listener> open(std::uint16_t port);

  std::uint16_t port() const { return port_; }

  // Waits for an acceptable request, and returns its body. A client that stalls holds up no other.
  // Throws Interrupted.
  std::string next_body(const OnRefusal& refused);

 private:
  struct Caller {
    Fd socket;
    HttpRequest request;
  };

  void admit(const Fd& listening_socket);
  static std::optional<std::string> hear(Caller& caller, const OnRefusal& refused);

  // These listen on IPv4, and on IPv6 if the machine has it.
  std::vector<Fd> listening_sockets_;
  std::vector<Caller> callers_;
  std::uint16_t port_ = 0;
};

}  // namespace judge
