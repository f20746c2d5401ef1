cpp:
  name: C++
  extensions: [.cpp, .cc, .cxx, .c++]
  tools: [g++]
  package: g++
  source: judge_source.cpp
  driver: cpp
  export: cpp
  mutable: true
  includes: true
  path_variables: [CPATH, CPLUS_INCLUDE_PATH]
  test_frameworks: ["#include <gtest/", '#include "gtest/', "#include <catch2/", '#include "CppUnitTest.h"']
  flags: [-std=gnu++20, -O2, -DONLINE_JUDGE, -pthread, -pipe]
  # The warnings that correct contest code often triggers are turned off.
  warning_flags: [-Wall, -Wno-sign-compare, -Wno-unused, -Wno-unused-result, -Wno-unknown-pragmas,
                  -Wno-misleading-indentation, -Wno-char-subscripts, -Wno-comment]
  # Each flag is passed if its path exists. The last linker named is the one used.
  link_flags:
    /usr/lib/*/libc.a: -static
    # Before glibc 2.34, a static program gets only part of libpthread, and std::thread crashes.
    /lib/*/libpthread-2.*.so: -Wl,--whole-archive,-lpthread,--no-whole-archive
    "{prefix}/bin/ld.gold": -fuse-ld=gold
  # The macro is empty, as in a source that defines it too. For the folder, see debug_headers.h.
  debug_flags: [-g, -O0, -no-pie, "-fsanitize=address,undefined,float-cast-overflow",
                -fno-sanitize-recover=all, -D_GLIBCXX_DEBUG=, -isystem, judge-debug]
  optional_debug_flags: [-ftrivial-auto-var-init=pattern]
  debug_environment:
    - ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:max_malloc_fill_size=16777216
    - UBSAN_OPTIONS=print_stacktrace=1
  trace_flags: ["-fsanitize-coverage=trace-pc,trace-cmp"]
  # The linker's plugin and the build id would add a fifth to the link.
  compile: ["{tool}", -fno-lto, "{flags}", "{sources}", -o, program, "-Wl,--build-id=none",
            "{link_flags}"]
  run: ["{program}/program"]
  needs: ["{prefix}/bin", "{prefix}/include", "{prefix}/lib", "{prefix}/lib64", "{prefix}/libexec",
          "{prefix}/include/c++", "{prefix}/lib/clang", "{prefix}/lib/gcc", "{prefix}/libexec/gcc",
          # conda-forge's GCC keeps its linker and its own C library here.
          "{prefix}/*-conda-linux-gnu"]
  out_of_memory: ["instance of 'std::bad_alloc'"]
  self_test: |
    #include <cstdio>
    int main() {
      int n = 0;
      if (std::scanf("%d", &n) == 1) std::printf("%d\n", 2 * n);
    }

c:
  like: cpp
  name: C
  extensions: [.c]
  tools: [gcc]
  package: gcc
  source: judge_source.c
  driver: none
  export: c
  mutable: false
  path_variables: [CPATH, C_INCLUDE_PATH]
  flags: [-std=gnu17, -O2, -DONLINE_JUDGE, -pthread, -pipe]
  compile: ["{tool}", "{flags}", "{sources}", -o, program, -lm, "{link_flags}"]
  self_test: |
    #include <stdio.h>
    int main(void) {
      int n = 0;
      if (scanf("%d", &n) == 1) printf("%d\n", 2 * n);
    }

