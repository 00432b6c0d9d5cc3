# duru-mpi, where there is an MPI. It shares the program's flags, help and printing.
find_package(MPI QUIET COMPONENTS C)
if(MPI_C_FOUND)
  set(shared_with_mpi interrupt long_solve output progress reports/game reports/solve setup/folders
                      setup/game setup/input_file setup/nets setup/tables
                      terminal/canvas terminal/drawing
                      usage/flags usage/help usage/spelling usage/values)
  list(TRANSFORM shared_with_mpi REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/cli/\\1.c")
  add_executable(duru-mpi "${PROJECT_SOURCE_DIR}/mpi/main.c" ${shared_with_mpi})
  target_link_libraries(duru-mpi PRIVATE duru_core MPI::MPI_C)
  install(TARGETS duru-mpi OPTIONAL)
endif()
