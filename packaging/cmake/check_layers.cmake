# Fails the build if a file in core/ includes Qt, ui/, app/, or a folder of core/ listed after
# its own. Run as: cmake -DCORE=<folder> -P check_layers.cmake

cmake_minimum_required(VERSION 3.25)
set(layers base model anim play scene io edit tools solve)

set(allowed)
foreach(layer IN LISTS layers)
  list(APPEND allowed ${layer})
  list(JOIN allowed "|" pattern)
  file(GLOB_RECURSE files ${CORE}/${layer}/*.h ${CORE}/${layer}/*.cpp)
  foreach(file IN LISTS files)
    file(STRINGS ${file} includes REGEX "^ *# *include *([<\"]Q|\"|<(core|ui|app)/)")
    foreach(line IN LISTS includes)
      if(NOT line MATCHES "\"core/(${pattern})/")
        message(SEND_ERROR "${file}: core/${layer} may not ${line}")
      endif()
    endforeach()
  endforeach()
endforeach()
