# What `cmake --install` and the .deb hold. The program finds the launcher and the problems from
# its own place, so the layout below the prefix is fixed, and the prefix may be moved.
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(described "${PROJECT_BINARY_DIR}/described")

install(TARGETS judge DESTINATION bin)
install(TARGETS launcher DESTINATION libexec/judge)
install(PROGRAMS tools/slurm-grade DESTINATION bin RENAME judge-slurm)
install(DIRECTORY problems schemas DESTINATION share/judge)
install(DIRECTORY docs DESTINATION share/doc/judge)
# The manual links to these two.
install(DIRECTORY schemas DESTINATION share/doc/judge)
install(FILES judge/languages/resources/languages.yaml
        DESTINATION share/doc/judge/judge/languages/resources)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md DESTINATION share/doc/judge OPTIONAL)
install(FILES "${described}/man" DESTINATION share/man/man1 RENAME judge.1)
install(FILES "${described}/bash" DESTINATION share/bash-completion/completions RENAME judge)
install(FILES "${described}/zsh" DESTINATION share/zsh/site-functions RENAME _judge)
install(FILES "${described}/fish" DESTINATION share/fish/vendor_completions.d RENAME judge.fish)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/cmake/debian_layout.cmake")
set(CPACK_PACKAGE_CONTACT "The judge project" CACHE STRING "The maintainer that the .deb names")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "sandboxed judge for programming problems")
set(CPACK_PACKAGE_DESCRIPTION
  "Grades one solution or a whole class, and helps to write problems and their\ncases.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# libarchive is loaded at first use, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++ (>= 4:11), libarchive13 | libarchive13t64")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3, libjs-katex, clang")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "default-jdk-headless, pypy3, python3-sortedcontainers, clang-19, nodejs, esbuild, rustc, \
node-lodash, golang-go, golang-github-emirpasic-gods-dev, kotlin, octave, slurm-client")
include(CPack)
