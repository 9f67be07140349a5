#include "core/base/limits.h"
#include "core/io/native/project_files.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

#include <QScopeGuard>

#ifdef __GLIBC__
#include <pthread.h>
#endif

namespace tilestride::test {

class ThreadStackTest : public QObject {
    Q_OBJECT

private slots:
    void theDeepestLevelsOpenWhereThreadsHaveSmallStacks() {
#ifdef __GLIBC__
        pthread_attr_t usual;
        pthread_attr_t small;
        QVERIFY(pthread_getattr_default_np(&usual) == 0 && pthread_attr_init(&small) == 0);
        const auto restore = qScopeGuard([&] {
            pthread_setattr_default_np(&usual);
            pthread_attr_destroy(&usual);
            pthread_attr_destroy(&small);
        });
        QVERIFY(pthread_attr_setstacksize(&small, std::size_t{128} << 10U) == 0 &&
                pthread_setattr_default_np(&small) == 0);
#endif
        Project project = smallProject();
        Level level = project.levels[0];
        IdSource ids(1);
        for (int depth = 1; depth < limits::nesting; ++depth) {
            level.layers = {makeLayer(ids.next<LayerId>(), "Group", GroupLayer{level.layers})};
            Properties outer;
            outer.set("inner", {ClassValue{"Box", level.properties}});
            level.properties = outer;
        }
        for (int count = 0; count < 8; ++count) {
            level.id = ids.next<LevelId>();
            project.levels.add(level);
        }
        const ScratchFolder folder;
        QVERIFY(saveProject(project, folder.path("deep.stride")));
        const auto opened = loadProject(folder.path("deep.stride"));
        QVERIFY(opened && opened->project.levels.size() == project.levels.size());
        QVERIFY(*opened->project.levels.find(level.id) == level);
    }
};

TILESTRIDE_TEST(ThreadStackTest)

} // namespace tilestride::test

#include "thread_stack_test.moc"
