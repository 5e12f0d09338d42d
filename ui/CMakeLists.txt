# ui/text
molus_library(molus_text ui/text)
target_link_libraries(molus_text PUBLIC molus_vision molus_storage)

# ui/storage
molus_library(molus_storage ui/storage)
target_link_libraries(molus_storage PUBLIC molus_engine PRIVATE molus_vision nlohmann_json::nlohmann_json)

# ui/sound

# ui/phone

# ui/session

# ui/window

# ui/commands and the program
