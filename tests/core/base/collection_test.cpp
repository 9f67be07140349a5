#include "core/base/collection.h"
#include "core/model/clip.h"
#include "tests/support/dice.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class CollectionTest : public QObject {
    Q_OBJECT

private slots:
    void findsEveryIdAfterAnyChange() {
        Dice dice(1);
        Collection<Clip> clips;
        const auto anyIndex = [&] { return dice.between(0, static_cast<int>(clips.size()) - 1); };
        for (std::uint64_t id = 1; id < 400; ++id) {
            const Collection<Clip> before = clips;
            const int change = clips.empty() ? 0 : dice.between(0, 5);
            ClipId gone;
            if (change < 3) {
                clips.add({ClipId{id}});
            } else if (change == 3) {
                clips.insert(anyIndex(), {ClipId{id}});
            } else if (change == 4) {
                const int from = anyIndex();
                clips.move(from, anyIndex());
            } else {
                clips.remove(gone = clips[anyIndex()].id);
            }
            QVERIFY(!clips.contains(gone));
            QVERIFY(!before.contains(ClipId{id}));
            for (const auto& each :
                 {before, clips, Collection<Clip>::fromEntries(clips.entries())}) {
                for (std::size_t index = 0; index < each.size(); ++index) {
                    QVERIFY(each.indexOf(each[index].id) == index);
                }
            }
        }
        QVERIFY(clips.size() > 100);
    }
};

TILESTRIDE_TEST(CollectionTest)

} // namespace tilestride::test

#include "collection_test.moc"
