# ui/text
molus_library(molus_text ui/text)
target_link_libraries(molus_text PUBLIC molus_vision molus_storage)

# ui/storage
molus_library(molus_storage ui/storage)
target_link_libraries(molus_storage PUBLIC molus_engine PRIVATE molus_vision nlohmann_json::nlohmann_json)

# ui/sound

# ui/phone

# ui/session

# ui/window

# ui/commands and the program
find_package(CLI11 REQUIRED)
molus_library(molus_commands ui/commands)
target_link_libraries(molus_commands PUBLIC molus_text PRIVATE CLI11::CLI11 $<TARGET_NAME_IF_EXISTS:molus_window>)
target_compile_definitions(molus_commands PRIVATE MOLUS_VERSION="${PROJECT_VERSION}")
target_include_directories(molus_commands PRIVATE "${PROJECT_SOURCE_DIR}")
# Parsing a few arguments does not repay the time it takes to optimise CLI11.
set_source_files_properties(commands/command_line.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(molus main.cpp)
target_link_libraries(molus PRIVATE molus_commands)
target_link_options(molus PRIVATE -no-pie -Wl,--warn-unresolved-symbols)
set_target_properties(molus PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# The demo lies in the same place relative to the program, in the build tree and installed.
file(GLOB demo_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/datasets/demo/demo.*")
foreach(file IN LISTS demo_files)
  get_filename_component(name "${file}" NAME)
  configure_file("${file}" "${PROJECT_BINARY_DIR}/share/molus/demo/${name}" COPYONLY)
endforeach()
