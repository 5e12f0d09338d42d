# molus_catalogues(TARGET FOLDER) compiles the folder's gettext .po files into the target, as `catalogue_sources()`.
#
# A .po file's strings and its plural rule are written as in C, so the compiler reads them. The gettext library would
# give one language at a time, and only where its locale is installed.
if(CMAKE_SCRIPT_MODE_FILE)
  set(body "")
  foreach(file IN LISTS FILES)
    get_filename_component(code "${file}" NAME_WLE)
    file(READ "${file}" text)
    string(REPLACE "\r" "" text "\n${text}")
    string(REPLACE "\"\n\"" "" text "${text}")
    if(NOT text MATCHES "Plural-Forms:[^\\]*plural *=([n0-9 ()%?:=!<>&|]+)")
      message(FATAL_ERROR "${file} has no Plural-Forms in its header.")
    endif()
    set(rule "${CMAKE_MATCH_1}")
    string(REGEX REPLACE "\n#,[^\n]*fuzzy[^\n]*" "\nfuzzy \"\"" text "${text}")
    string(REGEX REPLACE "\n#[^\n]*" "" text "${text}")
    string(REGEX REPLACE "\n([a-z_]+)[][0-9]* +(\"[^\n]*)" "\n{Keyword::\\1, \\2}," text "${text}")
    string(APPEND body "{\"${code}\", []([[maybe_unused]] long long n) -> long long { return ${rule}; }, {${text}}},\n")
  endforeach()
  file(WRITE "${OUTPUT}" "#include \"engine/base/catalogue.h\"\n"
    "std::vector<molus::CatalogueSource> molus::catalogue_sources() {\n"
    "static_assert(${COUNT} < most_languages);\nusing Keyword = CatalogueSource::Keyword;\nreturn {${body}};\n}\n")
  return()
endif()

function(molus_catalogues target folder)
  file(GLOB files CONFIGURE_DEPENDS "${folder}/*.po")
  list(LENGTH files count)
  set(output "${PROJECT_BINARY_DIR}/generated/${target}/catalogues.cpp")
  add_custom_command(OUTPUT "${output}" DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DFILES=${files}" "-DCOUNT=${count}" "-DOUTPUT=${output}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)
  target_sources(${target} PRIVATE "${output}")
endfunction()
