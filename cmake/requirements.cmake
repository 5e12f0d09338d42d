# Stops with a message that says what is missing or too old, and which Debian package has it.

function(molus_refuse needed found packages)
  if(NOT found)
    set(found "none")
  endif()
  message(FATAL_ERROR "Molus needs ${needed}, and found ${found}. On Debian, install ${packages}; "
                      "`./molus.sh run` does that for you.")
endfunction()

# molus_require(NAME NEEDED PACKAGES MODULE...) makes PkgConfig::NAME of pkg-config's modules. In a browser the
# target is empty, unless web/page.cmake has made it.
macro(molus_require name needed packages)
  if(NOT EMSCRIPTEN)
    pkg_check_modules(${name} QUIET IMPORTED_TARGET GLOBAL ${ARGN})
  elseif(NOT TARGET PkgConfig::${name})
    add_library(PkgConfig::${name} INTERFACE IMPORTED GLOBAL)
  endif()
  if(NOT TARGET PkgConfig::${name})
    string(REGEX REPLACE "[<>=].*" "" module "${ARGV3}")
    execute_process(COMMAND "${PKG_CONFIG_EXECUTABLE}" --modversion "${module}"
      OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    if(version)
      set(version "${module} ${version}, where it asks pkg-config for ${ARGN}")
    endif()
    molus_refuse("${needed}" "${version}" "${packages}")
  endif()
endmacro()

# molus_require_package(NAME LEAST PACKAGES) does the same for a library with a CMake configuration.
macro(molus_require_package name least packages)
  find_package(${name} QUIET)
  if(NOT ${name}_FOUND OR ${name}_VERSION VERSION_LESS "${least}")
    molus_refuse("${name} ${least} or later" "${${name}_VERSION}" "${packages}")
  endif()
endmacro()

if((CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 11) OR
   (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14))
  molus_refuse("GCC 11 or Clang 14, or later" "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}" g++)
endif()
