# Installs Tilestride::runtime for find_package. The headers named here are the public interface.

include(CMakePackageConfigHelpers)

set(headers ${CMAKE_INSTALL_INCLUDEDIR}/tilestride)
foreach(folder base model anim play scene)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/${folder} DESTINATION ${headers}/core
          FILES_MATCHING PATTERN *.h)
endforeach()
foreach(header
    controls/controls_file controls/controls_toml file/file_io file/game_folder
    file/opened_project file/progress file/text_stream game/game_json records/records_file
    screens/screen_files screens/screen_json)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${PROJECT_SOURCE_DIR}/core/io/${header}.h DESTINATION ${headers}/core/io/${folder})
endforeach()

set(config ${CMAKE_INSTALL_LIBDIR}/cmake/Tilestride)
set_target_properties(tilestride_runtime PROPERTIES EXPORT_NAME runtime)
install(TARGETS tilestride_runtime EXPORT TilestrideTargets INCLUDES DESTINATION ${headers})
install(EXPORT TilestrideTargets NAMESPACE Tilestride:: DESTINATION ${config})
write_basic_package_version_file(TilestrideConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/TilestrideConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/TilestrideConfigVersion.cmake
        DESTINATION ${config})
