#pragma once

#include "sandbox/launcher/cell.h"
#include "sandbox/launcher/fork_server.h"
#include "sandbox/launcher/message.h"

namespace judge::launcher {

// Carries out a `run` message and replies to it. Returns false if the judge has gone.
bool supervise(const Cell& cell, ForkServer& server, Incoming& message, int socket);

}  // namespace judge::launcher
