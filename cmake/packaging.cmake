include(GNUInstallDirs)

install(TARGETS molus)
# The program looks for the demo relative to itself, so this folder is not configurable.
install(FILES datasets/demo/demo.mp4 datasets/demo/demo.game.json DESTINATION share/molus/demo)
install(FILES datasets/decks/stand-in.deck.json DESTINATION share/molus/decks)
install(FILES packaging/molus.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES packaging/molus.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}")
# These are compiled into the program, wholly or through their headers. Shared libraries bring their own notices.
foreach(package libcli11-dev libfmt-dev libimgui-dev libopencv-dev libqrcodegencpp-dev libstb-dev nlohmann-json3-dev)
  molus_notice_of_package(${package})
endforeach()
molus_write_notices("${PROJECT_BINARY_DIR}/licences.txt")
install(FILES "${PROJECT_BINARY_DIR}/licences.txt" DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright
  COMPONENT notices)

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/man")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ui/commands/molus.1)
file(ARCHIVE_CREATE OUTPUT "${PROJECT_BINARY_DIR}/man/molus.1.gz" PATHS "${PROJECT_SOURCE_DIR}/ui/commands/molus.1"
  FORMAT raw COMPRESSION GZip)
install(FILES "${PROJECT_BINARY_DIR}/man/molus.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

# Linked libraries are found by dpkg-shlibdeps. What is started or loaded at run time is listed under [run].
file(STRINGS cmake/packages.txt package_lines)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cmake/packages.txt)
set(run_packages "")
foreach(line IN LISTS package_lines)
  string(REGEX REPLACE " *#.*" "" line "${line}")
  if(line MATCHES "^\\[(.*)\\]$")
    set(heading "${CMAKE_MATCH_1}")
  elseif(line AND heading STREQUAL "run")
    list(APPEND run_packages "${line}")
  endif()
endforeach()
list(JOIN run_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Molus project")
set(CPACK_PACKAGE_DESCRIPTION
  "Watches the table through a webcam, follows the moves, and tells of fouls and of the win.\nIt is not from the game's publisher, and its deck is a stand-in.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, fonts-noto-color-emoji")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
