# The manual page and the bash completion, which packaging/describe/ makes from the commands'
# declarations. Without scdoc there is no manual page, and all else still builds.
file(GLOB describe_sources CONFIGURE_DEPENDS packaging/describe/*.c)
add_executable(describe ${describe_sources})
target_link_libraries(describe PRIVATE duru_commands)

set(templates "${PROJECT_SOURCE_DIR}/packaging")
add_custom_command(
  OUTPUT duru.bash duru.1.scd
  COMMAND describe completion "${templates}/duru.bash" > duru.bash
  COMMAND describe manual "${templates}/duru.1.scd" > duru.1.scd
  DEPENDS describe "${templates}/duru.bash" "${templates}/duru.1.scd"
  VERBATIM)

find_program(SCDOC scdoc)
if(SCDOC)
  add_custom_command(OUTPUT duru.1 COMMAND "${SCDOC}" < duru.1.scd > duru.1
                     DEPENDS "${PROJECT_BINARY_DIR}/duru.1.scd" VERBATIM)
  set(manual_page "${PROJECT_BINARY_DIR}/duru.1")
endif()
add_custom_target(manual ALL DEPENDS "${PROJECT_BINARY_DIR}/duru.bash" ${manual_page})
