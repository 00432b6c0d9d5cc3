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

# All but main() is a library, which the manual's writer and the fuzzers use too.
list(FILTER program_sources EXCLUDE REGEX "/src/cli/main\\.c$")
add_library(duru_commands STATIC ${program_sources})
target_include_directories(duru_commands PRIVATE "${PROJECT_BINARY_DIR}/generated")
target_link_libraries(duru_commands PUBLIC duru_core PkgConfig::line_editor)

add_executable(duru src/cli/main.c)
target_link_libraries(duru PRIVATE duru_commands)

include("${CMAKE_CURRENT_LIST_DIR}/server.cmake")
