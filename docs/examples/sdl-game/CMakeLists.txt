cmake_minimum_required(VERSION 3.25)
project(SdlGame LANGUAGES CXX)

if(NOT TARGET Tilestride::runtime)
  # The checkout that this example is in. Only the runtime is built, so Qt is not needed.
  add_subdirectory(../../.. tilestride)
endif()
find_package(SDL2 2.0.18 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

add_executable(sdl_game main.cpp)
target_link_libraries(sdl_game PRIVATE Tilestride::runtime SDL2::SDL2 PkgConfig::stb)
