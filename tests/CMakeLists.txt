include(GoogleTest)

# From this list, molus.sh picks the programs to build with a sanitizer.
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/programs.txt" "")

set(timeout 300)
if(MOLUS_SANITIZE)
  set(timeout 1500)  # The tests that play thousands of games are then many times slower.
endif()

# molus_tests(NAME FOLDER LIBRARY...) makes one test program of every *_test.cpp under tests/FOLDER.
function(molus_tests name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*_test.cpp")
  if(NOT sources)
    return()
  endif()
  add_executable(${name} ${sources})
  file(APPEND "${PROJECT_BINARY_DIR}/tests/programs.txt" "${name}\n")
  # Test bodies take longer to optimise than to run.
  target_compile_options(${name} PRIVATE -O0)
  target_compile_definitions(${name} PRIVATE MOLUS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE molus_test_support GTest::gtest_main ${ARGN})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS ${name} TIMEOUT ${timeout})
endfunction()

molus_library(molus_test_support tests/support)
target_link_libraries(molus_test_support PUBLIC molus_engine)

molus_tests(engine_tests engine molus_engine)
molus_tests(storage_tests ui/storage molus_storage molus_rigs)
add_subdirectory(fuzz)
molus_tests(fuzz_tests fuzz molus_fuzz_checks)

molus_tests(calibration_tests calibration molus_calibration)

molus_library(molus_imagined_table tests/vision/imagined)
target_link_libraries(molus_imagined_table PUBLIC molus_vision)
molus_tests(observing_tests vision/observing molus_vision molus_simulator)
molus_tests(tracking_tests vision/tracking molus_imagined_table)

add_library(fake_v4l2 SHARED fake_v4l2/fake_v4l2.cpp)
target_link_libraries(fake_v4l2 PRIVATE ${CMAKE_DL_LIBS})
# It only stands in for functions that libc has too, so GNU ld would drop it as unneeded.
target_link_options(fake_v4l2 INTERFACE LINKER:--no-as-needed)
molus_library(molus_rigs tests/rigs)
target_compile_options(molus_rigs PRIVATE -O0)
target_link_libraries(molus_rigs PUBLIC molus_sources molus_test_support opencv_imgproc PRIVATE opencv_imgcodecs)
molus_tests(source_tests vision/sources molus_rigs fake_v4l2)
molus_tests(picture_tests vision/pictures molus_vision molus_rigs molus_simulator)
molus_tests(platform_tests ui/platform molus_platform PkgConfig::SD_BUS)

