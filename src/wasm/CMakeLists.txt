# The library and the page's calls into it, as duru.wasm. scripts/site.sh builds it.
cmake_minimum_required(VERSION 3.20)

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_STANDARD 17)
project(duru_wasm LANGUAGES C)

# As in the main build, PROJECT_SOURCE_DIR is the root.
get_filename_component(PROJECT_SOURCE_DIR "${CMAKE_CURRENT_SOURCE_DIR}/../.." ABSOLUTE)
file(STRINGS "${PROJECT_SOURCE_DIR}/CMakeLists.txt" project_line REGEX "^project")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${project_line}")

# xxHash is only a header here, and the host's other headers must stay out of reach.
find_file(xxhash_header xxhash.h PATHS /usr/include /usr/local/include /opt/homebrew/include REQUIRED)
configure_file("${xxhash_header}" host/xxhash.h COPYONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.c")
list(FILTER sources EXCLUDE REGEX "/src/(cli|server)/|_native\\.c$")
add_executable(duru.wasm ${sources})
target_include_directories(duru.wasm PRIVATE "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
target_include_directories(duru.wasm SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/host")
target_compile_definitions(duru.wasm PRIVATE _GNU_SOURCE NDEBUG DURU_VERSION="${version}")
target_compile_options(duru.wasm PRIVATE -O2 -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext
                       -Wall -Wextra -Wshadow -Wconversion)
# The first load has a limit, so what no search spends its time in is compiled for size.
set(unhurried ${sources})
list(FILTER unhurried EXCLUDE REGEX "/src/(engine|games/.*/(net|rules|search|solve|tables))/")
set_source_files_properties(${unhurried} PROPERTIES COMPILE_OPTIONS -Oz)
# The stack comes first, so that overflowing it traps and spoils nothing.
target_link_options(duru.wasm PRIVATE -mexec-model=reactor
                    LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=4194304)

# The nets and hawalis.book are not embedded: the page fetches them when they are first wanted.
include("${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
embed_data(duru.wasm kalah.book)
embed_data(duru.wasm *.starts)
embed_data(duru.wasm *.tsv)
