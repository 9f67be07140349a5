find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)

add_library(tilestride_ui STATIC)
tilestride_sources(tilestride_ui .)
set_target_properties(tilestride_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(tilestride_ui PUBLIC
  QT_NO_CAST_TO_ASCII QT_NO_NARROWING_CONVERSIONS_IN_CONNECT QT_DISABLE_DEPRECATED_BEFORE=0x060400)
target_link_libraries(tilestride_ui
  PUBLIC tilestride_edit Qt6::Widgets
  PRIVATE Qt6::Svg Qt6::Concurrent PkgConfig::cgif)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*)
qt_add_resources(tilestride_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
