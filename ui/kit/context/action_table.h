#pragma once

#include <QAction>
#include <QKeySequence>

#include <functional>
#include <vector>

namespace tilestride::ui {

enum class Menu { File, Edit, View, Tools, Tiles, Level, Layer, Object, Animation, Play, Help };
enum class Bar { None, Main, Tools, Layouts, Play };

struct ActionSpec {
    /// Such as "file.save". Rebound keys are stored under it, and it is the action's object name.
    QString id;
    QString text;
    Menu menu = Menu::Edit;
    /// Menus and bars sort by it, with a line between groups.
    int group = 0;
    /// Groups the action with others in a submenu of this title.
    QString submenu;
    QString icon;
    /// Portable text, such as "Ctrl+Shift+Z".
    QStringList keys;
    Bar bar = Bar::None;
    /// If set, the keys work only while the focus is in this widget.
    QWidget* scope = nullptr;

    std::function<void()> run;
    /// Asked again after each change in the workspace, and on `refresh`.
    std::function<bool()> enabled;
    /// Makes it a toggle that shows this state; `run` is to change the state.
    std::function<bool()> checked;
};

/// Every command of the editor. Menus, bars and key settings are all made from it.
class ActionTable : public QObject {
    Q_OBJECT

public:
    struct Entry {
        ActionSpec spec;
        QAction* action = nullptr;
    };

    explicit ActionTable(QWidget* window);

    QAction* add(ActionSpec spec);
    /// For commands that come and go with a project: puts `specs` in place of all whose ids begin
    /// with `prefix`.
    void replaceAll(const QString& prefix, std::vector<ActionSpec> specs);
    /// Null for an unknown id.
    QAction* find(const QString& id) const;
    const std::vector<Entry>& entries() const { return m_entries; }
    /// These hold until the next `add`.
    std::vector<const Entry*> inMenuOrder() const;

    void refresh();

    static QString title(Menu menu);
    static QList<QKeySequence> defaultKeys(const ActionSpec& spec);

signals:
    /// After `replaceAll`.
    void entriesChanged();

private:
    QWidget* m_window;
    std::vector<Entry> m_entries;
};

} // namespace tilestride::ui
