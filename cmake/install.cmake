# What `make install` installs.
set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "Where libraries go, under the prefix")
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS duru)
install(FILES "${PROJECT_BINARY_DIR}/duru.bash" RENAME duru
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
if(manual_page)
  install(FILES "${manual_page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
else()
  install(CODE "message(NOTICE \"The manual page is left out, since scdoc is not installed.\")")
endif()
install(DIRECTORY docs/ examples TYPE DOC PATTERN __pycache__ EXCLUDE)
install(FILES LICENSE TYPE DOC RENAME copyright)

# For find_package(duru), which gives duru::duru and duru::static.
set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/duru")
set_target_properties(duru_shared PROPERTIES EXPORT_NAME duru)
set_target_properties(duru_static PROPERTIES EXPORT_NAME static
                      INTERFACE_LINK_LIBRARIES "zstd;xxhash;pthread;m")
install(TARGETS duru_shared duru_static EXPORT duru INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/duru TYPE INCLUDE)
install(EXPORT duru FILE duruConfig.cmake NAMESPACE duru:: DESTINATION "${config_folder}")
write_basic_package_version_file(duruConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/duruConfigVersion.cmake" DESTINATION "${config_folder}")

# For pkg-config. The prefix is known only when installing.
install(CODE "
  set(PROJECT_VERSION \"${PROJECT_VERSION}\")
  set(libdir \"${CMAKE_INSTALL_LIBDIR}\")
  set(includedir \"${CMAKE_INSTALL_INCLUDEDIR}\")
  get_filename_component(prefix \"\${CMAKE_INSTALL_PREFIX}\" ABSOLUTE)
  configure_file(\"${PROJECT_SOURCE_DIR}/packaging/duru.pc.in\" \"${PROJECT_BINARY_DIR}/duru.pc\" @ONLY)")
install(FILES "${PROJECT_BINARY_DIR}/duru.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
