# What the wheel has besides Python: its own copy of the library, and cffi's view of the headers.
find_package(Python REQUIRED COMPONENTS Interpreter)

add_library(duru_python MODULE "$<TARGET_OBJECTS:duru_core>")
target_link_libraries(duru_python PRIVATE "$<TARGET_PROPERTY:duru_core,INTERFACE_LINK_LIBRARIES>")
set_target_properties(duru_python PROPERTIES OUTPUT_NAME duru-mancala LINKER_LANGUAGE C)

file(GLOB headers "${PROJECT_SOURCE_DIR}/include/duru/*.h")
add_custom_command(
  OUTPUT _declarations.py
  COMMAND Python::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/declare.py" "${PROJECT_SOURCE_DIR}/include"
          _declarations.py
  DEPENDS declare.py ${headers}
  VERBATIM)
add_custom_target(declarations ALL DEPENDS _declarations.py)

install(TARGETS duru_python DESTINATION duru_mancala)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/_declarations.py" DESTINATION duru_mancala)
