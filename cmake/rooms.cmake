# molus_library(NAME FOLDER...) builds every .cpp under the folders, which are relative to the project's root.
#
# The library shows only its own folders to those who link it, through links in the build tree.
# An include that goes the wrong way therefore fails to compile.
function(molus_library name)
  set(visible "${PROJECT_BINARY_DIR}/visible/${name}")
  set(sources "")
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
    list(APPEND sources ${found})
    get_filename_component(parent "${visible}/${folder}" DIRECTORY)
    file(MAKE_DIRECTORY "${parent}")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${visible}/${folder}" SYMBOLIC)
  endforeach()
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(${name} PUBLIC "${visible}")
endfunction()
