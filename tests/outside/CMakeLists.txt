# A project of somebody else's that takes Molus in as a folder: cmake -S tests/outside -B FOLDER
cmake_minimum_required(VERSION 3.20)
project(outside CXX)
set(CMAKE_CXX_STANDARD 20)
add_subdirectory(../.. molus EXCLUDE_FROM_ALL)
add_executable(outsider outsider.cpp)
target_link_libraries(outsider molus_vision)
