# The browser build: the same rooms, with web/ for linux/, against the sources that web.sh has fetched.
set(fetched "${MOLUS_WEB_SOURCES}")
if(NOT fetched OR NOT MOLUS_WEB_OPENCV)
  message(FATAL_ERROR "Build the page with `./molus.sh web`.")
endif()
# A trial link would build a second set of system libraries, for debugging.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# libc++ keeps std::stop_token behind this.
add_compile_definitions(_LIBCPP_ENABLE_EXPERIMENTAL)

# The libraries, under the names that they have on a desktop.
function(molus_fetched name)
  add_library(${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${name} INTERFACE ${ARGN})
endfunction()
molus_fetched(Threads::Threads)
molus_fetched(nlohmann_json::nlohmann_json "${fetched}/json/single_include")
molus_fetched(opencv_imgcodecs "${fetched}/stb")  # It stands in, at a fraction of the size.
molus_fetched(opencv_core "${MOLUS_WEB_OPENCV}" "${fetched}/opencv/modules/core/include")
molus_fetched(opencv_imgproc "${fetched}/opencv/modules/imgproc/include")
# Each of OpenCV's algorithms can save itself to a compressed file, though Molus never asks one to.
file(GLOB zlib_sources "${fetched}/zlib/*.c")
add_library(zlib STATIC EXCLUDE_FROM_ALL ${zlib_sources})
set_target_properties(zlib PROPERTIES UNITY_BUILD OFF)
target_include_directories(zlib SYSTEM PUBLIC "${fetched}/zlib")
target_compile_options(zlib PRIVATE -w -Os -DHAVE_UNISTD_H)
target_link_libraries(opencv_core INTERFACE "${MOLUS_WEB_OPENCV}/libopencv.a" zlib)

# molus_opencv_module(NAME SOURCE...) builds the few files that registration needs. OpenCV's own build of these
# modules would first compile the whole of imgproc.
function(molus_opencv_module name)
  set(module "${fetched}/opencv/modules/${name}")
  list(TRANSFORM ARGN REPLACE ".+" "${module}/src/\\0.cpp" OUTPUT_VARIABLE sources)
  add_library(opencv_${name} STATIC EXCLUDE_FROM_ALL ${sources})
  set_target_properties(opencv_${name} PROPERTIES UNITY_BUILD OFF CXX_STANDARD 17)
  file(CONFIGURE OUTPUT "no_opencl/opencl_kernels_${name}.hpp" CONTENT "#include <opencv2/core/opencl/ocl_defs.hpp>\n")
  target_include_directories(opencv_${name} SYSTEM PUBLIC "${module}/include" PRIVATE "${PROJECT_BINARY_DIR}/no_opencl")
  target_link_libraries(opencv_${name} PUBLIC opencv_core opencv_imgproc)
  target_compile_definitions(opencv_${name} PRIVATE __OPENCV_BUILD)
  target_compile_options(opencv_${name} PRIVATE -w)
endfunction()
molus_opencv_module(video lkpyramid)
molus_opencv_module(features2d fast fast_score feature2d keypoint orb)
molus_opencv_module(calib3d levmarq ptsetreg)
target_link_libraries(opencv_calib3d PUBLIC opencv_features2d)

add_library(fmt STATIC "${fetched}/fmt/src/format.cc")
add_library(fmt::fmt ALIAS fmt)
target_include_directories(fmt SYSTEM PUBLIC "${fetched}/fmt/include")
# Its checks of format strings predate this Clang. The desktop build makes them.
target_compile_definitions(fmt PUBLIC FMT_CONSTEVAL=)

set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_opengl3.cpp)
list(TRANSFORM imgui_sources PREPEND "${fetched}/imgui/")
add_library(imgui STATIC ${imgui_sources})
add_library(PkgConfig::IMGUI ALIAS imgui)
target_include_directories(imgui SYSTEM PUBLIC "${fetched}/imgui")
target_compile_definitions(imgui PUBLIC IMGUI_DISABLE_DEBUG_TOOLS PRIVATE IMGUI_IMPL_OPENGL_ES3)
set_target_properties(imgui PROPERTIES UNITY_BUILD OFF)
target_compile_options(fmt PRIVATE -w -Os)
target_compile_options(imgui PRIVATE -w -Os)

add_subdirectory(engine)
add_subdirectory(calibration)
add_subdirectory(vision)
# In one file, a function's constant shadows another source's.
target_compile_options(molus_referee PRIVATE -Wno-shadow)

# Only the referee is worth optimising for speed.
target_compile_options(molus_sources PRIVATE -Os -Wno-unused-private-field)
add_compile_options(-Os)
add_subdirectory(ui)

