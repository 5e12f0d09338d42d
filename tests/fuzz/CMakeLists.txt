add_library(molus_fuzz_checks STATIC checks.cpp)
target_include_directories(molus_fuzz_checks PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(molus_fuzz_checks PUBLIC molus_engine opencv_core)

if(MOLUS_SANITIZE MATCHES "fuzzer")
  # The parsers are compiled in, so that a fuzzing build need not compile the rest of their libraries.
  set(storage "${PROJECT_SOURCE_DIR}/ui/storage")
  target_sources(molus_fuzz_checks PRIVATE
    "${storage}/evening.cpp" "${storage}/journal_format.cpp" "${storage}/settings.cpp" "${storage}/stored_game.cpp"
    "${PROJECT_SOURCE_DIR}/vision/sources/picture_header.cpp" "${PROJECT_SOURCE_DIR}/vision/sources/orientation.cpp")
  foreach(parser game stored picture)
    add_executable(fuzz_${parser} fuzzer.cpp)
    target_compile_definitions(fuzz_${parser} PRIVATE MOLUS_FUZZ_CHECK=fuzz_${parser})
    target_link_libraries(fuzz_${parser} PRIVATE molus_fuzz_checks)
    target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
  endforeach()
else()
  target_link_libraries(molus_fuzz_checks PUBLIC molus_storage molus_vision)
  # Compiled here too, so that the compiler and the linter keep it in step.
  target_sources(molus_fuzz_checks PRIVATE fuzzer.cpp)
  target_compile_definitions(molus_fuzz_checks PRIVATE MOLUS_FUZZ_CHECK=fuzz_game)
endif()
