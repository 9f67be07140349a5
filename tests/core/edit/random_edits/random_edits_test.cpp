#include "core/edit/document.h"
#include "tests/core/edit/random_edits/fingerprint.h"
#include "tests/core/edit/random_edits/random_edit.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class RandomEditsTest : public QObject {
    Q_OBJECT

    struct Version {
        Project project;
        /// Taken when the version was new.
        std::uint64_t print = fingerprint(project);
    };

    /// Makes one step, in one of the ways that the editor does. `edit` is called just once.
    static void editSomehow(Document& document, Dice& dice, const std::string& name,
                            const Edit& edit) {
        if (dice.oneIn(2)) {
            document.edit(name, edit);
            return;
        }
        Transaction transaction = document.begin(name);
        dice.oneIn(2) ? transaction.apply(edit) : transaction.replace(edit);
        if (!dice.oneIn(5)) {
            transaction.commit();
        }
    }

    static void editUndoAndRedo(int seed, std::set<std::string>& effective) {
        Dice dice(seed);
        Document document(smallProject(), IdSource(seed));
        std::vector<Version> versions{{document.project()}};
        int notices = 0;
        const Connection listening = document.changed.connect([&](const ChangeSet&) { ++notices; });

        for (int round = 0; round < 100; ++round) {
            const auto& chosen = dice.pick(randomEdits());
            const std::string& name = chosen.first;
            const QByteArray where =
                QString("seed %1, round %2: %3").arg(seed).arg(round).arg(name.c_str()).toUtf8();
            bool draftDiffered = false;
            notices = 0;
            editSomehow(document, dice, name, [&](Project& draft) {
                chosen.second({draft, dice, document.ids()});
                draftDiffered = fingerprint(draft) != versions.back().print;
            });
            Version now{document.project()};
            const bool changed = now.print != versions.back().print;
            QVERIFY2((notices > 0) == draftDiffered, where);
            QVERIFY2(compare(versions.back().project, now.project).empty() != changed, where);
            if (changed) {
                versions.push_back(std::move(now));
                effective.insert(name);
            }
            QVERIFY2(document.history().stepCount() == versions.size() - 1, where);
        }

        const auto isAt = [&](const Version& version) {
            return std::exchange(notices, 0) == 1 && document.project() == version.project &&
                   fingerprint(document.project()) == version.print;
        };
        notices = 0;
        for (std::size_t step = versions.size() - 1; step > 0; --step) {
            document.undo();
            QVERIFY2(isAt(versions[step - 1]), document.history().label(step - 1).c_str());
        }
        QVERIFY(!document.canUndo() && !document.isModified());
        for (std::size_t step = 1; step < versions.size(); ++step) {
            document.redo();
            QVERIFY2(isAt(versions[step]), document.history().label(step - 1).c_str());
        }
        QVERIFY(!document.canRedo());
    }

private slots:
    void undoAndRedoGiveBackEveryVersion() {
        std::set<std::string> effective;
        // Further seeds only until every kind of edit has had its turn.
        for (int seed = 1; seed <= (effective.size() < randomEdits().size() ? 100 : 12); ++seed) {
            editUndoAndRedo(seed, effective);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
        }
        for (const auto& [name, edit] : randomEdits()) {
            QVERIFY2(effective.contains(name), (name + " never changed anything").c_str());
        }
    }

    void theFingerprintNoticesAWriteThatReachesAnOldVersion() {
        Project project = smallProject();
        Prefab& keptTooLong = project.prefabs.editAt(0);
        const Version old{project};
        keptTooLong.name = "changed in both";
        QCOMPARE(old.project, project);
        QVERIFY(fingerprint(old.project) != old.print);
    }
};

TILESTRIDE_TEST(RandomEditsTest)

} // namespace tilestride::test

#include "random_edits_test.moc"
