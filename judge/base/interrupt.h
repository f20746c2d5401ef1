#pragma once

namespace judge {

// Turns SIGINT, SIGTERM and SIGHUP into a request to stop, which waits honour by throwing
// Interrupted, so that destructors clean up. Repeated requests end the process at once.
void catch_interrupts();

bool is_interrupted();
void throw_if_interrupted();

// For poll(): readable from the first request on. Negative before catch_interrupts().
int interrupt_fd();

}  // namespace judge