java:
  name: Java
  extensions: [.java]
  tools: [javac]
  package: default-jdk-headless
  source: judge_source.java
  driver: java
  export: java
  package_line: '(?m)^\s*package\s+([\w.]+)\s*;'
  finds_main: true
  takes_any_bytes: true
  module_extensions: [.java]
  imported_names: '(?s)(.+)'
  test_frameworks: [import org.junit., import static org.junit., import junit., import org.testng.]
  # Inline concatenation spares each run the start-up of invokedynamic.
  flags: [-encoding, UTF-8, -proc:none, -XDstringConcat=inline, -Xlint:none, -XDsuppressNotes]
  compile: ["{tool}", -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData, -J-Xms128m,
            -J-Xss64m, -J-Xlog:disable, "{flags}", -d, ., "{sources}"]
  run: ["{prefix}/bin/java", -XX:+UseSerialGC, -XX:-UsePerfData, -XX:-UseContainerSupport,
        -XX:+DisableAttachMechanism, -XX:+DisplayVMOutputToStderr, -Xlog:disable, -Xrs,
        # Code that runs only while the JVM starts is not worth compiling.
        -XX:Tier3InvocationThreshold=2000, -XX:Tier3MinInvocationThreshold=1000,
        -XX:Tier3CompileThreshold=15000,
        "-Xss{stack_kib}k", "-Xmx{heap_kib}k", "-Xmn{nursery_kib}k", "-XX:MaxRAM={heap_kib}k",
        -XX:InitialRAMPercentage=50, -Dfile.encoding=UTF-8, -DONLINE_JUDGE=true,
        "-Djava.io.tmpdir={scratch}", "-Duser.home={scratch}", -cp, "{program}"]
  socket_pairs: true
  runtime_memory: 44MiB
  needs: ["{prefix}/bin", "{prefix}/conf", "{prefix}/lib", /etc/java-*]
  out_of_memory: [java.lang.OutOfMemoryError]
  uncaught: [Exception in thread]
  thread_crash: ['Exception in thread "']
  crash_cause: 'Exception in thread "[^"]*" (?:java\.\w+\.)?(.*)'
  crash_line: 'judge_source\.java:(\d+)'
  self_test: |
    class Twice {
      public static void main(String[] args) {
        System.out.println(2 * new java.util.Scanner(System.in).nextInt());
      }
    }

kotlin:
  like: java
  name: Kotlin
  extensions: [.kt]
  tools: [kotlinc]
  package: kotlin
  source: judge_source.kt
  driver: kotlin
  export: one_file
  finds_main: false
  module_extensions: []
  imported_names: ""
  flags: [-nowarn]
  compile: ["{tool}", -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData, -J-Xmx1g,
            -J-Xss64m, -J-Xlog:disable, -J-XX:-PrintWarnings, "{flags}", "{sources}"]
  run: [/usr/bin/java, -XX:+UseSerialGC, -XX:-UsePerfData, -XX:-UseContainerSupport,
        -XX:+DisableAttachMechanism, -XX:+DisplayVMOutputToStderr, -Xlog:disable, -Xrs,
        "-Xss{stack_kib}k", "-Xmx{heap_kib}k", "-Xmn{nursery_kib}k", "-XX:MaxRAM={heap_kib}k",
        -XX:InitialRAMPercentage=50, -Dfile.encoding=UTF-8, -DONLINE_JUDGE=true,
        "-Djava.io.tmpdir={scratch}", "-Duser.home={scratch}", -cp,
        "{program}/judge_classes:{prefix}/lib/kotlin-stdlib.jar:{prefix}/lib/kotlin-stdlib-jdk7.jar\
         :{prefix}/lib/kotlin-stdlib-jdk8.jar:{prefix}/lib/kotlin-reflect.jar",
        "@{program}/judge_main"]
  # Debian's jars are links to files elsewhere.
  needs: ["{prefix}/bin", "{prefix}/build.txt", "{prefix}/lib", "{prefix}/lib/*.jar", /etc/java-*]
  crash_line: 'judge_source\.kt:(\d+)'
  self_test: |
    fun main() = println(2 * readLine()!!.trim().toInt())

