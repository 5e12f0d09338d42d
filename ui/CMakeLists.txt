molus_require(openal OpenAL libopenal-dev openal)
molus_require(SD_BUS sd-bus libsystemd-dev libsystemd)
molus_library(molus_platform ui/platform)
target_link_libraries(molus_platform PRIVATE molus_engine PkgConfig::openal PkgConfig::SD_BUS Threads::Threads)
pkg_check_modules(microhttpd QUIET IMPORTED_TARGET libmicrohttpd>=0.9.73)
if(microhttpd_FOUND)
  target_link_libraries(molus_platform PRIVATE PkgConfig::microhttpd)
else()
  message(WARNING "Molus is built without phones, which need libmicrohttpd 0.9.73 or later (libmicrohttpd-dev).")
endif()
target_compile_definitions(molus_platform PRIVATE MOLUS_HAS_MICROHTTPD=$<BOOL:${microhttpd_FOUND}>)

molus_library(molus_people ui/people)
target_link_libraries(molus_people PUBLIC molus_engine PRIVATE nlohmann_json::nlohmann_json)

molus_library(molus_storage ui/storage)
target_link_libraries(molus_storage PUBLIC molus_vision molus_platform molus_people PRIVATE nlohmann_json::nlohmann_json)

molus_library(molus_text ui/text)
target_link_libraries(molus_text PUBLIC molus_storage)

molus_library(molus_sound ui/sound)
target_link_libraries(molus_sound PUBLIC molus_text)

molus_require(qrcodegen qrcodegen libqrcodegencpp-dev qrcodegencpp)
molus_library(molus_phone ui/phone)
target_link_libraries(molus_phone
  PUBLIC molus_text PRIVATE PkgConfig::qrcodegen nlohmann_json::nlohmann_json)
foreach(file index.html style.css icon.svg api.js badges.js dom.js draft.js ending.js entry.js frame.js help.js
    main.js memory.js peek.js play.js sketch.js stones.js table.js texts.js)
  string(MAKE_C_IDENTIFIER "phone_${file}" name)
  molus_embed(molus_phone ${name} "${CMAKE_CURRENT_SOURCE_DIR}/phone/page/${file}")
endforeach()

molus_library(molus_session ui/session)
target_link_libraries(molus_session PUBLIC molus_phone molus_sound molus_storage PRIVATE nlohmann_json::nlohmann_json)

add_subdirectory(window)

molus_library(molus_commands ui/commands)
target_link_libraries(molus_commands PUBLIC molus_text PRIVATE CLI11::CLI11 molus_sound molus_window)
target_compile_definitions(molus_commands PRIVATE MOLUS_VERSION="${PROJECT_VERSION}")
# Parsing a few arguments does not repay the time it takes to optimise CLI11.
set_source_files_properties(commands/command_line.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(molus main.cpp)
target_link_libraries(molus PRIVATE molus_commands)
set_target_properties(molus PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(MOLUS_SANITIZE MATCHES "address")
  # Once the graphics driver is unloaded, what its globals held would count as our leak.
  file(CONFIGURE OUTPUT keep_libraries.c CONTENT "int dlclose(void* library) { (void)library; return 0; }\n")
  target_sources(molus PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/keep_libraries.c")
endif()

# The demo lies in the same place relative to the program, in the build tree and installed.
file(GLOB demo_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/datasets/demo/demo.*")
foreach(file IN LISTS demo_files)
  get_filename_component(name "${file}" NAME)
  configure_file("${file}" "${PROJECT_BINARY_DIR}/share/molus/demo/${name}" COPYONLY)
endforeach()
