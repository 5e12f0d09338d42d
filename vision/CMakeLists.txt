molus_library(molus_vision vision)
target_link_libraries(molus_vision
  PUBLIC molus_calibration opencv_imgproc Threads::Threads
  PRIVATE opencv_dnn opencv_imgcodecs nlohmann_json::nlohmann_json)

pkg_check_modules(FFMPEG REQUIRED IMPORTED_TARGET libavcodec libavformat libavutil libswscale)
pkg_check_modules(SD_BUS REQUIRED IMPORTED_TARGET GLOBAL libsystemd)
target_link_libraries(molus_vision PRIVATE PkgConfig::FFMPEG PkgConfig::SD_BUS)

foreach(net finder examiner hands)
  molus_embed(molus_vision ${net}_model "${PROJECT_SOURCE_DIR}/datasets/model/${net}.onnx")
endforeach()
set_source_files_properties(detection/convolution.cpp PROPERTIES COMPILE_OPTIONS "-O3;-ffp-contract=fast")
