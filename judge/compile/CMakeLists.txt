judge_find_library(XXHASH_LIBRARY xxhash libxxhash-dev)
judge_find_library(SQLITE_LIBRARY sqlite3 libsqlite3-dev)
judge_module(compile USES languages LIBRARIES ${XXHASH_LIBRARY} ${SQLITE_LIBRARY})
