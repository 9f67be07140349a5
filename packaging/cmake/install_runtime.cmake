# Installs Tilestride::runtime for find_package. The headers named here are the public interface.

include(CMakePackageConfigHelpers)

set(headers ${CMAKE_INSTALL_INCLUDEDIR}/tilestride)
function(tilestride_install_headers folder)
  foreach(name IN LISTS ARGN)
    install(FILES ${PROJECT_SOURCE_DIR}/core/${folder}/${name}.h
            DESTINATION ${headers}/core/${folder})
  endforeach()
endfunction()

tilestride_install_headers(base collection color cow geometry id id_index limits region result
  signal text transform)
tilestride_install_headers(model built_in_prefabs cell cell_grid clip collision components
  custom_type entity entity_view foreign grid ids layer level motion project project_images stagger
  stamp terrain tile_grid tilesheet value)
tilestride_install_headers(anim animator clip_manager clip_player clip_timing easing fraction
  motion_timing time timer_queue)
tilestride_install_headers(play box_index cell_colliders collider fixed input mover open_space
  tick_clock trace)
tilestride_install_headers(play/controls button controls input_frame input_map)
tilestride_install_headers(play/platformer inputs_file player settings stage trace world)
tilestride_install_headers(play/runs run)
tilestride_install_headers(play/screens menu name_field records request screen_definition
  screen_values)
tilestride_install_headers(play/sokoban board direction lurd puzzle)
tilestride_install_headers(scene camera draw_list entity_index entity_scene level_scene play_session
  quads world_scene)
tilestride_install_headers(scene/game game game_state level_rules play_screen screen screen_stack)
tilestride_install_headers(scene/game/puzzle move_line puzzle_session)
tilestride_install_headers(scene/puzzle board_scene)
tilestride_install_headers(io/controls controls_file controls_toml)
tilestride_install_headers(io/file opened_project text_stream)
tilestride_install_headers(io/game game_json)
tilestride_install_headers(io/records records_file)
tilestride_install_headers(io/screens screen_files screen_json)

set(config ${CMAKE_INSTALL_LIBDIR}/cmake/Tilestride)
set_target_properties(tilestride_runtime PROPERTIES EXPORT_NAME runtime)
install(TARGETS tilestride_runtime EXPORT TilestrideTargets INCLUDES DESTINATION ${headers})
install(EXPORT TilestrideTargets NAMESPACE Tilestride:: DESTINATION ${config})
write_basic_package_version_file(TilestrideConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/TilestrideConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/TilestrideConfigVersion.cmake
        DESTINATION ${config})