python:
  name: Python
  extensions: [.py, .py3]
  tools: [python3]
  package: python3
  source: judge_source.py
  driver: python
  module_extensions: [.py]
  package_files: [__init__.py]
  path_variables: [PYTHONPATH]
  imported_names: '\b((?:from|import)\b(?:\((?:#.*|[^)])*\)|\\\n|.)*|__all__[^\])]*)'
  path_changes: '(?m)^[^#\n]*\b(sys\.path|path\.append|path\.insert|addsitedir)\b'
  # The standard library's own modules import these.
  standard_modules: [ast, base64, bisect, collections, contextlib, copy, copyreg, datetime, decimal,
                     enum, fnmatch, fractions, functools, hashlib, heapq, inspect, json, keyword,
                     locale, math, numbers, operator, pickle, queue, random, re, reprlib, signal,
                     string, struct, threading, token, tokenize, traceback, types, typing, warnings,
                     weakref]
  resolves_links: true
  export: python
  computed_imports: '\b(importlib|__import__|pkgutil|runpy|exec)\b'
  fork_server: python
  socket_pairs: true
  flags: [-B, -s]
  run: ["{tool}", "{flags}", "{program}/{source}"]
  environment: [PYTHONUTF8=1, PYTHONHASHSEED=0, PYTHONINTMAXSTRDIGITS=0, OPENBLAS_NUM_THREADS=1]
  needs: ["{prefix}/lib", "{prefix}/lib/python3*", "{prefix}/lib/libpython3*", /etc/python3*]
  out_of_memory: ["\nMemoryError", ArrayMemoryError]
  uncaught: [Traceback (most recent call last)]
  thread_crash: ["Exception in thread ", Exception ignored in thread]
  crash_cause: '(?s:.*)\n  File .*\n(?: .*\n)*(\S.*)'
  crash_line: '(?s:.*)judge_source\.py", line (\d+)'
  self_test: print(2 * int(input()))

pypy:
  like: python
  name: PyPy
  extensions: []
  tools: [pypy3]
  fork_server: none
  package: pypy3
  # Left alone, its nursery takes half the processor's cache, which can pass the memory limit.
  environment: [PYTHONUTF8=1, PYTHONHASHSEED=0, PYTHONINTMAXSTRDIGITS=0, PYPY_GC_NURSERY=4MB,
                PYPY_GC_MAX_DELTA=32MB]
  needs: ["{prefix}/bin", "{prefix}/lib", "{prefix}/lib/pypy3*"]

javascript:
  name: JavaScript
  extensions: [.js, .mjs, .cjs]
  tools: [node, nodejs]
  package: nodejs
  source: judge_source.js
  driver: javascript
  export: one_file
  resolves_links: true
  module_extensions: [.js, .mjs, .cjs, .json]
  package_files: [index.js, package.json]
  imported_names: '\b(?:require|import|from)\b[\s(]*["''`]([^\n"''`]+)'
  imported_paths: '(?:\b(?:require|import|from)\b[\s(]*|"main"\s*:\s*)["''`]([^\n"''`]+)'
  computed_imports: '\b(require|import)\s*\((?:\s*[^\s"'']|[^\n)]*\+)'
  flags: [--no-warnings, --v8-pool-size=1]
  compile: ["{tool}", "{flags}", --check, "{source}"]
  run: ["{tool}", "{flags}", "--stack-size={stack_kib}", "--max-old-space-size={heap_mib}",
        --max-semi-space-size=8, "{program}/{source}"]
  runtime_memory: 64MiB
  environment: [OPENSSL_CONF=/dev/null, UV_USE_IO_URING=0, NODE_PATH=/usr/share/nodejs]
  # Debian keeps some of Node's own modules outside the program.
  needs: ["{prefix}/lib", /usr/share/nodejs/acorn*, /usr/share/nodejs/cjs-module-lexer,
          /usr/share/nodejs/minimatch, /usr/share/nodejs/undici, /usr/share/nodejs/lodash]
  out_of_memory: [heap out of memory, Array buffer allocation failed, JavaScript invalid size error,
                  JavaScript out of memory]
  uncaught: ["\nNode.js v"]
  crash_cause: '(?s:.*)\n *\^+\n+(?:Uncaught )?(\S.*)'
  crash_line: 'judge_source\.js:(\d+)'
  self_test: console.log(2 * Number(require("fs").readFileSync(0, "utf8")));

