find_package(PkgConfig REQUIRED)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
judge_module(classroom USES report LIBRARIES PkgConfig::RE2)
