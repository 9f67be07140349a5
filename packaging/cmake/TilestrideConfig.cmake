include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(Threads)
find_dependency(tl-expected)
find_dependency(tomlplusplus)

include("${CMAKE_CURRENT_LIST_DIR}/TilestrideTargets.cmake")
