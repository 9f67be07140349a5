#include "core/edit/ops/prefab_ops.h"
#include "core/model/built_in_prefabs.h"
#include "core/tools/objects/arrange_commands.h"
#include "tests/core/tools/objects/object_builder.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class PrefabOpsTest : public QObject {
    Q_OBJECT

private slots:
    void appliedOverridesReachTheRestAndRevertDropsThem() {
        ObjectBuilder user;
        user.use(tool::block);
        user.click({200, 200});
        const EntityId wide = user.addBlock({0, 0, 48, 16});
        const EntityId tall = user.addBlock({0, 50, 16, 32});
        user.workspace.document.edit(
            "Apply", [&](Project& draft) { applyOverridesToPrefab(draft, user.level().id, wide); });
        QVERIFY(!overridesItsPrefab(user.view(wide).entity()));
        QCOMPARE(user.boxes(), (Boxes{{192, 192, 48, 16}, {0, 0, 48, 16}, {0, 50, 16, 32}}));
        changeSelectedEntities(user.workspace, "Revert", revertToPrefab);
        QCOMPARE(user.view(tall).get(field::size), (Vec2{48, 16}));
    }

    void aPrefabMadeAndDeletedLeavesTheLookAsItWas() {
        ObjectBuilder user;
        const EntityId first = user.addBlock({0, 0, 48, 16});
        const EntityId alike = user.addBlock({0, 30, 48, 16});
        const EntityId other = user.addBlock({0, 60, 10, 16});
        const Components look = user.view(first).components();
        const PrefabId made{0x7000};
        user.workspace.document.edit("Make", [&](Project& draft) {
            makePrefabFrom(draft, user.level().id, {first, alike, other}, made);
        });
        QCOMPARE(instancesOfPrefab(user.level(), made), (std::vector{first, alike}));
        QCOMPARE(user.view(first).prefab()->name, "block 2");
        QCOMPARE(user.view(first).components(), look);
        user.workspace.document.edit("Delete", [&](Project& draft) { removePrefab(draft, made); });
        QVERIFY(!user.view(alike).entity().prefab);
        QCOMPARE(user.view(alike).components(), look);
    }

    void namesAreNeitherBlankNorTaken() {
        Project project = smallProject();
        renamePrefab(project, builtin::coin, " ");
        QCOMPARE(project.prefabs.find(builtin::coin)->name, "coin");
        renamePrefab(project, builtin::coin, "goal");
        QCOMPARE(project.prefabs.find(builtin::coin)->name, "goal 2");
    }
};

TILESTRIDE_TEST(PrefabOpsTest)

} // namespace tilestride::test

#include "prefab_ops_test.moc"
