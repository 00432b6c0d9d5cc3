# libduru as other programs get it, static and shared, with only the public API visible.
set(objects "$<TARGET_OBJECTS:duru_core>")

add_library(duru_shared SHARED "${objects}")
target_link_libraries(duru_shared PRIVATE "$<TARGET_PROPERTY:duru_core,INTERFACE_LINK_LIBRARIES>")
set_target_properties(duru_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# An archive's symbols are all global, and would clash with its user's. Joining the objects into one
# lets the hidden ones be made local.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY)
  add_custom_command(
    OUTPUT libduru.o
    COMMAND "${CMAKE_C_COMPILER}" -r -nostdlib "${objects}" -o libduru.o
    COMMAND "${CMAKE_OBJCOPY}" --localize-hidden libduru.o
    DEPENDS duru_core
    COMMAND_EXPAND_LISTS VERBATIM)
  add_library(duru_static STATIC libduru.o)
else()
  add_library(duru_static STATIC "${objects}")
endif()

set_target_properties(duru_shared duru_static PROPERTIES OUTPUT_NAME duru LINKER_LANGUAGE C)
add_custom_target(libduru DEPENDS duru_shared duru_static)
