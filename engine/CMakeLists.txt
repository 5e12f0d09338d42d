molus_library(molus_engine engine)
target_link_libraries(molus_engine PUBLIC fmt::fmt PRIVATE nlohmann_json::nlohmann_json)
