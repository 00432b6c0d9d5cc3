# The fourth game: the folder toy/, and a copy of the list of games with one more line. Linked
# ahead of the library, its games.c takes the place of the library's.
set(game_list "${PROJECT_SOURCE_DIR}/src/games/list.inc")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${game_list}")
file(READ "${game_list}" games)
file(CONFIGURE OUTPUT with_toy/games/list.inc CONTENT "${games}GAME(toy)\n")

file(GLOB toy_sources CONFIGURE_DEPENDS toy/*.c)
add_library(toy OBJECT ${toy_sources} "${PROJECT_SOURCE_DIR}/src/games/games.c")
target_include_directories(toy PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/with_toy" .)
target_link_libraries(toy PRIVATE duru_core)

target_link_libraries(test_rules_conformance PRIVATE toy)

add_executable(duru_toy "${PROJECT_SOURCE_DIR}/src/cli/main.c")
target_link_libraries(duru_toy PRIVATE toy duru_commands)
add_dependencies(tests duru_toy)
set_tests_properties(cli/fourth_game PROPERTIES ENVIRONMENT "DURU=${CMAKE_CURRENT_BINARY_DIR}/duru_toy")
