#include "ui/project/files/view_memory.h"

#include "core/edit/workspace.h"
#include "ui/canvas/level_canvas.h"
#include "ui/kit/context/conversions.h"
#include "ui/project/files/file_controller.h"

#include <QCryptographicHash>
#include <QSettings>

namespace tilestride::ui {
namespace {

QString viewSettingOf(const std::filesystem::path& project) {
    const auto hash = QCryptographicHash::hash(toQt(project).toUtf8(), QCryptographicHash::Sha1);
    return "views/" + QString::fromLatin1(hash.toHex());
}

template <class IdType>
IdType storedId(const QVariant& text) {
    return IdType::parse(text.toString().toStdString()).value_or(IdType{});
}

QVariantMap currentView(const EditorContext& context) {
    const Workspace& workspace = context.workspace;
    QVariantList tabs;
    for (const LevelId id : *workspace.openLevels) {
        QVariantMap tab{{"level", toQt(id.toString())}};
        if (const auto view = context.canvas.viewOf(id)) {
            tab.insert({{"center", toQt(view->center)}, {"zoom", view->zoom}});
        }
        tabs.append(tab);
    }
    return {{"tabs", tabs},
            {"level", toQt(workspace.level->toString())},
            {"layer", toQt(workspace.layer->toString())},
            {"sheet", toQt(workspace.sheet->toString())},
            {"clip", toQt(workspace.clip->toString())}};
}

template <class T, class IdType>
void chooseIfPresent(Observable<IdType>& current, const Collection<T>& values, const QVariant& id) {
    if (values.contains(storedId<IdType>(id))) {
        current.set(storedId<IdType>(id));
    }
}

void restoreView(EditorContext& context, const QVariantMap& stored) {
    Workspace& workspace = context.workspace;
    const Project& project = workspace.project();
    chooseIfPresent(workspace.level, project.levels, stored["level"]);
    chooseIfPresent(workspace.sheet, project.sheets, stored["sheet"]);
    chooseIfPresent(workspace.clip, project.clips, stored["clip"]);
    const auto layer = storedId<LayerId>(stored["layer"]);
    if (workspace.currentLevel() && findLayer(*workspace.currentLevel(), layer)) {
        workspace.layer.set(layer);
    }

    std::vector<LevelId> open;
    for (const QVariant& entry : stored["tabs"].toList()) {
        const QVariantMap tab = entry.toMap();
        const auto id = storedId<LevelId>(tab["level"]);
        if (project.levels.contains(id)) {
            open.push_back(id);
        }
        if (tab.contains("zoom")) {
            context.canvas.setViewOf(id,
                                     {fromQt(tab["center"].toPointF()), tab["zoom"].toDouble()});
        }
    }
    if (std::ranges::find(open, *workspace.level) != open.end()) {
        workspace.openLevels.set(std::move(open));
    }
}

} // namespace

void installViewMemory(EditorContext& context) {
    FileController* files = &context.files;
    const auto remember = [&context, files] {
        if (!files->path().empty()) {
            context.settings.setValue(viewSettingOf(files->path()), currentView(context));
        }
    };
    QObject::connect(files, &FileController::leaving, files, remember);
    QObject::connect(files, &FileController::saved, files, remember);
    QObject::connect(files, &FileController::opened, files, [&context, files] {
        restoreView(context, context.settings.value(viewSettingOf(files->path())).toMap());
    });
}

} // namespace tilestride::ui
