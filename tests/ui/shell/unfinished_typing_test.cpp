#include "core/io/native/project_files.h"
#include "core/model/entity_view.h"
#include "tests/support/saving.h"
#include "tests/support/test_suite.h"
#include "tests/ui/support/editor_driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>

namespace tilestride::test {

/// What is still in a field counts as part of the project.
class UnfinishedTypingTest : public QObject {
    Q_OBJECT

    struct Typist : EditorDriver {
        Typist() { QVERIFY(saveOver(project(), file) && context().files.open(file)); }

        static void type(const char* text) { QTest::keyClicks(QApplication::focusWidget(), text); }
        Project savedProject() {
            press("Ctrl+S");
            return loadProject(file).value().project;
        }

        std::filesystem::path file = folder().path("typed.stride");
    };

private slots:
    void aValueInTheInspectorIsSaved() {
        Typist editor;
        editor.trigger("level.properties");
        editor.press("Alt+Shift+P");
        Typist::type("lives");
        editor.press("Return");
        Typist::type("555");
        const Project saved = editor.savedProject();
        QCOMPARE(*saved.levels[0].properties.get<std::int64_t>("lives"), 555);
        QVERIFY(!editor.window().isWindowModified());
        QVERIFY(editor.find("inspector.tree")->hasFocus());
    }

    void aTextObjectIsSaved() {
        Typist editor;
        editor.trigger("object.draw.text");
        editor.clickCell({3, 3});
        Typist::type("East");
        const Project saved = editor.savedProject();
        const Entity* entity =
            findEntity(saved.levels[0], editor.workspace().selectedEntities->at(0));
        QCOMPARE(EntityView(saved, *entity).get(field::text), "East");
        QVERIFY(editor.canvas()->hasFocus());
    }

    void closingAsksAboutALayersNewName() {
        Typist editor;
        editor.trigger("layer.rename");
        Typist::type("Rock");
        whenDialogOpens([](QWidget* dialog) {
            QTest::mouseClick(qobject_cast<QMessageBox*>(dialog)->button(QMessageBox::Save),
                              Qt::LeftButton);
        });
        editor.press("Ctrl+Q");
        QCOMPARE(loadProject(editor.file).value().project.levels[0].layers[0].name, "Rock");
    }
};

TILESTRIDE_TEST(UnfinishedTypingTest)

} // namespace tilestride::test

#include "unfinished_typing_test.moc"
