# Errors, text, JSON and translation. It can't see the rules.
molus_require(ICU ICU libicu-dev icu-uc)
molus_library(molus_base engine/base ALSO engine/limits.h)
target_link_libraries(molus_base PUBLIC fmt::fmt nlohmann_json::nlohmann_json PRIVATE PkgConfig::ICU)
molus_catalogues(molus_base)

molus_library(molus_engine engine EXCEPT engine/base)
target_link_libraries(molus_engine PUBLIC molus_base)
molus_embed(molus_engine stand_in_deck_file "${PROJECT_SOURCE_DIR}/datasets/decks/stand-in.deck.json")
