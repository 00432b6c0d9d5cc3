# The Debian package: all that is installed, under /usr.

if(CPACK_TEMPORARY_DIRECTORY) # CPack has staged the files, and runs this as a script
  # duru-mpi would bring in a whole MPI, and clusters build against their own.
  file(REMOVE "${CPACK_TEMPORARY_DIRECTORY}/usr/bin/duru-mpi")
  file(GLOB pages "${CPACK_TEMPORARY_DIRECTORY}/usr/share/man/man1/*")
  set(changelog "${CPACK_TEMPORARY_DIRECTORY}/usr/share/doc/duru/changelog")
  string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
  configure_file("${CMAKE_CURRENT_LIST_DIR}/../packaging/debian/changelog.in" "${changelog}"
                 NO_SOURCE_PERMISSIONS @ONLY)
  execute_process(COMMAND gzip -9n ${pages} "${changelog}" COMMAND_ERROR_IS_FATAL ANY)
  return()
endif()

set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON) # or the tests would be built first
set(CPACK_GENERATOR DEB)
set(CPACK_SET_DESTDIR ON) # so that duru.pc names /usr, and not the staging folder
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_FILE}")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
if(DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
  set(maintainer "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
else()
  set(maintainer "The duru project <duru@example.invalid>") # Debian insists on an address
endif()
set(CPACK_PACKAGE_CONTACT "${maintainer}" CACHE STRING "The Debian package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION
    "A terminal game, an engine, solvers, a trainer, and a server for the page
on which people play each other. The C library and its headers are included.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # "games" would put the program in /usr/games, off root's PATH
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY >=)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, libxxhash-dev, libzstd-dev")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/packaging/debian/triggers")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
