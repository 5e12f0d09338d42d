molus_library(molus_referee vision EXCEPT vision/sources vision/detection/web)
target_link_libraries(molus_referee
  PUBLIC molus_calibration opencv_imgproc Threads::Threads
  PRIVATE nlohmann_json::nlohmann_json opencv_calib3d opencv_features2d opencv_video)

foreach(net finder examiner segmenter)
  molus_embed(molus_referee ${net}_model "${PROJECT_SOURCE_DIR}/datasets/model/${net}.onnx")
endforeach()
molus_embed(molus_referee calibration "${PROJECT_SOURCE_DIR}/datasets/model/calibration.json")
set_source_files_properties(detection/convolve.cpp detection/shrinking.cpp PROPERTIES
  COMPILE_OPTIONS "-O3;-ffp-contract=fast")

add_subdirectory(sources)

# The referee with its sources. A header among its files makes it a target that can be built.
add_library(molus_vision INTERFACE referee.h)
target_link_libraries(molus_vision INTERFACE molus_referee molus_sources)
add_dependencies(molus_vision molus_referee molus_sources)
