cpp:
  name: C++
  extensions: [.cpp, .cc, .cxx, .c++]
  tools: [g++]
  package: g++
  source: judge_source.cpp
  driver: cpp
  includes: true
  flags: [-std=gnu++20, -O2, -DONLINE_JUDGE, -pthread, -pipe]
  # Each is passed if its path exists. The last linker named is the one used.
  link_flags:
    /usr/lib/*/libc.a: -static
    /usr/bin/ld.gold: -fuse-ld=gold
  debug_flags: [-g, -O0, -no-pie, "-fsanitize=address,undefined", -fno-sanitize-recover=all,
                -D_GLIBCXX_ASSERTIONS]
  debug_environment:
    - ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0
    - UBSAN_OPTIONS=print_stacktrace=1
  compile: ["{tool}", "{flags}", "{sources}", -o, program, "{link_flags}"]
  run: ["{program}/program"]
  needs: ["{prefix}/bin", "{prefix}/include", "{prefix}/lib", "{prefix}/lib64", "{prefix}/libexec"]
  out_of_memory: ["instance of 'std::bad_alloc'"]
  self_test: |
    #include <cstdio>
    int main() {
      int n = 0;
      if (std::scanf("%d", &n) == 1) std::printf("%d\n", 2 * n);
    }
