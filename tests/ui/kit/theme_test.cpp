#include "tests/support/test_suite.h"
#include "ui/kit/theme/editor_colors.h"
#include "ui/kit/theme/icons.h"
#include "ui/kit/theme/theme.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QScrollBar>
#include <QTest>

#include <algorithm>
#include <cmath>

using namespace tilestride::ui;

namespace {

// The WCAG level for text of ordinary size.
constexpr double readableContrast = 4.5;

double luminance(const QColor& color) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
           0.0722 * linear(color.blueF());
}

double contrast(const QColor& first, const QColor& second) {
    const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// The colour of the most opaque pixel, or an invalid colour when next to nothing was drawn.
QColor inkOf(const QPixmap& pixmap) {
    const QImage image = pixmap.toImage();
    QColor ink = Qt::transparent;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixelColor(x, y).alpha() > ink.alpha()) {
                ink = image.pixelColor(x, y);
            }
        }
    }
    return ink.alpha() > 128 ? ink : QColor();
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { applyTheme(Theme::Dark); }

    void everyIconFollowsTheTheme() {
        QStringList files = QDir(":/icons").entryList({"*.svg"});
        QVERIFY(files.removeOne("tilestride.svg"));
        QVERIFY(!files.isEmpty());
        QList<QIcon> icons;
        for (const QString& file : files) {
            icons.append(themedIcon(QFileInfo(file).baseName()));
        }

        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            applyTheme(theme);
            const QColor window = QApplication::palette().window().color();
            for (const QIcon& icon : icons) {
                const QColor ink = inkOf(icon.pixmap(24));
                QVERIFY2(ink.isValid(), qPrintable(icon.name()));
                QVERIFY2(contrast(ink, window) >= readableContrast, qPrintable(icon.name()));
            }
        }
    }

    void iconStatesLookDifferent() {
        const QIcon icon = themedIcon("solid");
        const QColor normal = inkOf(icon.pixmap(16));
        QVERIFY(inkOf(icon.pixmap(16, QIcon::Disabled)) != normal);
        QVERIFY(inkOf(icon.pixmap(16, QIcon::Selected)) != normal);
        QVERIFY(inkOf(icon.pixmap(16, QIcon::Normal, QIcon::On)) != normal);
    }

    void iconsUseEveryDevicePixel() {
        QCOMPARE(themedIcon("save").pixmap(QSize(16, 16), 2.0).size(), QSize(32, 32));
    }

    void unknownIconIsNull() { QVERIFY(themedIcon("no-such-icon").isNull()); }

    void logoRenders() { QVERIFY(inkOf(applicationIcon().pixmap(32)).isValid()); }

    void textIsReadable() {
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            applyTheme(theme);
            const QPalette palette = QApplication::palette();
            const EditorColors colors = editorColors(palette);
            QList<std::pair<QBrush, QBrush>> pairs = {
                {palette.buttonText(), palette.button()},
                {palette.highlightedText(), palette.highlight()},
                {palette.toolTipText(), palette.toolTipBase()},
            };
            for (const QColor& text : {palette.windowText().color(), palette.text().color(),
                                       palette.link().color(), palette.placeholderText().color(),
                                       colors.dimText, colors.good, colors.warning, colors.error}) {
                pairs.append({text, palette.window()});
                pairs.append({text, palette.base()});
            }
            for (const auto& [text, background] : pairs) {
                QVERIFY2(contrast(text.color(), background.color()) >= readableContrast,
                         qPrintable(text.color().name() + " on " + background.color().name()));
            }
        }
    }

    void labelFollowsItsRoleAndTheTheme() {
        applyTheme(Theme::Dark);
        QLabel label("Text");
        const auto color = [&] { return label.palette().windowText().color(); };
        label.setProperty("role", "hint");
        label.ensurePolished();
        QCOMPARE(color(), editorColors(QApplication::palette()).dimText);

        label.setProperty("role", "error");
        applyTheme(Theme::Light);
        QCOMPARE(color(), editorColors(QApplication::palette()).error);

        label.setProperty("role", "title");
        QCOMPARE(color(), QApplication::palette().windowText().color());
        QVERIFY(label.fontMetrics().height() > QFontMetrics(QApplication::font()).height());

        label.setProperty("role", QVariant());
        QCOMPARE(label.font(), QApplication::font());
    }

    void scrollBarPagesWhereTheArrowsWouldBe() {
        applyTheme(Theme::Dark);
        QScrollBar bar(Qt::Vertical);
        bar.setRange(0, 1000);
        bar.setPageStep(100);
        bar.resize(12, 200);
        QTest::mouseClick(&bar, Qt::LeftButton, {}, {6, 197});
        QCOMPARE(bar.value(), 100);
    }
};

TILESTRIDE_TEST(ThemeTest)
#include "theme_test.moc"
