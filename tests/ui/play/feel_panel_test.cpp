#include "core/edit/ops/setting_ops.h"
#include "core/edit/workspace.h"
#include "core/io/native/project_files.h"
#include "core/play/platformer/settings.h"
#include "tests/support/paths.h"
#include "tests/support/test_suite.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/kit/context/conversions.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QStyle>

namespace tilestride::test {
namespace {

/// An editor with the panel in front.
class FeelDriver : public EditorDriver {
public:
    FeelDriver() {
        trigger("play.feel");
        QApplication::processEvents();
    }

    void click(const QString& name) { QTest::mouseClick(find(name), Qt::LeftButton); }
    void type(const QString& name, const QString& text) {
        click(name);
        press("Ctrl+A");
        QTest::keyClicks(find(name), text);
    }
    void enter(const QString& name, const QString& text) {
        type(name, text);
        press("Return");
    }
    void dragRight(const QString& name) {
        auto* slider = find<QSlider>(name + ".slider");
        const int x = QStyle::sliderPositionFromValue(slider->minimum(), slider->maximum(),
                                                      slider->value(), slider->width() - 12);
        const QPoint handle(x + 6, slider->height() / 2);
        dragThrough(slider, {handle, handle + QPoint(8, 0), handle + QPoint(16, 0)});
    }
    QString shown(const QString& name) { return find<QLineEdit>(name)->text(); }
    PlatformerSettings settings() { return platformerSettings(project(), level()); }
    std::size_t steps() { return workspace().document.history().position(); }
};

} // namespace

class FeelPanelTest : public QObject {
    Q_OBJECT

private slots:
    void everySettingHasARowThatFitsThePanel() {
        FeelDriver editor;
        for (const SettingType& type : settingTypes()) {
            QVERIFY(editor.find("feel." + ui::toQt(type.name) + ".label")->isVisible());
        }
        QCOMPARE(editor.find<QScrollArea>("feel.dials")->horizontalScrollBar()->maximum(), 0);
    }

    void eachDragIsOneStep() {
        FeelDriver editor;
        const PlatformerSettings before = editor.settings();
        const QString shownBefore = editor.shown("feel.walkSpeed");
        editor.dragRight("feel.walkSpeed");
        QVERIFY(editor.settings().walkSpeed > before.walkSpeed);
        QCOMPARE(editor.steps(), 1U);
        editor.dragRight("feel.walkSpeed");
        QCOMPARE(editor.steps(), 2U);

        editor.press("Ctrl+Z");
        editor.press("Ctrl+Z");
        QVERIFY(editor.settings() == before);
        QCOMPARE(editor.shown("feel.walkSpeed"), shownBefore);
    }

    void aLevelOverridesTheProjectUntilReverted() {
        FeelDriver editor;
        editor.enter("feel.gravity", "0.5");
        editor.click("feel.scope.1");
        QCOMPARE(editor.shown("feel.gravity"), "0.5");
        QVERIFY(!editor.find("feel.gravity.revert")->isVisible());
        editor.enter("feel.gravity", "0.25");
        QCOMPARE(editor.settings().gravity, 250);

        editor.click("feel.scope.0");
        QCOMPARE(editor.shown("feel.gravity"), "0.5");
        QCOMPARE(editor.find("feel.gravity.label")->property("role"), "warning");

        editor.click("feel.scope.1");
        editor.click("feel.gravity.revert");
        QVERIFY(editor.level().settings.empty());
        QCOMPARE(editor.settings().gravity, 500);
    }

    void thePresetIsChosenByAButton() {
        FeelDriver editor;
        editor.click("feel.preset.1");
        QCOMPARE(editor.settings().preset, Preset::Modern);
        editor.press("Ctrl+Z");
        QVERIFY(editor.find<QAbstractButton>("feel.preset.0")->isChecked());
    }

    void theJumpIsSetInTiles() {
        FeelDriver editor;
        const QImage arcBefore = editor.find("feel.arc")->grab().toImage();
        editor.enter("feel.jumpHeight", "2.5");
        editor.enter("feel.jumpDistance", "6");
        QCOMPARE(editor.shown("feel.jumpHeight"), "2.5");
        QCOMPARE(editor.shown("feel.jumpDistance"), "6");
        QVERIFY(hasSetting(editor.project().settings, "jumpSpeed"));
        QVERIFY(hasSetting(editor.project().settings, "walkSpeed"));
        QVERIFY(editor.find("feel.arc")->grab().toImage() != arcBefore);
    }

    void whatIsNotAValueChangesNothing() {
        FeelDriver editor;
        const QString before = editor.shown("feel.gravity");
        for (const char* text : {"", "heavy", "0", "-1", "nan", "inf"}) {
            editor.enter("feel.gravity", text);
            editor.enter("feel.jumpHeight", text);
            QCOMPARE(editor.shown("feel.gravity"), before);
        }
        editor.type("feel.gravity", "3");
        editor.press("Escape");
        QCOMPARE(editor.shown("feel.gravity"), before);
        QCOMPARE(editor.steps(), 0U);
    }

    void theGameKeepsTheKeyboard() {
        FeelDriver editor;
        editor.workspace().document.reset(
            loadProject(sourcePath("resources/samples/meadow/meadow.stride"))->project);
        editor.press("F5");
        const QWidget* game = QApplication::focusWidget();
        QVERIFY(game && game != editor.canvas());

        editor.click("feel.scope.1");
        editor.dragRight("feel.jumpHeight");
        editor.click("feel.preset.0");
        editor.click("feel.preset.revert");
        QCOMPARE(editor.steps(), 3U);
        QCOMPARE(QApplication::focusWidget(), game);

        editor.enter("feel.walkSpeed", "3");
        QCOMPARE(QApplication::focusWidget(), game);
    }
};

TILESTRIDE_TEST(FeelPanelTest)

} // namespace tilestride::test

#include "feel_panel_test.moc"
