# Laid out beside bin/ as they are when installed, so the program finds them one way. They are
# copies: trying the editor on a sample leaves the checkout alone.
file(GLOB_RECURSE samples CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} samples/*)
foreach(sample IN LISTS samples)
  configure_file(${sample} ${PROJECT_BINARY_DIR}/share/tilestride/${sample} COPYONLY)
endforeach()
