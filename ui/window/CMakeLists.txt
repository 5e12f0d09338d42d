molus_require(IMGUI "Dear ImGui 1.86 or later" "libimgui-dev and libstb-dev" imgui>=1.86)
molus_require(GLFW "GLFW 3.3 or later, and OpenGL" "libglfw3-dev and libgl-dev" glfw3>=3.3 gl)
molus_require(PANGO "Pango 1.44 or later" libpango1.0-dev pangocairo>=1.44)
molus_library(molus_window ui/window)
target_link_libraries(molus_window
  PUBLIC molus_session PkgConfig::IMGUI PkgConfig::GLFW PRIVATE ${PANGO_LINK_LIBRARIES} ${CMAKE_DL_LIBS})
# Only one file sees Pango's headers, and the macros that GLib brings with them.
# Debian 13 lists /usr/include, and as an -isystem folder that hides the C library's headers from libstdc++.
list(REMOVE_ITEM PANGO_INCLUDE_DIRS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
list(TRANSFORM PANGO_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE pango_headers)
set_source_files_properties(toolkit/linux/system_fonts.cpp PROPERTIES COMPILE_OPTIONS "${pango_headers}")
# The panels are small and share the same large headers.
set_target_properties(molus_window PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 9)
molus_fonts(molus_window)
