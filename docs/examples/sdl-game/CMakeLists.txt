cmake_minimum_required(VERSION 3.25)
project(SdlGame LANGUAGES CXX)

set(TILESTRIDE_URL "" CACHE STRING "A git repository to build Tilestride from, if not installed")
if(TILESTRIDE_URL)
  # Only the runtime is built, so Qt is not needed.
  include(FetchContent)
  FetchContent_Declare(Tilestride GIT_REPOSITORY ${TILESTRIDE_URL} GIT_TAG main)
  FetchContent_MakeAvailable(Tilestride)
elseif(NOT TARGET Tilestride::runtime)
  find_package(Tilestride 0.1 REQUIRED)
endif()
find_package(SDL2 2.0.18 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

add_executable(sdl_game main.cpp)
target_link_libraries(sdl_game PRIVATE Tilestride::runtime SDL2::SDL2 PkgConfig::stb)
