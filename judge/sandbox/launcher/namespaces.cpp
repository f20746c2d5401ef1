#include "sandbox/launcher/namespaces.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/eventfd.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <array>
#include <climits>
#include <csignal>

#include "sandbox/launcher/descriptor.h"
#include "sandbox/launcher/proc_file.h"
#include "sandbox/launcher/protocol.h"

namespace judge::launcher {
namespace {

void write_proc_file(pid_t pid, const std::string& name, const std::string& text) {
  const std::string path = "/proc/" + std::to_string(pid) + "/" + name;
  const Descriptor file(checked(open(path.c_str(), O_WRONLY | O_CLOEXEC), "open " + name));
  checked(write(file.get(), text.data(), text.size()), "write " + name);
}

std::string identity_map(const std::string& name) {
  const std::string ours = read_proc_file("/proc/self/" + name);
  std::string map;
  for (std::string_view rest = ours; rest.size() > 1;) {
    const std::string first = std::to_string(take_number(rest)) + " ";
    take_number(rest);
    map.append(first).append(first).append(std::to_string(take_number(rest))).append("\n");
  }
  return map;
}

void map_ids(pid_t child, bool keep_ids) {
  const auto as_nobody = [](unsigned id) {
    return std::to_string(nobody) + " " + std::to_string(id) + " 1";
  };
  if (!keep_ids) write_proc_file(child, "setgroups", "deny");
  write_proc_file(child, "uid_map", keep_ids ? identity_map("uid_map") : as_nobody(geteuid()));
  write_proc_file(child, "gid_map", keep_ids ? identity_map("gid_map") : as_nobody(getegid()));
}

void make_folders_above(const std::string& path) {
  for (auto end = path.find('/', 2); end != std::string::npos; end = path.find('/', end + 1)) {
    mkdir(path.substr(0, end).c_str(), 0755);
  }
}

// Makes a mount and all below it read-only in one step. Linux has that call from 5.12.
long seal_mount_tree(const char* path) {
  constexpr std::uint64_t read_only_and_no_setuid = 0x3;
  constexpr unsigned recursive = 0x8000;
  std::array<std::uint64_t, 4> attributes{read_only_and_no_setuid};
  return syscall(SYS_mount_setattr, AT_FDCWD, path, recursive, &attributes, sizeof attributes);
}

void seal_mount(const std::string& path) {
  struct statvfs status{};
  checked(statvfs(path.c_str(), &status), "inspect " + path);
  // The kernel refuses to lift a restriction that the host set.
  const unsigned long kept = status.f_flag & (ST_NODEV | ST_NOEXEC);
  checked(mount(nullptr, path.c_str(), nullptr, MS_BIND | MS_REMOUNT | MS_RDONLY | MS_NOSUID | kept,
                nullptr),
          "make " + path + " read-only");
}

void show_at(const Descriptor& source, const std::string& place, bool seals_trees) {
  const std::string target = "." + place;
  make_folders_above(target);
  std::array<char, PATH_MAX> link{};
  if (readlinkat(source.get(), "", link.data(), link.size() - 1) > 0) {
    checked(symlink(link.data(), target.c_str()), "link " + place);
    return;
  }
  struct stat status{};
  checked(fstat(source.get(), &status), "inspect " + place);
  checked(S_ISDIR(status.st_mode) ? mkdir(target.c_str(), 0755)
                                  : mknod(target.c_str(), S_IFREG | 0644, 0),
          "make a mount point for " + place);
  const std::string name = "/proc/self/fd/" + std::to_string(source.get());
  checked(
      mount(name.c_str(), target.c_str(), nullptr, MS_BIND | (seals_trees ? MS_REC : 0), nullptr),
      "mount " + place);
  if (!seals_trees) seal_mount(target);
}

// Points /tmp and /var/tmp at the scratch folder. If one already holds a toolchain, it stays as it
// is.
void add_temporary_folders(const std::string& scratch) {
  for (const std::string name : {"./tmp", "./var/tmp"}) {
    make_folders_above(name);
    if (symlink(scratch.c_str(), name.c_str()) != 0 && errno != EEXIST) checked(-1, "link " + name);
  }
}

void add_proc_and_streams() {
  mkdir("proc", 0755);
  checked(mount("proc", "proc", "proc", MS_RDONLY | MS_NOSUID | MS_NODEV | MS_NOEXEC, nullptr),
          "mount /proc");
  mkdir("dev", 0755);
  checked(symlink("/proc/self/fd", "dev/fd"), "link /dev/fd");
  checked(symlink("/proc/self/fd/0", "dev/stdin"), "link /dev/stdin");
  checked(symlink("/proc/self/fd/1", "dev/stdout"), "link /dev/stdout");
  checked(symlink("/proc/self/fd/2", "dev/stderr"), "link /dev/stderr");
}

}  // namespace

void enter_namespaces(bool keep_ids) {
  const Descriptor mapped(checked(eventfd(0, EFD_CLOEXEC), "make an event"));
  constexpr long flags =
      CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS;
  const auto child = static_cast<pid_t>(
      checked(syscall(SYS_clone, flags | SIGCHLD, nullptr, nullptr, nullptr, nullptr),
              "make user namespaces"));
  if (child == 0) {
    eventfd_t ignored = 0;
    eventfd_read(mapped.get(), &ignored);
    return;
  }
  try {
    map_ids(child, keep_ids);
  } catch (const std::system_error&) {
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    throw;
  }
  eventfd_write(mapped.get(), 1);
  waitpid(child, nullptr, 0);
  _exit(0);
}

void replace_root(const std::vector<std::string>& sources, const std::vector<std::string>& places,
                  const std::string& scratch) {
  checked(mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), "make mounts private");
  // The sources are opened first, since the new root is assembled on top of /tmp and may hide them.
  std::vector<Descriptor> opened;
  opened.reserve(sources.size());
  for (const std::string& source : sources) {
    opened.emplace_back(
        checked(open(source.c_str(), O_PATH | O_NOFOLLOW | O_CLOEXEC), "open " + source));
  }
  checked(mount("box", "/tmp", "tmpfs", MS_NOSUID | MS_NODEV, "mode=755"), "mount a root");
  checked(chdir("/tmp"), "enter the new root");

  const bool seals_trees = seal_mount_tree("") < 0 && errno == ENOENT;
  for (std::size_t i = 0; i < opened.size(); ++i) show_at(opened[i], places.at(i), seals_trees);
  make_folders_above("." + scratch + "/");
  add_temporary_folders(scratch);
  add_proc_and_streams();
  if (seals_trees) {
    checked(seal_mount_tree("."), "make the root read-only");
  } else {
    seal_mount(".");
  }
  checked(syscall(SYS_pivot_root, ".", "."), "change the root");
  checked(umount2(".", MNT_DETACH), "detach the old root");
  checked(chdir("/"), "enter the new root");
}

}  // namespace judge::launcher
