find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(tilestride)
tilestride_sources(tilestride .)
target_compile_definitions(tilestride PRIVATE TILESTRIDE_VERSION="${PROJECT_VERSION}")
target_link_libraries(tilestride
  PRIVATE tilestride_ui CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
