judge_find_library(XXHASH_LIBRARY xxhash libxxhash-dev)
judge_module(compile USES languages LIBRARIES ${XXHASH_LIBRARY})
