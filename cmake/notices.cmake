# Gathers into one file the licence notices of all that is compiled into the program. Each is copied from its source.

# molus_notice(TITLE TEXT)
function(molus_notice title text)
  string(REPEAT = 80 rule)
  set_property(GLOBAL APPEND_STRING PROPERTY molus_notices "\n${rule}\n${title}\n${rule}\n\n${text}\n")
endfunction()

# molus_notice_from(TITLE FOLDER FILE...)
function(molus_notice_from title folder)
  set(text "")
  foreach(name IN LISTS ARGN)
    file(READ "${folder}/${name}" part)
    string(APPEND text "${part}\n")
  endforeach()
  molus_notice("${title}" "${text}")
endfunction()

# Debian's notice. Other systems keep theirs elsewhere, and no .deb is built there.
function(molus_notice_of_package package)
  if(EXISTS "/usr/share/doc/${package}/copyright")
    molus_notice_from("${package}" "/usr/share/doc/${package}" copyright)
  else()
    molus_notice("${package}" "This system has no copyright file for it. See its own sources.")
  endif()
endfunction()

# molus_write_notices(FILE) adds what the desktop program and the page both hold.
function(molus_write_notices file)
  molus_notice("ProggyClean, a font inside Dear ImGui" "Copyright (c) 2004, 2005 Tristan Grimmer. MIT licence.")
  foreach(font IN ITEMS "${MOLUS_TEXT_FONT}" "${MOLUS_DISPLAY_FONT}")
    execute_process(COMMAND dpkg-query --search "${font}" OUTPUT_VARIABLE owner ERROR_QUIET)
    if(owner MATCHES "^([^:]+):")
      molus_notice_of_package("${CMAKE_MATCH_1}")
    else()
      get_filename_component(name "${font}" NAME)
      molus_notice("${name}" "The font's own name table has its notice.")
    endif()
  endforeach()

  set(manual "${PROJECT_SOURCE_DIR}/docs/training.md")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${manual}")
  file(READ "${manual}" text)
  if(NOT text MATCHES "# Credits?\n[^|]*((\\|[^\n]*\n)+)")
    message(FATAL_ERROR "${manual} has no table under a heading \"Credit\". The licence notices need it.")
  endif()
  molus_notice("The photographs that the detector learned from" "${CMAKE_MATCH_1}")

  get_property(notices GLOBAL PROPERTY molus_notices)
  # Without it, a browser does not take a plain server's text for UTF-8.
  string(ASCII 239 187 191 byte_order_mark)
  file(WRITE "${file}" "${byte_order_mark}Molus holds the work of others, under these notices.\n${notices}")
endfunction()
