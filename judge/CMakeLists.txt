file(GLOB present CONFIGURE_DEPENDS */CMakeLists.txt)
# From the lowest layer to the highest; docs/architecture.md describes them.
foreach(module
    base launcher
    model sandbox store archive
    package language compare report synth mutate
    roster gradebook compile importer exporter
    grade
    workflow
    cli e2e)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${module}/CMakeLists.txt")
    add_subdirectory(${module})
  endif()
endforeach()

add_executable(judge main.cpp)
target_link_libraries(judge PRIVATE judge_cli)
