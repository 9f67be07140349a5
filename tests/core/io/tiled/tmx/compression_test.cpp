#include "core/io/codecs/base64.h"
#include "core/io/codecs/compression.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class CompressionTest : public QObject {
    Q_OBJECT

private slots:
    void base64AgreesWithQt() {
        std::string bytes;
        for (int length = 0; length < 70; ++length) {
            const std::string text = QByteArray::fromStdString(bytes).toBase64().toStdString();
            QCOMPARE(toBase64(bytes), text);
            QCOMPARE(fromBase64("\r\n  " + text + "\n").value(), bytes);
            bytes += static_cast<char>(length * 37);
        }
        QVERIFY(!fromBase64("AA!A"));
    }

    void dataMustUnpackToExactlyItsSize() {
        const std::string bytes(3'000'000, 'x');
        for (const auto method : {Compression::Zlib, Compression::Gzip, Compression::Zstd}) {
            const std::string packed = compress(bytes, method);
            const auto refusal = [&](std::string_view data, std::size_t size) {
                const auto result = decompress(data, method, size);
                return QString::fromStdString(result ? "" : result.error().cause);
            };
            QVERIFY(decompress(packed, method, bytes.size()).value() == bytes);
            QVERIFY(refusal(packed, 16).contains("more than the 16 bytes"));
            QVERIFY(refusal(packed, 1'000'000'000).contains("unpacks to 3000000 bytes"));
            QVERIFY(refusal(packed, 4'000'000'000).contains("limit"));
            QVERIFY(!refusal(packed.substr(0, packed.size() / 2), bytes.size()).isEmpty());
        }
    }
};

TILESTRIDE_TEST(CompressionTest)

} // namespace tilestride::test

#include "compression_test.moc"
