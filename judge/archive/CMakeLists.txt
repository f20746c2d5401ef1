# Only the headers are needed here: library.cpp loads libarchive when a command first uses it.
find_path(LIBARCHIVE_HEADERS archive_entry.h)
if(NOT LIBARCHIVE_HEADERS)
  message(FATAL_ERROR "libarchive is missing: install libarchive-dev")
endif()
judge_module(archive USES base LIBRARIES ${CMAKE_DL_LIBS})
target_include_directories(judge_archive SYSTEM PRIVATE "${LIBARCHIVE_HEADERS}")
