#pragma once

#include "tests/support/scratch_folder.h"
#include "ui/shell/main_window.h"

#include <QTest>

namespace tilestride::test {

/// Presses at the first point, moves through the others, and releases at the last.
void dragThrough(QWidget* widget, const QList<QPoint>& points,
                 Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
/// With whichever buttons are down.
void moveMouse(QWidget* widget, QPoint to, Qt::MouseButtons held = {},
               Qt::KeyboardModifiers modifiers = {});
/// Replaces a field's text by typing, and presses Tab.
void typeInto(QWidget* field, const QString& text);

/// Has `use` work the next modal dialog, which it must close. Call this before what opens it.
void whenDialogOpens(std::function<void(QWidget* dialog)> use);
/// Types `path` into the next file dialog.
void whenFileIsAskedFor(const std::filesystem::path& path);

/// A real editor window with fresh settings, worked by mouse and keys.
class EditorDriver {
public:
    /// Opens `smallProject`, with an atlas on disk whose tiles each have a colour of their own.
    EditorDriver();

    ui::MainWindow& window() { return *m_window; }
    ui::EditorContext& context() { return m_window->context(); }
    Workspace& workspace() { return context().workspace; }
    const Project& project() { return workspace().project(); }
    const Level& level() { return *workspace().currentLevel(); }
    QWidget* canvas();
    const ScratchFolder& folder() const { return m_folder; }

    /// Stops the tests if there is none of that object name.
    template <class Widget = QWidget>
    Widget* find(const QString& name) {
        auto* widget = m_window->findChild<Widget*>(name);
        if (!widget) {
            qFatal("The window has no %s", qPrintable(name));
        }
        return widget;
    }

    /// Where a pixel of the level, or the middle of a cell, is on the canvas.
    QPoint atPixel(Vec2 pixel);
    QPoint atCell(Point cell);
    void clickCell(Point cell, Qt::MouseButton button = Qt::LeftButton,
                   Qt::KeyboardModifiers modifiers = {});
    void dragCells(Point from, Point to, Qt::MouseButton button = Qt::LeftButton,
                   Qt::KeyboardModifiers modifiers = {});
    /// Where the middle of a tile is in the atlas view.
    QPoint atTile(TileKey key);
    void dragTiles(TileKey from, TileKey to, Qt::KeyboardModifiers modifiers = {});
    void dropFile(const std::filesystem::path& path);
    /// Portable text such as "Ctrl+Z", sent to whatever has the focus.
    void press(const QString& keys);
    /// Clicks the action's button if one shows, and otherwise does what its menu item does.
    void trigger(const QString& actionId);
    /// Gives the window the focus back after a dialog.
    void activate();

private:
    ScratchFolder m_folder;
    std::unique_ptr<ui::MainWindow> m_window;
};

} // namespace tilestride::test
