#pragma once

namespace judge::launcher {

// Changes from root to the user `nobody`. Under namespaces the capabilities are kept, to mount
// scratch folders.
void become_nobody(bool keep_capabilities);

// Makes only a system call, so a child that shares our memory may use it. Returns false on failure.
bool drop_capabilities();

}  // namespace judge::launcher
