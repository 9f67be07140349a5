#pragma once

class QSettings;

namespace tilestride {
class ToolBox;
class Workspace;
} // namespace tilestride

namespace tilestride::ui {

class ActionTable;
class EditRouter;
class FileController;
class ImageCache;
class LevelCanvas;
class ProjectFile;
class Shell;

/// What the parts of one editor window share. It goes with the window, before the widgets do, so
/// destructors must leave it alone.
struct EditorContext {
    Workspace& workspace;
    ToolBox& tools;
    ActionTable& actions;
    EditRouter& editRouter;
    ImageCache& images;
    LevelCanvas& canvas;
    Shell& shell;
    QSettings& settings;
    /// The subset of `files` that every feature may use.
    const ProjectFile& file;
    FileController& files;
};

} // namespace tilestride::ui
