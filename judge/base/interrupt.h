#pragma once

namespace judge {

// Turns SIGINT, SIGTERM and SIGHUP into a request to stop. Code that waits then throws Interrupted,
// so that destructors clean up. The third request ends the process at once.
void catch_interrupts();

bool is_interrupted();
void throw_if_interrupted();

// Returns a descriptor for poll() that is readable from the first request on. It is negative before
// catch_interrupts() is called.
int interrupt_fd();

}  // namespace judge
