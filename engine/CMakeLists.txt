find_package(Iconv REQUIRED)

molus_library(molus_engine engine)
target_link_libraries(molus_engine PUBLIC fmt::fmt nlohmann_json::nlohmann_json PRIVATE Iconv::Iconv)
molus_embed(molus_engine stand_in_deck_file "${PROJECT_SOURCE_DIR}/datasets/decks/stand-in.deck.json")
molus_catalogues(molus_engine "${PROJECT_SOURCE_DIR}/datasets/languages")
