cmake_minimum_required(VERSION 3.20)
project(molus VERSION 1.0.0 DESCRIPTION "A camera referee for Molus Gems" LANGUAGES C CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)

# Compiling each target as one file is several times quicker from scratch. With a compiler cache, separate files win.
if(NOT DEFINED CMAKE_UNITY_BUILD AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

set(MOLUS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
if(MOLUS_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1 -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS")
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fsanitize=${MOLUS_SANITIZE};-fno-sanitize-recover=all>")
  add_link_options("$<$<LINK_LANGUAGE:CXX>:-fsanitize=${MOLUS_SANITIZE}>")
endif()

include(cmake/rooms.cmake)
include(cmake/embed.cmake)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenCV 4 REQUIRED)

add_subdirectory(engine)
add_subdirectory(calibration)
add_subdirectory(vision)
add_subdirectory(datasets)
add_subdirectory(ui)

include(cmake/packaging.cmake)

find_package(GTest)
if(GTest_FOUND)
  enable_testing()
  add_subdirectory(tests)
endif()
