# What `cmake --install` and CPack put where. No installed file names the prefix,
# so the tree can be moved.

include("${CMAKE_CURRENT_LIST_DIR}/irgateSuite.cmake")
if(IRGATE_BUILD_TOOL)
  add_executable(irgate::irgate ALIAS irgate)
  add_library(irgate::plugin ALIAS irgate_plugin)
endif()

option(IRGATE_INSTALL "Install irgate with the project" ${PROJECT_IS_TOP_LEVEL})
if(NOT IRGATE_INSTALL)
  return()
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set_target_properties(irgate_core PROPERTIES EXPORT_NAME core)
set_target_properties(irgate_diff PROPERTIES EXPORT_NAME diff)
install(TARGETS irgate_core irgate_diff EXPORT irgate
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY core DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/irgate"
        FILES_MATCHING PATTERN "*.h" REGEX "/core/(examples|plugin|tests)$" EXCLUDE)
install(DIRECTORY harness/diff harness/ir
        DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/irgate/harness" FILES_MATCHING PATTERN "*.h")
install(DIRECTORY "${IRGATE_FORWARDING_DIR}/" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")

if(IRGATE_BUILD_TOOL)
  # An LLVM outside the loader's own folders is found where it was at build time.
  set_target_properties(irgate irgate_plugin PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  set_target_properties(irgate_plugin PROPERTIES EXPORT_NAME plugin)
  # The binary finds the plugin by this relative path, whatever CMAKE_INSTALL_LIBDIR is.
  install(TARGETS irgate irgate_plugin EXPORT irgate
          RUNTIME DESTINATION bin LIBRARY DESTINATION lib/irgate)
  install(TARGETS irgate_peak irgate_reader RUNTIME DESTINATION lib/irgate)
  file(GLOB schemas CONFIGURE_DEPENDS reports/*.schema.json)
  install(FILES ${schemas} DESTINATION "${CMAKE_INSTALL_DATADIR}/irgate/schemas")
  install(DIRECTORY ci/github ci/gitlab DESTINATION "${CMAKE_INSTALL_DATADIR}/irgate/ci"
          USE_SOURCE_PERMISSIONS)
endif()
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}" OPTIONAL)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/irgate")
configure_file(cmake/irgateConfig.cmake.in package/irgateConfig.cmake @ONLY)
write_basic_package_version_file(package/irgateConfigVersion.cmake
                                 COMPATIBILITY SameMinorVersion)
install(EXPORT irgate NAMESPACE irgate:: FILE irgateTargets.cmake DESTINATION "${package_dir}")
install(FILES "${PROJECT_BINARY_DIR}/package/irgateConfig.cmake"
              "${PROJECT_BINARY_DIR}/package/irgateConfigVersion.cmake" cmake/irgateSuite.cmake
        DESTINATION "${package_dir}")

if(PROJECT_IS_TOP_LEVEL)
  include("${CMAKE_CURRENT_LIST_DIR}/Package.cmake")
endif()