typescript:
  like: javascript
  name: TypeScript
  extensions: [.ts, .mts, .cts]
  source: judge_source.ts
  driver: typescript
  export: none
  module_extensions: [.ts, .mts, .cts, .js, .mjs, .cjs, .json]
  package_files: [index.ts, index.js, package.json]
  # esbuild would list NODE_PATH, which Landlock forbids; Node finds lodash there by itself.
  compile: [/usr/bin/env, -u, NODE_PATH, "{esbuild}", "{source}", --bundle, --external:lodash,
            --platform=node, --target=es2022, --sourcemap=inline, --sources-content=false,
            --log-level=error, --outfile=judge_source.js]
  run: ["{tool}", "{flags}", "--stack-size={stack_kib}", "--max-old-space-size={heap_mib}",
        --max-semi-space-size=8, --enable-source-maps, "{program}/judge_source.js"]
  crash_line: 'judge_source\.ts:(\d+)'

rust:
  name: Rust
  extensions: [.rs]
  tools: [rustc]
  package: rustc
  source: judge_source.rs
  driver: rust
  export: one_file
  module_extensions: [.rs]
  package_files: [mod.rs]
  imported_names: '\bmod\s+(?:r#)?(\w+)'
  computed_imports: '\b(mod)\s+\$'
  imported_paths: '(?:#\[path\s*=|\binclude\w*!\s*\()\s*"([^\n"]+)'
  manifest: Cargo.toml
  flags: [--edition=2021, -O, -Cstrip=symbols]
  debug_flags: [-Cdebug-assertions=on, -Coverflow-checks=on]
  compile: ["{tool}", "{flags}", "{source}", -o, program]
  run: ["{program}/program"]
  environment: ["RUST_MIN_STACK={stack_kib}000"]
  needs: ["{prefix}/lib", "{prefix}/lib/rustlib", "{prefix}/lib/librustc_driver*",
          "{prefix}/lib/libLLVM*", "{prefix}/lib/libstd-*"]
  out_of_memory: [memory allocation of]
  uncaught: [panicked at]
  thread_crash: [panicked at]
  crash_cause: "panicked at (?:'(.*)', \\S+|\\S+:\\n(.*))"
  crash_line: 'judge_source\.rs:(\d+)'
  self_test: |
    fn main() {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        println!("{}", 2 * line.trim().parse::<i32>().unwrap());
    }

go:
  name: Go
  extensions: [.go]
  tools: [go]
  package: golang-go
  source: judge_source.go
  driver: go
  export: one_file
  compile: [/bin/sh, judge_build.sh, "{flags}", "{sources}"]
  run: ["{program}/program"]
  runtime_memory: 16MiB
  environment: ["GOROOT={prefix}", "GOMEMLIMIT={heap_kib}KiB", CGO_ENABLED=0]
  needs: ["{prefix}/VERSION", "{prefix}/go.env", "{prefix}/src", "{prefix}/pkg",
          "{prefix}/pkg/include", /usr/share/gocode/src/github.com/emirpasic/gods]
  out_of_memory: ["runtime: out of memory", "runtime: cannot allocate memory"]
  uncaught: ["\ngoroutine "]
  crash_cause: '(?m:^)(?:panic|fatal error): (?:runtime error: )?(.*)'
  crash_line: 'judge_source\.go:(\d+)'
  self_test: |
    package main
    import "fmt"
    func main() {
      var n int
      fmt.Scan(&n)
      fmt.Println(2 * n)
    }

octave:
  name: Octave
  extensions: [.m]
  tools: [octave-cli]
  package: octave
  source: judge_source.m
  driver: octave
  flags: [--norc, --quiet, --no-history]
  run: ["{tool}", "{flags}", "{program}/{source}"]
  environment: [OPENBLAS_NUM_THREADS=1, OMP_NUM_THREADS=1]
  needs: ["{prefix}/lib", "{prefix}/lib/octave", "{prefix}/libexec/octave", "{prefix}/share/octave"]
  out_of_memory: [out of memory or dimension too large]
  uncaught: ["error: "]
  crash_cause: '(?m:^)error: (.*)'
  crash_line: 'judge_source\.m:(\d+)'
  self_test: printf("%d\n", 2 * fscanf(stdin, "%d", 1));
