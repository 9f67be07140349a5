# Headers that most translation units read. Compiling them once saves about half of a build.

set(TILESTRIDE_STANDARD_HEADERS
  <algorithm> <array> <chrono> <cmath> <cstdint> <filesystem> <functional> <limits> <map>
  <memory> <numeric> <optional> <ranges> <set> <span> <stop_token> <string> <string_view>
  <unordered_map> <unordered_set> <utility> <variant> <vector>)
set(TILESTRIDE_MODEL_HEADERS ${TILESTRIDE_STANDARD_HEADERS} <core/model/project.h>)
set(TILESTRIDE_WIDGET_HEADERS ${TILESTRIDE_MODEL_HEADERS} <core/edit/document.h>
  <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QDialogButtonBox>
  <QDir> <QFormLayout> <QHeaderView> <QKeyEvent> <QLabel> <QLineEdit> <QListWidget>
  <QMainWindow> <QMenu> <QMessageBox> <QMimeData> <QPainter> <QPushButton> <QSettings>
  <QSpinBox> <QTimer> <QToolBar> <QToolButton> <QTreeWidget>)

option(TILESTRIDE_PRECOMPILE "Use precompiled headers" OFF)

function(tilestride_precompile target)
  if(NOT TILESTRIDE_PRECOMPILE)
    return()
  endif()
  target_precompile_headers(${target} PRIVATE ${ARGN})
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # With the time in it, ccache could never reuse the header.
    target_compile_options(${target} PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
  endif()
endfunction()
