cmake_minimum_required(VERSION 3.20)
project(duru VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Play and study the mancala games Hawalis, Kalawacki and Kalah")

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes -Wvla -Wundef -Wformat=2)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(table_files REQUIRED IMPORTED_TARGET libzstd libxxhash)

# The library with its insides showing, for the program and the tests.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
list(FILTER library_sources EXCLUDE REGEX "/src/(cli|server|wasm)/")
add_library(duru_core STATIC ${library_sources})
target_include_directories(duru_core PUBLIC include src)
target_compile_definitions(duru_core PRIVATE DURU_VERSION="${PROJECT_VERSION}")
target_link_libraries(duru_core PUBLIC Threads::Threads PkgConfig::table_files m)

include(cmake/embed.cmake)
embed_data(duru_core *.net)
embed_data(duru_core *.book)
embed_data(duru_core *.starts)
embed_data(duru_core *.tsv)

# pip needs only the library.
if(SKBUILD)
  add_subdirectory(python)
  return()
endif()

include(cmake/program.cmake)
include(cmake/library.cmake)
include(cmake/manual.cmake)
include(cmake/install.cmake)
include(cmake/package.cmake)
include(cmake/mpi.cmake)

add_executable(batch_loop EXCLUDE_FROM_ALL bench/batch.c)
target_link_libraries(batch_loop PRIVATE duru_core)

option(BUILD_TESTING "Build the tests, if cmocka and jansson are there" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

option(DURU_FUZZERS "Build tests/fuzz/, which needs clang" OFF)
if(DURU_FUZZERS)
  include(cmake/fuzzers.cmake)
endif()
