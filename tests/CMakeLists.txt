# tests/AREA/test_NAME.c is a program, and tests/AREA/test_NAME.sh a script that runs $DURU. Both
# are named AREA/NAME, and run in this folder. Other C files are helpers that any test may use.
# The target `tests` builds what all of them need, and `thread_tests` what those named *threads* do.
pkg_check_modules(test_libraries IMPORTED_TARGET cmocka jansson sqlite3)
if(NOT test_libraries_FOUND)
  return()
endif()

file(GLOB_RECURSE helpers CONFIGURE_DEPENDS *.c)
list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$|/tests/(fuzz|toy)/")
add_library(test_helpers STATIC ${helpers})
target_include_directories(test_helpers PUBLIC .)
target_link_libraries(test_helpers PUBLIC duru_core PkgConfig::test_libraries)
# Optimising test code costs more time than it saves.
target_compile_options(test_helpers PRIVATE -O1 INTERFACE -O1)

add_custom_target(tests)
add_dependencies(tests duru) # those in server/ start it
add_custom_target(thread_tests)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.c test_*.sh)
foreach(file IN LISTS tests)
  string(REGEX REPLACE "test_([^/]*)\\.(c|sh)$" "\\1" name "${file}")
  if(file MATCHES "\\.c$")
    string(MAKE_C_IDENTIFIER "test_${name}" target)
    add_executable(${target} "${file}")
    target_link_libraries(${target} PRIVATE test_helpers)
    set(command ${target})
  else()
    set(target duru)
    set(command bash "${file}")
  endif()
  add_dependencies(tests ${target})
  if(name MATCHES "threads")
    add_dependencies(thread_tests ${target})
  endif()
  add_test(NAME "${name}" COMMAND ${command} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties("${name}" PROPERTIES TIMEOUT 300 ENVIRONMENT "DURU=${PROJECT_BINARY_DIR}/duru")
endforeach()

include(library/exports.cmake)
include(toy.cmake)

# The benchmark shares the client in server/. A small run of it is a test that it still works.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_executable(rooms_load ../bench/rooms_load.c)
  target_link_libraries(rooms_load PRIVATE test_helpers)
  add_dependencies(rooms_load duru)
  add_dependencies(tests rooms_load)
  add_test(NAME server/load COMMAND rooms_load 6 100 1)
  set_tests_properties(server/load PROPERTIES ENVIRONMENT "DURU=${PROJECT_BINARY_DIR}/duru")
endif()

add_executable(kalah_threads ../bench/kalah_threads.c)
target_link_libraries(kalah_threads PRIVATE duru_core)
add_dependencies(tests kalah_threads)
add_dependencies(thread_tests kalah_threads)
add_test(NAME kalah/sixteen_threads COMMAND kalah_threads kalah:pits=5,seeds=3)
