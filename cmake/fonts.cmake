# The fonts are compiled in, so the program never starts without one. Any TrueType file with Polish letters will do.
set(font_folders /usr/share/fonts /usr/local/share/fonts)
set(font_subfolders truetype/lato truetype/quicksand truetype/dejavu TTF)
find_file(MOLUS_TEXT_FONT NAMES Lato-Medium.ttf DejaVuSans.ttf
          PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} NO_CMAKE_FIND_ROOT_PATH)
find_file(MOLUS_DISPLAY_FONT NAMES Quicksand-Bold.ttf Lato-Bold.ttf DejaVuSans-Bold.ttf
          PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} NO_CMAKE_FIND_ROOT_PATH)
if(NOT MOLUS_TEXT_FONT OR NOT MOLUS_DISPLAY_FONT)
  message(FATAL_ERROR "No font was found. Install fonts-lato and fonts-quicksand, "
                      "or set MOLUS_TEXT_FONT and MOLUS_DISPLAY_FONT to TrueType files.")
endif()

function(molus_fonts target)
  molus_embed(${target} text_font "${MOLUS_TEXT_FONT}")
  molus_embed(${target} display_font "${MOLUS_DISPLAY_FONT}")
endfunction()
