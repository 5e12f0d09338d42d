# Debian's Python packages are for its own interpreter, which need not be the first on the PATH.
find_program(MOLUS_PYTHON python3 HINTS /usr/bin NO_CMAKE_FIND_ROOT_PATH)
execute_process(COMMAND "${MOLUS_PYTHON}" -c "import polib" RESULT_VARIABLE lacks_polib ERROR_QUIET)
if(lacks_polib)
  molus_refuse("Python 3 with polib" "" python3-polib)
endif()

# molus_catalogues(TARGET) compiles the translations into the target.
function(molus_catalogues target)
  file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/datasets/languages/*.po")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/catalogues.py")
  set(output "${PROJECT_BINARY_DIR}/generated/catalogues.cpp")
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/generated")
  # The second argument is the file. The rest are there so that a catalogue's removal changes the command.
  add_custom_command(OUTPUT "${output}" DEPENDS ${files} "${script}" VERBATIM
    COMMAND "${MOLUS_PYTHON}" "${script}" program "${output}" ${files})
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE "${output}")
endfunction()