# Linked before the referee, each of these takes the place of its own.
add_library(plain_convolve OBJECT vision/detection/convolve.cpp)
add_library(fused_convolve OBJECT vision/detection/web/fused_convolve.cpp)
target_compile_options(fused_convolve PRIVATE -mrelaxed-simd)
foreach(kernel IN ITEMS plain_convolve fused_convolve)
  target_link_libraries(${kernel} PRIVATE molus_referee)
  target_compile_options(${kernel} PRIVATE -O3)
endforeach()

# The memory has a fixed size: on iOS 26.2, growing it crashes the other threads. Pages that are never written cost
# nothing. When it is full, an allocation throws as on the desktop.
set(memory_options -sINITIAL_MEMORY=256MB -sABORTING_MALLOC=0)

# molus_program(NAME SOURCE [LIBRARIES ...] [OPTIONS ...]) links it twice, into plain/ and fused/: a browser refuses a
# whole module for one instruction that it lacks.
function(molus_program name source)
  cmake_parse_arguments(PARSE_ARGV 2 program "" "" "LIBRARIES;OPTIONS")
  add_library(${name}_main OBJECT EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name}_main PUBLIC ${program_LIBRARIES})
  foreach(kind IN ITEMS plain fused)
    add_executable(${name}_${kind} EXCLUDE_FROM_ALL)
    set_target_properties(${name}_${kind} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${kind})
    target_link_libraries(${name}_${kind} PRIVATE ${name}_main ${kind}_convolve)
    # This Emscripten comes with a Binaryen that is too old to optimise its output.
    target_link_options(${name}_${kind} PRIVATE -O1 -Wno-version-check -sASSERTIONS=0 -sSTACK_SIZE=1MB
      ${memory_options} ${program_OPTIONS})
  endforeach()
  add_custom_target(${name} DEPENDS ${name}_plain ${name}_fused)
endfunction()

molus_program(molus ui/web/main.cpp
  LIBRARIES molus_commands
  OPTIONS -Wl,--strip-all -sENVIRONMENT=web,worker -sEXPORT_ES6 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sPTHREAD_POOL_SIZE=5 -sEXPORTED_RUNTIME_METHODS=ENV,FS,HEAPU8,stringToNewUTF8 -sEXPORTED_FUNCTIONS=_main,_free)
molus_program(referee_benchmark tests/benchmarks/referee_benchmark.cpp
  LIBRARIES molus_referee
  OPTIONS --profiling-funcs -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)

molus_notice_from(OpenCV "${fetched}/opencv" COPYRIGHT LICENSE doc/LICENSE_CHANGE_NOTICE.txt)
molus_notice_from("SoftFloat, inside OpenCV" "${fetched}/opencv/modules/core/3rdparty/SoftFloat" COPYING.txt)
molus_notice_from(zlib "${fetched}/zlib" LICENSE)
molus_notice_from("Dear ImGui" "${fetched}/imgui" LICENSE.txt)
molus_notice_from(fmt "${fetched}/fmt" LICENSE.rst)
molus_notice_from(stb "${fetched}/stb" LICENSE)
molus_notice_from("JSON for Modern C++" "${fetched}/json" LICENSE.MIT)
file(STRINGS "${fetched}/json/single_include/nlohmann/json.hpp" authors ENCODING UTF-8 REGEX SPDX-FileCopyrightText)
list(REMOVE_DUPLICATES authors)
list(TRANSFORM authors REPLACE "^.*SPDX-FileCopyrightText:" Copyright)
list(JOIN authors "\n" authors)
molus_notice("The authors of that library's parts" "${authors}")
molus_notice_from(Emscripten "${EMSCRIPTEN_ROOT_PATH}" LICENSE)
molus_notice_from(musl "${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl" COPYRIGHT)
foreach(library IN ITEMS compiler-rt libcxx libcxxabi libunwind)
  molus_notice_from("LLVM's ${library}" "${EMSCRIPTEN_ROOT_PATH}/system/lib/${library}" LICENSE.TXT)
endforeach()
molus_write_notices("${PROJECT_BINARY_DIR}/licences.txt")

file(GLOB page_files CONFIGURE_DEPENDS ui/web/page/*.js ui/web/page/*.html ui/web/page/*.css ui/web/page/*.webmanifest)
add_custom_target(site DEPENDS molus VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DBUILD=${PROJECT_BINARY_DIR}" "-DPAGE=${page_files}"
          "-DPYTHON=${MOLUS_PYTHON}" -P "${CMAKE_CURRENT_LIST_DIR}/site.cmake")
