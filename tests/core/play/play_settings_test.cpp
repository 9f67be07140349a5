#include "core/play/platformer/settings.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class PlaySettingsTest : public QObject {
    Q_OBJECT

private slots:
    void classicScalesWithTheTiles() {
        const Project project = smallProject();
        const PlatformerSettings settings = platformerSettings(project, project.levels[0]);
        QCOMPARE(settings.preset, Preset::Classic);
        QCOMPARE(settings.walkSpeed, 2000);
        QCOMPARE(settings.gravity, 320);
        QCOMPARE(settings.playerHeight, 28'000);
        QCOMPARE(settings.cameraWidth, 20'000);
        QCOMPARE(settings.acceleration, 0);
    }

    void theLevelOverridesTheProjectUnlessItsValueIsBad() {
        Project project = smallProject();
        project.settings.set("walkSpeed", {3.0});
        project.settings.set("gravity", {std::int64_t{1}});
        Level level = project.levels[0];
        level.settings.set("WALKSPEED", {std::string("4.5")});
        level.settings.set("gravity", {-1.0});
        level.settings.set("jumpSpeed", {1e300});
        level.settings.set("fallOut", {std::string("Wrap")});
        const PlatformerSettings settings = platformerSettings(project, level);
        QCOMPARE(settings.walkSpeed, 4500);
        QCOMPARE(settings.gravity, 1000);
        QCOMPARE(settings.jumpSpeed, 16'384'000);
        QCOMPARE(settings.fallOut, FallOut::Wrap);

        level.settings = resolvedSettings(project, level);
        level.cellSize = {7, 7};
        QCOMPARE(level.settings.size(), settingTypes().size());
        QCOMPARE(platformerSettings({}, level), settings);
    }

    void aProblemSaysWhatIsAllowed() {
        QCOMPARE(settingProblem(*findSettingType("fallout"), {std::string("bounce")}),
                 "fallOut must be respawn or wrap");
        QCOMPARE(settingProblem(*findSettingType("gravity"), {0.0}),
                 "gravity must be a number above 0");
        QVERIFY(!settingProblem(*findSettingType("gravity"), {0.5}));
    }
};

TILESTRIDE_TEST(PlaySettingsTest)

} // namespace tilestride::test

#include "play_settings_test.moc"
