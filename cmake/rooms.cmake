if(EMSCRIPTEN)
  set(MOLUS_OTHER_SYSTEM linux)
else()
  set(MOLUS_OTHER_SYSTEM web)
endif()

# molus_library(NAME FOLDER [EXCEPT ENTRY...] [ALSO HEADER...]) builds every .cpp under the folder, but for the named
# entries of it and for the folders of other systems. Paths are relative to the project's root.
#
# The library shows only that much, and the further headers, to those who link it, through links in the build tree.
# An include that goes the wrong way therefore fails to compile.
function(molus_library name folder)
  cmake_parse_arguments(PARSE_ARGV 2 room "" "" "EXCEPT;ALSO")
  set(parts "${folder}")
  if(room_EXCEPT)
    file(GLOB parts CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/${folder}/*")
    list(REMOVE_ITEM parts ${room_EXCEPT})
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
  foreach(entry IN LISTS room_EXCEPT)
    file(GLOB_RECURSE left_out "${PROJECT_SOURCE_DIR}/${entry}/*.cpp")
    list(REMOVE_ITEM sources "${PROJECT_SOURCE_DIR}/${entry}" ${left_out})
  endforeach()

  list(FILTER sources EXCLUDE REGEX "/${MOLUS_OTHER_SYSTEM}/[^/]*$")

  set(visible "${PROJECT_BINARY_DIR}/visible/${name}")
  file(REMOVE_RECURSE "${visible}")  # This removes links, and not what they lead to.
  foreach(part IN LISTS parts room_ALSO)
    get_filename_component(parent "${visible}/${part}" DIRECTORY)
    file(MAKE_DIRECTORY "${parent}")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${part}" "${visible}/${part}" SYMBOLIC)
  endforeach()
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(${name} PUBLIC "${visible}")
endfunction()
