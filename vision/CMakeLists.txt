molus_library(molus_vision vision)
target_link_libraries(molus_vision
  PUBLIC molus_calibration opencv_imgproc Threads::Threads
  PRIVATE opencv_dnn opencv_imgcodecs opencv_videoio nlohmann_json::nlohmann_json)
