include(GNUInstallDirs)

include(cmake/install_runtime.cmake)
if(TILESTRIDE_EDITOR)
  include(cmake/install_editor.cmake)
  include(cmake/packages.cmake)
endif()
