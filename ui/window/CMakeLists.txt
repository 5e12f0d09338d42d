molus_require(IMGUI "Dear ImGui 1.86 or later" "libimgui-dev and libstb-dev" imgui>=1.86)
molus_require(GLFW "GLFW 3.3 or later, and OpenGL" "libglfw3-dev and libgl-dev" glfw3>=3.3 gl)
molus_library(molus_window ui/window)
target_link_libraries(molus_window
  PUBLIC molus_session PkgConfig::IMGUI PkgConfig::GLFW PRIVATE opencv_imgcodecs ${CMAKE_DL_LIBS})
# The panels are small and share the same large headers.
set_target_properties(molus_window PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 9)

# The fonts are compiled in, so the program never starts without one. Any TrueType file with Polish letters will do.
set(font_folders /usr/share/fonts /usr/local/share/fonts)
set(font_subfolders truetype/lato truetype/quicksand truetype/dejavu TTF)
find_file(MOLUS_TEXT_FONT NAMES Lato-Medium.ttf DejaVuSans.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders})
find_file(MOLUS_DISPLAY_FONT NAMES Quicksand-Bold.ttf Lato-Bold.ttf DejaVuSans-Bold.ttf
          PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders})
if(NOT MOLUS_TEXT_FONT OR NOT MOLUS_DISPLAY_FONT)
  message(FATAL_ERROR "No font was found. Install fonts-lato and fonts-quicksand, "
                      "or set MOLUS_TEXT_FONT and MOLUS_DISPLAY_FONT to TrueType files.")
endif()
molus_embed(molus_window text_font "${MOLUS_TEXT_FONT}")
molus_embed(molus_window display_font "${MOLUS_DISPLAY_FONT}")
