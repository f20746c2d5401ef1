# What keeps the first build short, since every newcomer who has no release waits for it.
#
# A unity build compiles a folder as one unit, so that its templates are instantiated once. The
# common headers are precompiled. And GCC optimises fully only where a large input spends its time.
set(unity_size 14)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set(unity_size 64)
  # Below about 400 MB, GCC's garbage collector costs more time than the memory is worth.
  add_compile_options(--param=ggc-min-heapsize=400000)
endif()
set(JUDGE_UNITY_SIZE ${unity_size} CACHE STRING "The most files in one unit; 1 compiles each alone")

# The folders of judge/ that keep -O2. The others get -Og, which compiles in two thirds of the time.
set(judge_hot_folders
    base base/archive base/yaml sandbox problem problem/input grade/compare search/draw
    search/explore)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
  set(judge_varies_optimisation TRUE)
endif()

# Groups the target's sources into units of at most `size` files of one folder. Private names
# therefore need to differ only within a folder.
function(judge_unity_build target size)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "in_${folder}" folder)
    math(EXPR ${folder} "${${folder}} + 1")
    math(EXPR unit "(${${folder}} - 1) / ${size}")
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${folder}_${unit})
  endforeach()
endfunction()

# Sets the optimisation of each unit of a module, whose precompiled header has the level `usual`.
# An option on a source would take it out of its unit, so it goes on the file that CMake writes.
function(judge_optimise module usual)
  set(units "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/judge_${module}.dir/Unity")
  get_target_property(sources judge_${module} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    get_source_file_property(unit "${source}" UNITY_GROUP)
    get_source_file_property(is_alone "${source}" SKIP_UNITY_BUILD_INCLUSION)
    get_filename_component(folder "${module}/${source}" DIRECTORY)
    set(level -Og)
    if(NOT is_alone)
      set(source "${units}/unity_${unit}_cxx.cxx")
      if(folder IN_LIST judge_hot_folders)
        set(level -O2)
      endif()
    endif()
    set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS ${level})
    # From version 13 on, GCC refuses a header that was precompiled at another level.
    if(NOT level STREQUAL usual)
      set_source_files_properties("${source}" PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    endif()
  endforeach()
endfunction()

# GCC instantiates a precompiled header's templates again in every unit, unless it has the plugin
# that the judge also uses for solutions. The script leaves the plugin only if it passes a trial.
# It relies on GCC's insides and can crash version 14, so it is used only with the one that CI has.
set(judge_plugin "${PROJECT_BINARY_DIR}/plugin/instantiate.so")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  set(judge_precompiles TRUE)
  if(CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\." AND NOT EXISTS "${judge_plugin}")
    set(resources "${PROJECT_SOURCE_DIR}/judge/languages/cpp/resources")
    file(COPY "${resources}/instantiate_plugin.cpp.in" DESTINATION "${PROJECT_BINARY_DIR}/plugin")
    execute_process(COMMAND sh "${resources}/make_plugin.sh" "${CMAKE_CXX_COMPILER}" -std=c++17
                    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}/plugin" OUTPUT_QUIET ERROR_QUIET)
  endif()
endif()

# Makes the target `name`, whose precompiled header other targets reuse. GCC accepts that header
# only under the same flags, so this target is set up as they are.
function(judge_precompile name)
  set(empty "${CMAKE_CURRENT_BINARY_DIR}/${name}/empty.cpp")
  file(GENERATE OUTPUT "${empty}" CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL "${empty}")
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/judge")
  target_link_libraries(${name} PRIVATE fmt::fmt)
  judge_sanitize(${name})
  target_precompile_headers(${name} PRIVATE
    <fmt/format.h> <algorithm> <array> <atomic> <charconv> <chrono> <cmath> <deque> <filesystem>
    <functional> <map> <memory> <mutex> <numeric> <optional> <set> <span> <string> <thread>
    <unordered_map> <unordered_set> <variant> <vector> ${ARGN})
  if(CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\." AND EXISTS "${judge_plugin}")
    target_precompile_headers(${name} PRIVATE "${PROJECT_SOURCE_DIR}/cmake/precompiled_end.h")
    target_compile_options(${name} PRIVATE "-fplugin=${judge_plugin}")
  endif()
endfunction()

function(judge_use_precompiled target headers)
  if(judge_precompiles)
    target_precompile_headers(${target} REUSE_FROM ${headers})
    # RE2 and GoogleTest bring this flag to some targets, and a precompiled header must agree.
    target_compile_options(${target} PRIVATE -pthread)
    target_compile_options(${headers} PRIVATE -pthread)
  endif()
endfunction()

# The modules above `problem` are mostly cold, and share a precompiled header that has its types.
function(judge_speed_up_module name)
  judge_unity_build(judge_${name} ${JUDGE_UNITY_SIZE})
  set(headers standard_headers)
  set(level -O2)
  if(TARGET judge_problem AND NOT name STREQUAL "problem")
    set(headers problem_headers)
    set(level -Og)
  endif()
  judge_use_precompiled(judge_${name} ${headers})
  if(judge_varies_optimisation)
    target_compile_options(${headers} PRIVATE ${level})
    # At the end of the folder's CMakeLists.txt, which may yet take files out of their units.
    cmake_language(EVAL CODE "cmake_language(DEFER CALL judge_optimise ${name} ${level})")
  endif()
endfunction()
