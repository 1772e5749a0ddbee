# `cpack` makes a Debian package and a tarball.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The irgate project" CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_FILE_NAME
    "irgate-${PROJECT_VERSION}-llvm${LLVM_VERSION_MAJOR}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Tells whether a change to a compiler altered its LLVM IR on any target,
what the few causes are, and whether emission got slower.")
# Depends comes from the libraries that the binaries really load. dpkg-shlibdeps
# misses libLLVM, which their run path reaches through a link.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libllvm${LLVM_VERSION_MAJOR}")
# For commits in reports, irgate reduce, the link level and irgate bench.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "git, llvm-${LLVM_VERSION_MAJOR}, lld-${LLVM_VERSION_MAJOR}, valgrind")
# For linking the libraries, and the execute level.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "llvm-${LLVM_VERSION_MAJOR}-dev, clang-${LLVM_VERSION_MAJOR}, qemu-user")
include(CPack)
