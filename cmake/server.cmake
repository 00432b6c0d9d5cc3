# `duru serve`, with the page inside if scripts/site.sh has built it.
pkg_check_modules(http_server REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.73 sqlite3 jansson nettle)
set(DURU_SITE "${PROJECT_SOURCE_DIR}/build/site" CACHE PATH "The built page")

file(GLOB_RECURSE server_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/server/*.c")
target_sources(duru_commands PRIVATE ${server_sources})
target_link_libraries(duru_commands PUBLIC PkgConfig::http_server)

# site_files.inc has a line SITE_FILE(path, plain, compressed) for each file, naming the arrays that
# hold it. A file with no compressed copy names the plain one twice.
file(GLOB_RECURSE site_files CONFIGURE_DEPENDS RELATIVE "${DURU_SITE}" "${DURU_SITE}/*")
set(site_list "")
foreach(path IN LISTS site_files)
  if(NOT path MATCHES "\\.(book|net)$")
    string(MAKE_C_IDENTIFIER "site_${path}" plain)
    set(compressed ${plain}_gzip)
    embed_file(duru_commands ${plain} "${DURU_SITE}/${path}")
    embed_file(duru_commands ${compressed} "${DURU_SITE}-gzip/${path}")
  elseif(EXISTS "${PROJECT_SOURCE_DIR}/data/${path}")
    string(MAKE_C_IDENTIFIER "data_${path}" plain) # the library has it already
    set(compressed ${plain})
  else()
    continue()
  endif()
  string(APPEND site_list "SITE_FILE(\"/${path}\", ${plain}, ${compressed})\n")
endforeach()
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/site_files.inc" CONTENT "${site_list}")
