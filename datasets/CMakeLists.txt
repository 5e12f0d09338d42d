molus_library(molus_simulator datasets/simulator)
target_compile_options(molus_simulator PRIVATE -O3 -fno-math-errno -fno-trapping-math)
target_link_libraries(molus_simulator PUBLIC molus_calibration PRIVATE opencv_imgproc opencv_imgcodecs)

add_executable(molus-simulate simulate/main.cpp)
target_link_libraries(molus-simulate PRIVATE molus_simulator opencv_imgcodecs opencv_videoio CLI11::CLI11)
set_target_properties(molus-simulate PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_executable(molus-features EXCLUDE_FROM_ALL features/main.cpp)
target_link_libraries(molus-features PRIVATE molus_referee opencv_imgcodecs nlohmann_json::nlohmann_json)
set_target_properties(molus-features PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
