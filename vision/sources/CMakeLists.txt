molus_require(FFMPEG "FFmpeg 4.4 or later" "libavcodec-dev, libavformat-dev and libswscale-dev"
  libavcodec>=58.134 libavformat>=58.76 libavutil libswscale)
molus_library(molus_sources vision/sources ALSO vision/frame.h)
target_link_libraries(molus_sources
  PUBLIC molus_base opencv_core PRIVATE opencv_imgproc opencv_imgcodecs PkgConfig::FFMPEG Threads::Threads)
