# Turns a file into C: `const unsigned char NAME[]`, aligned to 64 bytes, and `const size_t NAME_size`.
# A zero byte follows the last, so a text is a string.
#
#     embed_file(TARGET NAME FILE)

if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${INPUT}" hex HEX)
  file(SIZE "${INPUT}" size)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  file(WRITE "${OUTPUT}" "#include <stddef.h>\n"
       "_Alignas(64) const unsigned char ${NAME}[] = {${bytes}0};\n"
       "const size_t ${NAME}_size = ${size};\n")
  return()
endif()

function(embed_file target name file)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.c")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DINPUT=${file}" "-DOUTPUT=${output}" -P
            "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    DEPENDS "${file}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
endfunction()

# Each file of data/ that matches `pattern`: hawalis.net becomes data_hawalis_net.
function(embed_data target pattern)
  file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/${pattern}")
  foreach(file IN LISTS files)
    get_filename_component(name "${file}" NAME)
    string(MAKE_C_IDENTIFIER "data_${name}" name)
    embed_file(${target} ${name} "${file}")
  endforeach()
endfunction()
