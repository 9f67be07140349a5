#include "core/base/parallel.h"
#include "core/io/file/read_error.h"
#include "core/io/json/json_cursor.h"
#include "core/io/numbers/grid_words.h"
#include "core/io/numbers/word_text.h"
#include "tests/support/dice.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

/// The fast ways with many cells, against the plain ones.
class BulkWordsTest : public QObject {
    Q_OBJECT

    static Json randomWords(Dice& dice, int count, std::size_t perLine) {
        const std::array<std::uint32_t, 8> choices{0, 0, 7, 10, 999, 1000, 123456, 0xffffffff};
        std::vector<std::uint32_t> words(count);
        std::ranges::generate(words, [&] { return dice.pick(choices); });
        return {Json::Words{std::move(words), perLine}};
    }

    /// What is read, printed again; or the fault.
    static std::string outcomeOf(const std::string& text, bool lazily) {
        const auto json =
            catchReadErrors({}, [&] { return lazily ? parseJsonLazily(text) : parseJson(text); });
        return json ? printJsonLine(*json) : json.error().place + json.error().cause;
    }

private slots:
    void wordsArePrintedAndFoundAgain() {
        Dice dice(1);
        for (const int count : {1, 300, 1024, 140000}) {
            const auto perLine = static_cast<std::size_t>(dice.between(1, 3000));
            const Json plain = randomWords(dice, count, perLine);
            const CellSource words = JsonCursor(plain).words();
            const std::string text = printJson(plain);
            QVERIFY(printJson({Json::LazyWords{words, perLine}}) == text);

            const auto found = plainWordsIn(std::string_view(text).substr(1, text.size() - 3));
            const auto all = words.all();
            QVERIFY(found && found->all() == all);
            for (int index = 0; index < std::min(count, 1500); ++index) {
                std::uint32_t word = 1;
                found->read(index, {&word, 1});
                QCOMPARE(word, all[index]);
            }
        }
    }

    void damagedArraysAreReadAsByTheParser() {
        Dice dice(2);
        for (int round = 0; round < 300; ++round) {
            std::string text = "[[1," + printJson(randomWords(dice, 500, 20)).substr(1) + ",\n[2]]";
            const int nearEnd = static_cast<int>(text.size()) - dice.between(1, 14);
            text[dice.pick(std::array{dice.between(4, nearEnd), dice.between(2044, 2054),
                                      nearEnd})] = dice.pick(std::string_view("09, \n-.]x"));
            // A blank before a comma leaves the array to the parser.
            const std::string expected = outcomeOf(std::string(text).insert(3, " "), false);
            QCOMPARE(outcomeOf(text, false), expected);
            QCOMPARE(outcomeOf(text, true), expected);
        }
    }

    void aLargeAreaIsFilledAsRowByRow() {
        Dice dice(3);
        const Rect area{-45, -7, 333, 210};
        CellGrid expected;
        for (int patch = 0; patch < 5; ++patch) {
            expected.fill(Region(dice.rectIn(area)), patch);
        }
        expected.set({area.right() - 1, area.bottom() - 1}, 9);
        CellGrid filled;
        fillArea(filled, area, wordsOfArea(expected, area));
        QVERIFY(filled == expected);
    }

    void parallelWorkHandsOnItsFirstFault() {
        const auto result = catchReadErrors({}, [] {
            parallelFor(100, [](std::size_t index) {
                if (index >= 40) {
                    throw ReadError({}, std::to_string(index));
                }
            });
            return true;
        });
        QCOMPARE(result.error().cause, "40");
    }
};

TILESTRIDE_TEST(BulkWordsTest)

} // namespace tilestride::test

#include "bulk_words_test.moc"
