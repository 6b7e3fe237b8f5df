cathedral_library(PLAIN USES engine notation os EXTERNAL nlohmann_json::nlohmann_json)
