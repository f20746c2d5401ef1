judge_find_library(MD4C_LIBRARY md4c libmd4c-dev)
judge_module(exporter USES compile package LIBRARIES ${MD4C_LIBRARY})