molus_tests(simulator_tests datasets molus_simulator)
molus_tests(detection_tests vision/detection molus_vision molus_simulator opencv_dnn)
molus_tests(card_tests vision/cards molus_vision molus_simulator)
molus_tests(film_tests vision/films molus_imagined_table molus_simulator)
# Debian's Python packages are for this interpreter, which need not be the first on the PATH.
add_test(NAME training_samples COMMAND /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/datasets/samples_test.py")
add_test(NAME training_photographs COMMAND /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/datasets/photographs_test.py")
add_test(NAME training_record COMMAND /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/datasets/record_test.py")
add_test(NAME scoring COMMAND /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/datasets/score_test.py")

molus_tests(text_tests ui/text molus_text)
add_test(NAME Catalogues.HaveEveryTextAndNoOther COMMAND "${PROJECT_SOURCE_DIR}/cmake/texts.sh" check)
add_test(NAME Package.CarriesTheLicenceNotices
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/notices_test.sh" "${PROJECT_BINARY_DIR}")
molus_tests(sound_tests ui/sound molus_sound)
molus_tests(phone_tests ui/phone molus_phone)
molus_tests(session_tests ui/session molus_session molus_rigs fake_v4l2 opencv_imgcodecs)
add_executable(session_driver ui/session/driver.cpp)
target_compile_options(session_driver PRIVATE -O0)
target_link_libraries(session_driver PRIVATE molus_session molus_test_support)
# Debian's Selenium is for Debian's Python, which need not be the first on the PATH.
add_test(NAME Phones.PlayInChromium
  COMMAND /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/ui/phone/browser.py" $<TARGET_FILE:session_driver>)
add_test(NAME Kills.LoseNothingThatWasTold
  COMMAND /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/ui/session/kills.py" $<TARGET_FILE:session_driver>)
set_tests_properties(Phones.PlayInChromium Kills.LoseNothingThatWasTold PROPERTIES TIMEOUT 600)

molus_tests(window_tests ui/window molus_window molus_simulator molus_rigs opencv_imgcodecs)
target_sources(window_tests PRIVATE ui/window/driver.cpp ui/window/films.cpp ui/window/inspection.cpp)
target_compile_definitions(window_tests PRIVATE
  MOLUS_PROGRAM="$<TARGET_FILE:molus>" MOLUS_FAKE_V4L2="$<TARGET_FILE:fake_v4l2>")
add_dependencies(window_tests molus fake_v4l2)

molus_tests(command_tests ui/commands molus_commands molus_rigs nlohmann_json::nlohmann_json)
target_compile_definitions(command_tests PRIVATE
  MOLUS_PROGRAM="$<TARGET_FILE:molus>" MOLUS_FAKE_V4L2="$<TARGET_FILE:fake_v4l2>")
add_dependencies(command_tests molus fake_v4l2)

add_executable(convolution_benchmark EXCLUDE_FROM_ALL benchmarks/convolution_benchmark.cpp)
target_compile_definitions(convolution_benchmark PRIVATE MOLUS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(convolution_benchmark PRIVATE molus_referee opencv_dnn)

add_executable(cards_benchmark EXCLUDE_FROM_ALL benchmarks/cards_benchmark.cpp)
target_link_libraries(cards_benchmark PRIVATE molus_referee molus_simulator molus_test_support opencv_imgcodecs)

add_executable(player_benchmark EXCLUDE_FROM_ALL benchmarks/player_benchmark.cpp)
target_link_libraries(player_benchmark PRIVATE molus_test_support)

add_executable(referee_benchmark EXCLUDE_FROM_ALL benchmarks/referee_benchmark.cpp)
target_link_libraries(referee_benchmark PRIVATE molus_referee)

# For the linter alone: the page's own files, but for those that need Emscripten's headers.
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/ui/*.cpp" "${PROJECT_SOURCE_DIR}/vision/*.cpp")
list(FILTER page_sources INCLUDE REGEX "/web/[^/]*$")
list(FILTER page_sources EXCLUDE REGEX "/(fused_convolve|page|system_window)\\.cpp$")
add_library(linted_page OBJECT EXCLUDE_FROM_ALL ${page_sources})
target_include_directories(linted_page SYSTEM PRIVATE /usr/include/stb)
target_link_libraries(linted_page PRIVATE molus_commands molus_window)

# Built in a project of its own, unoptimised to save time. The target here is for the linter.
add_executable(linted_outsider EXCLUDE_FROM_ALL outside/outsider.cpp)
target_link_libraries(linted_outsider PRIVATE molus_vision)
add_test(NAME Libraries.ServeAnOutsideProgram
  COMMAND "${CMAKE_CTEST_COMMAND}" --build-and-test "${CMAKE_CURRENT_SOURCE_DIR}/outside" "${CMAKE_CURRENT_BINARY_DIR}/outside"
          --build-generator "${CMAKE_GENERATOR}" --build-target outsider --build-noclean
          --build-options -DCMAKE_BUILD_TYPE=None "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}"
          --test-command "${CMAKE_COMMAND}" -E env ./outsider "${PROJECT_SOURCE_DIR}/datasets/demo/demo.mp4"
                         "${PROJECT_SOURCE_DIR}/datasets/demo/demo.game.json")
set_tests_properties(Libraries.ServeAnOutsideProgram PROPERTIES TIMEOUT 900 COST 100
  PASS_REGULAR_EXPRESSION "\"event\":\"move\",\"player\":0")

find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(benchmarks EXCLUDE_FROM_ALL benchmarks/reading_benchmark.cpp)
  target_link_libraries(benchmarks PRIVATE molus_vision molus_platform opencv_imgcodecs benchmark::benchmark)
endif()
