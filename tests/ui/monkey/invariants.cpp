#include "tests/ui/monkey/invariants.h"

#include "core/io/native/project_files.h"
#include "tests/support/saving.h"
#include "ui/project/files/file_controller.h"

#include <QTest>

namespace tilestride::test {
namespace {

QByteArray whatDiffers(const Project& one, const Project& other) {
    const ChangeSet changes = compare(one, other);
    QString text = QString("These differ: %1%2 sheets, %3 clips, %4 prefabs")
                       .arg(changes.info ? "the project's own fields, " : "")
                       .arg(changes.sheets.size())
                       .arg(changes.clips.size())
                       .arg(changes.prefabs.size());
    for (const LevelChange& level : changes.levels) {
        text += QString("; in a level, %1%2%3 chunks, %4 entities")
                    .arg(level.info ? "its own fields, " : "", level.layers ? "layers, " : "")
                    .arg(level.cells.size())
                    .arg(level.entities.size());
    }
    return text.toUtf8();
}

/// Without what saving and exporting write into every version.
Project withoutAmendments(Project project) {
    project.name.clear();
    project.exports.clear();
    project.exportOnSave = false;
    return project;
}

} // namespace

Invariants::Invariants(ui::EditorContext& context, const Playpen& playpen)
    : m_context(context), m_playpen(playpen) {
    m_connection = context.workspace.document.changed.connect([this](const ChangeSet& changes) {
        if (changes.replaced) {
            m_opened = savedAndReopened(m_context.workspace.project());
        }
    });
}

void Invariants::checkWorkspace() const {
    const Workspace& workspace = m_context.workspace;
    QVERIFY(!*workspace.level || workspace.currentLevel());
    QVERIFY(!*workspace.layer || workspace.currentLayer());
    QVERIFY(!*workspace.sheet || workspace.currentSheet());
    QVERIFY(!*workspace.clip || workspace.currentClip());
    QVERIFY(!*workspace.prefab || workspace.project().prefabs.find(*workspace.prefab));
    for (const auto* file : {&m_context.files.path(), &m_context.files.importedPath()}) {
        QVERIFY2(file->empty() || m_playpen.holds(*file), file->c_str());
    }
    for (const ExportTarget& target : workspace.project().exports) {
        QVERIFY2(m_playpen.holds(target.path), target.path.c_str());
    }
}

void Invariants::checkHistory() {
    Document& document = m_context.workspace.document;
    QVERIFY2(!document.inTransaction(), "An edit was left unfinished");
    const Project latest = document.project();
    const std::size_t position = document.history().position();

    document.moveInHistory(0);
    const Project undone = withoutAmendments(document.project());
    const Project opened = withoutAmendments(m_opened);
    QVERIFY2(undone == opened, whatDiffers(undone, opened).constData());

    document.moveInHistory(position);
    QVERIFY2(document.project() == latest, whatDiffers(document.project(), latest).constData());
}

void Invariants::checkSaving() {
    const Project& project = m_context.workspace.project();
    const Project reopened = savedAndReopened(project);
    QVERIFY2(reopened == project, whatDiffers(reopened, project).constData());
}

Project Invariants::savedAndReopened(const Project& project) {
    const std::filesystem::path file = m_playpen.path("check/check.stride");
    std::filesystem::remove_all(file.parent_path());
    std::filesystem::create_directory(file.parent_path());
    const auto reopened = saveOver(project, file).and_then([&] { return loadProject(file); });
    for (const Error& error : reopened ? reopened->warnings : Warnings{reopened.error()}) {
        QTest::qFail(error.message().c_str(), __FILE__, __LINE__);
    }
    return reopened ? reopened->project : project;
}

} // namespace tilestride::test
