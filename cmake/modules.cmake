# judge_module(NAME [USES module...] [LIBRARIES library...])
#
# Makes the library judge_NAME from the .cpp files under the current folder, and the test program
# NAME_test from its *_test.cpp files. USES may name only modules that are already defined, which
# keeps dependencies running one way.
#
# Files in its resources/ folders are embedded. The module reads a/resources/b as "a/b", with a
# function that it declares:
#   std::string_view NAME_resource(std::string_view path);
function(judge_module name)
  cmake_parse_arguments(ARG "" "" "USES;LIBRARIES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
  list(FILTER sources EXCLUDE REGEX "(^|/)resources/|^launcher/|_fuzz\\.cpp$")
  set(tests ${sources})
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$")

  add_library(judge_${name} STATIC ${sources})
  target_include_directories(judge_${name} PUBLIC "${PROJECT_SOURCE_DIR}/judge")
  foreach(used IN LISTS ARG_USES)
    if(NOT TARGET judge_${used})
      message(FATAL_ERROR "${name} uses ${used}, which is not below it")
    endif()
    target_link_libraries(judge_${name} PUBLIC judge_${used})
  endforeach()
  target_link_libraries(judge_${name} PRIVATE fmt::fmt ${ARG_LIBRARIES})
  judge_sanitize(judge_${name})
  judge_speed_up_module(${name})
  judge_embed_resources(${name})

  if(BUILD_TESTING AND tests)
    add_executable(${name}_test ${tests})
    target_link_libraries(${name}_test PRIVATE judge_${name} fmt::fmt GTest::gtest_main)
    target_compile_definitions(${name}_test PRIVATE JUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    judge_test_settings(${name}_test)
    add_test(NAME ${name} COMMAND ${name}_test)
    set_tests_properties(${name} PROPERTIES LABELS unit)
    add_dependencies(unit_tests ${name}_test)
  endif()
  if(JUDGE_FUZZ)
    judge_fuzz_targets(${name})
  endif()
endfunction()

# Makes a libFuzzer program of each *_fuzz.cpp in the module.
function(judge_fuzz_targets name)
  target_compile_options(judge_${name} PUBLIC -g -fsanitize=fuzzer-no-link,address,undefined)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_fuzz.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM target)
    add_executable(${target} "${source}")
    target_link_libraries(${target} PRIVATE judge_${name} fmt::fmt)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer,address,undefined)
  endforeach()
endfunction()

# What every test program has in common.
function(judge_test_settings target)
  target_compile_options(${target} PRIVATE -O0)
  judge_sanitize(${target})
  set(size ${JUDGE_UNITY_SIZE})
  if(size GREATER 14)
    set(size 14)  # GoogleTest's macros make a larger unit need too much memory.
  endif()
  judge_unity_build(${target} ${size})
  judge_use_precompiled(${target} test_headers)
endfunction()

function(judge_sanitize target)
  if(JUDGE_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_link_options(${target} PUBLIC -fsanitize=address,undefined)
  endif()
endfunction()

function(judge_embed_resources name)
  file(GLOB_RECURSE resources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
  list(FILTER resources INCLUDE REGEX "(^|/)resources/")
  if(NOT resources)
    return()
  endif()
  set(output "${CMAKE_CURRENT_BINARY_DIR}/resources.cpp")
  set(script "${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}"
            "-DOUTPUT=${output}" -P "${script}"
    DEPENDS ${resources} "${script}"
    VERBATIM)
  # In the module's own target, this command would make its units wait for every module below.
  add_library(${name}_resources OBJECT "${output}")
  target_sources(judge_${name} PRIVATE $<TARGET_OBJECTS:${name}_resources>)
endfunction()

# Finds a library, static if there is one: each shared library adds to the time of every command.
function(judge_find_library variable library package)
  find_library(${variable} NAMES lib${library}.a ${library})
  if(NOT ${variable})
    message(FATAL_ERROR "lib${library} is missing: install ${package}")
  endif()
endfunction()
