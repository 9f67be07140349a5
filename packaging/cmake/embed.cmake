# Compiles the text files of resources/FOLDER into TARGET, for code that has no Qt resources.
# <embedded/FOLDER.h> declares tilestride::embedded::FOLDER, an array of {file name, text}.
function(tilestride_embed target folder)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  list(LENGTH files count)
  set(entries "")
  foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    file(READ ${file} text)
    string(APPEND entries "    {\"${name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()

  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/embedded/${folder}.h @ONLY CONTENT [[
// Generated from resources/@folder@.
#pragma once

#include <array>
#include <string_view>
#include <utility>

namespace tilestride::embedded {
inline constexpr std::array<std::pair<std::string_view, std::string_view>, @count@> @folder@{{
@entries@}};
}
]])
  target_include_directories(${target} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()
