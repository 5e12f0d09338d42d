# molus_embed(TARGET NAME FILE) compiles a file into the program, so that it is found from any folder.
# The target's own sources reach it with `#include "embedded/NAME.h"`, as `molus::embedded::NAME()`.
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ "${INPUT}" hex HEX)
  file(SIZE "${INPUT}" size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  file(WRITE "${OUTPUT}" "#include \"embedded/${NAME}.h\"\n"
    "std::string_view molus::embedded::${NAME}() { return {\"${escaped}\", ${size}}; }\n")
  return()
endif()

function(molus_embed target name file)
  set(root "${PROJECT_BINARY_DIR}/generated/${target}")
  set(stem "${root}/embedded/${name}")
  file(CONFIGURE OUTPUT "${stem}.h" CONTENT
    "#pragma once\n#include <string_view>\nnamespace molus::embedded {\nstd::string_view ${name}();\n}\n")
  add_custom_command(OUTPUT "${stem}.cpp" DEPENDS "${file}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" "-DOUTPUT=${stem}.cpp" "-DNAME=${name}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
  set_source_files_properties("${stem}.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE "${stem}.cpp")
  target_include_directories(${target} SYSTEM PRIVATE "${root}")
endfunction()

# molus_embed_files(TARGET NAME FILE...) does the same for several. `NAME()` then maps their names to their contents.
function(molus_embed_files target name)
  set(header "#include <map>\n")
  foreach(file IN LISTS ARGN)
    get_filename_component(key "${file}" NAME)
    string(MAKE_C_IDENTIFIER "${name}_${key}" part)
    molus_embed(${target} ${part} "${file}")
    string(APPEND header "#include \"embedded/${part}.h\"\n")
    string(APPEND entries "{\"${key}\", ${part}()},")
  endforeach()
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/${target}/embedded/${name}.h" CONTENT "${header}namespace \
molus::embedded {\ninline std::map<std::string_view, std::string_view> ${name}() { return {${entries}}; }\n}\n")
endfunction()
