#include <algorithm>

#include "base/names.h"
#include "base/text.h"
#include "formats/companion/companion.h"
#include "formats/companion/listener.h"
#include "formats/import/import.h"
#include "formats/import/staging.h"

namespace judge {
namespace {

Listener listen_for_companion(std::optional<std::uint16_t> chosen) {
  const std::vector<std::uint16_t> ports =
      chosen ? std::vector{*chosen}
             : std::vector<std::uint16_t>{10043, 10042, 10045, 6174, 4244, 1327, 27121};
  for (const std::uint16_t port : ports) {
    if (std::optional<Listener> listener = Listener::open(port)) return std::move(*listener);
  }
  throw JudgeError((chosen ? "port " + std::to_string(*chosen) + " is" : "the usual ports are") +
                   " in use; give another with --port, and add it to the extension's custom ports");
}

// The extension does not send a problem twice, so a name that is taken gets a number and not an
// error.
fs::path vacant_folder_in(const fs::path& parent, const std::string& title) {
  UniqueNames names;
  while (true) {
    fs::path folder = parent / names.claim(slug_of(title));
    if (is_vacant(folder)) return folder;
  }
}

}  // namespace

void import_from_browser(const fs::path& to, std::optional<std::uint16_t> port,
                         const ListeningEvents& events) {
  require_room_for_problems(to);
  Listener listener = listen_for_companion(port);
  events.ready(listener.port());
  std::optional<Batch> batch;
  for (std::size_t received = 0; !batch || received < batch->size;) {
    std::vector<CompanionTask> tasks;
    try {
      tasks = read_companion("the request", listener.next_body(events.refused));
    } catch (const InputError& error) {
      events.refused(error.what());
    }
    for (CompanionTask& task : tasks) {
      if (!batch) batch = task.batch;
      if (task.batch.id == batch->id) ++received;
      const bool is_alone = batch->size == 1 && tasks.size() == 1 && is_vacant(to);
      const fs::path folder = is_alone ? to : vacant_folder_in(to, task.draft.problem.title);
      try {
        events.imported(StagedProblem(std::move(task.draft), folder).publish());
      } catch (const InputError& error) {
        if (is_alone) throw;
        events.refused(error.what());
      }
    }
  }
}

}  // namespace judge
