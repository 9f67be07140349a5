#include "core/model/property_list.h"
#include "tests/support/dice.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class PropertyListTest : public QObject {
    Q_OBJECT

private slots:
    void givesWhatSettingEachInTurnDoes() {
        Dice dice(3);
        std::vector<Property> list;
        Properties expected;
        for (std::int64_t number = 0; number < 200; ++number) {
            list.push_back({std::to_string(dice.between(0, 90)), {number}});
            expected.set(list.back().name, {number});
        }
        const auto middle = list.begin() + 100;
        QVERIFY(propertiesFrom(list) == expected);
        Properties inTwoSteps = propertiesFrom({list.begin(), middle});
        setEach(inTwoSteps, {middle, list.end()});
        QVERIFY(inTwoSteps == expected);
        QVERIFY(propertiesFrom({list.begin(), middle})
                    .overriddenBy(propertiesFrom({middle, list.end()})) == expected);
    }
};

TILESTRIDE_TEST(PropertyListTest)

} // namespace tilestride::test

#include "property_list_test.moc"
