# tests/fuzz/fuzz_NAME.c is a libFuzzer program, which scripts/fuzz.sh runs. The target `fuzzers`
# builds them all.

# Only the code that reads input reports its coverage. In search and table building that would cost
# far more time than the parsers take, and steer the fuzzer towards nothing.
set(parsers ${library_sources} ${program_sources} ${server_sources})
set(parser_patterns
    "base/" "core/(game|find_move|notation|play|record/|spec)" "json/writer"
    "engine/(envelope|net/f|long_solve/|tables/(folder|format|reader|probe))"
    "games/.*(book|checker|notation|strategy_file)"
    "player/match/program" "coach/logbook" "server/" "cli/(usage/(flags|spelling|values)|ugi/session)")
list(JOIN parser_patterns "|" parser_pattern)
list(FILTER parsers INCLUDE REGEX "/src/(${parser_pattern})")
set_property(SOURCE ${parsers} APPEND PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)

file(GLOB fuzzer_sources CONFIGURE_DEPENDS tests/fuzz/fuzz_*.c)
add_library(fuzz_support OBJECT tests/fuzz/support.c)
target_include_directories(fuzz_support PUBLIC tests)
target_link_libraries(fuzz_support PUBLIC duru_commands)

add_custom_target(fuzzers)
foreach(file IN LISTS fuzzer_sources)
  get_filename_component(name "${file}" NAME_WE)
  add_executable(${name} "${file}")
  target_compile_options(${name} PRIVATE -fsanitize=fuzzer-no-link)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${name} PRIVATE fuzz_support)
  add_dependencies(fuzzers ${name})
endforeach()
