cathedral_library(USES base EXTERNAL nlohmann_json::nlohmann_json)
