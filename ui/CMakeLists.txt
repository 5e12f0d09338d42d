molus_require(openal OpenAL libopenal-dev openal)
molus_require(SD_BUS sd-bus libsystemd-dev libsystemd)
molus_library(molus_platform ui/platform)
target_link_libraries(molus_platform PRIVATE molus_base PkgConfig::openal PkgConfig::SD_BUS Threads::Threads)
if(EMSCRIPTEN)
  target_link_libraries(molus_platform PRIVATE molus_sources)  # For its one way to the page.
else()
  pkg_check_modules(microhttpd QUIET IMPORTED_TARGET libmicrohttpd>=0.9.73)
  if(microhttpd_FOUND)
    target_link_libraries(molus_platform PRIVATE PkgConfig::microhttpd)
  else()
    message(WARNING "Molus is built without phones, which need libmicrohttpd 0.9.73 or later (libmicrohttpd-dev).")
  endif()
  target_compile_definitions(molus_platform PRIVATE MOLUS_HAS_MICROHTTPD=$<BOOL:${microhttpd_FOUND}>)
endif()

molus_library(molus_people ui/people)
target_link_libraries(molus_people PUBLIC molus_engine)

molus_require(zlib zlib zlib1g-dev zlib)
molus_library(molus_storage ui/storage)
target_link_libraries(molus_storage PUBLIC molus_vision molus_platform molus_people PRIVATE PkgConfig::zlib)

molus_library(molus_text ui/text)
target_link_libraries(molus_text PUBLIC molus_storage)

molus_library(molus_sound ui/sound)
target_link_libraries(molus_sound PUBLIC molus_text)

molus_require(qrcodegen qrcodegen libqrcodegencpp-dev qrcodegencpp)
# Like the window, phones show the session's snapshot, which is plain data.
molus_library(molus_phone ui/phone ALSO ui/session/plan.h ui/session/snapshot.h)
target_link_libraries(molus_phone PUBLIC molus_text PRIVATE PkgConfig::qrcodegen)
file(GLOB phone_page CONFIGURE_DEPENDS phone/page/*.css phone/page/*.html phone/page/*.js phone/page/*.svg)
molus_embed_files(molus_phone phone_page ${phone_page})

molus_library(molus_session ui/session)
target_link_libraries(molus_session PUBLIC molus_phone molus_sound molus_storage)

add_subdirectory(window)

molus_library(molus_commands ui/commands)
target_link_libraries(molus_commands PUBLIC molus_window)
target_compile_definitions(molus_commands PUBLIC MOLUS_VERSION="${PROJECT_VERSION}")

# The page has an entry point of its own, which cmake/web/page.cmake links.
if(EMSCRIPTEN)
  return()
endif()

add_executable(molus main.cpp)
target_link_libraries(molus PRIVATE molus_commands CLI11::CLI11)
# Parsing a few arguments does not repay the time it takes to optimise CLI11.
target_compile_options(molus PRIVATE -O0)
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
