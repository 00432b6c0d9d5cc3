# The duru program. Each src/cli/commands/NAME.c defines `const cli_command command_NAME`.
pkg_check_modules(line_editor REQUIRED IMPORTED_TARGET libedit)

file(GLOB_RECURSE program_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/cli/*.c")
set(command_list "")
foreach(file IN LISTS program_sources)
  if(file MATCHES "/src/cli/commands/([a-z_]+)\\.c$")
    string(APPEND command_list "COMMAND(${CMAKE_MATCH_1})\n")
  endif()
endforeach()
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/command_list.inc" CONTENT "${command_list}")

add_executable(duru ${program_sources})
target_include_directories(duru PRIVATE "${PROJECT_BINARY_DIR}/generated")
target_link_libraries(duru PRIVATE duru_core PkgConfig::line_editor)

include("${CMAKE_CURRENT_LIST_DIR}/server.cmake" OPTIONAL)
