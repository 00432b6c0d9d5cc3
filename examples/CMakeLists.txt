# The examples, as a project of their own that uses an installed libduru.
cmake_minimum_required(VERSION 3.16)
project(duru_examples LANGUAGES C CXX)

find_package(duru 0.1 REQUIRED)

add_executable(play play.c)
target_link_libraries(play PRIVATE duru::duru)

add_executable(solve solve.c)
target_link_libraries(solve PRIVATE duru::static)

add_executable(match match.c)
target_link_libraries(match PRIVATE duru::duru)

add_executable(analyse analyse.cpp)
target_compile_features(analyse PRIVATE cxx_std_17)
target_link_libraries(analyse PRIVATE duru::duru)
