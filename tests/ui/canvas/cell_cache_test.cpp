#include "core/edit/document.h"
#include "core/scene/level_scene.h"
#include "tests/core/edit/random_edits/random_edit.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"
#include "ui/canvas/render/cells/cell_cache.h"
#include "ui/canvas/render/image_cache.h"
#include "ui/canvas/render/scene_painter.h"
#include "ui/kit/context/conversions.h"

#include <QPainter>

#include <array>

namespace tilestride::test {

class CellCacheTest : public QObject {
    Q_OBJECT

    static constexpr const char* atlasPath = "/art/atlas.png";
    static constexpr qsizetype plenty = qsizetype{64} << 20;

    struct Look {
        double zoom = 1;
        Point corner;
        Time time{};
        double pixelRatio = 1;
    };

    ui::ImageCache m_images;

    QImage draw(const Project& project, const Look& look, ui::CellCache* cells) {
        QImage image(300, 200, QImage::Format_RGB32);
        image.setDevicePixelRatio(look.pixelRatio);
        image.fill(Qt::darkGray);
        QPainter painter(&image);
        painter.translate(-ui::toQt(toVec2(look.corner)) / look.pixelRatio);
        painter.scale(look.zoom, look.zoom);
        const RectF area =
            ui::fromQt(painter.deviceTransform().inverted().mapRect(QRectF(image.rect())));
        const auto list =
            drawLevel(project, project.levels[0], {.time = look.time, .withObjects = false});
        ui::paintScene(painter, list, m_images,
                       {.area = area, .camera = area.origin(), .cells = cells});
        painter.end();
        return image;
    }

    /// Blending layers with each other first rounds differently from blending each in turn.
    static bool alike(const QImage& a, const QImage& b) {
        return std::ranges::equal(std::span(a.constBits(), a.sizeInBytes()),
                                  std::span(b.constBits(), b.sizeInBytes()),
                                  [](int one, int other) { return std::abs(one - other) <= 4; });
    }

    static void scatterTiles(Project& project, Dice& dice) {
        for (Layer& layer : project.levels.editAt(0).layers) {
            if (auto* cells = layer.as<TileLayer>()) {
                Region(dice.rectIn({0, 0, 40, 20})).forEachCell([&](Point cell) {
                    const Flips flips{dice.oneIn(4), dice.oneIn(4), dice.oneIn(4)};
                    cells->tiles.set(cell, {{smallSheet, dice.pointIn({0, 0, 8, 3})}, flips});
                });
            }
        }
    }

    /// Its first tile is animated.
    static Project projectOn(Orientation orientation, Point drawOffset = {}) {
        Project project = smallProject(atlasPath);
        project.levels.editAt(0).lattice = {.orientation = orientation, .hexSide = 8};
        const ClipId clip{77};
        project.clips.add({.id = clip,
                           .frames = {Frame::ofTile(smallTile(1).tile, 100),
                                      Frame::ofTile(smallTile(2).tile, 100)}});
        project.sheets.edit(smallSheet)->tiles[{0, 0}].clip = clip;
        project.sheets.edit(smallSheet)->drawOffset = drawOffset;
        return project;
    }

    static Project filledWith(const Cell& tile) {
        Project project = projectOn(Orientation::Orthogonal);
        TileLayer layer;
        layer.tiles.fill(Region(Rect{}.grown(300)), tile);
        project.levels.editAt(0).layers = {makeLayer({1}, "All", layer)};
        return project;
    }

private slots:
    void init() {
        Dice dice(1);
        QImage atlas(128, 128, QImage::Format_ARGB32_Premultiplied);
        Region(Rect{0, 0, 128, 128}).forEachCell([&](Point at) {
            const int alpha = at.y < 16 ? 255 : dice.between(0, 3) * 85;
            atlas.setPixelColor(at.x, at.y, {dice.between(0, 255), at.x * 2, at.y * 2, alpha});
        });
        m_images.replace(atlasPath, atlas);
    }

    void cachedDrawingEqualsDirectDrawingAfterRandomEdits() {
        constexpr std::array zooms{1.0, 2.0, 1.0 / 3, 1.0, 4.0, 0.25, 1.5, 1.0 / 16};
        int compared = 0;
        for (int seed = 0; seed < 16; ++seed) {
            Dice dice(seed);
            Document document(projectOn(static_cast<Orientation>(seed < 8 ? 0 : seed % 4),
                                        seed % 5 == 4 ? Point{5, -20} : Point{}),
                              IdSource(seed));
            ui::CellCache cells(plenty);
            Look look{.zoom = zooms.at(seed % zooms.size()), .pixelRatio = seed == 3 ? 2.0 : 1};
            for (int round = 0; round < 40; ++round) {
                const auto& chosen = dice.pick(randomEdits());
                document.edit(chosen.first, [&](Project& draft) {
                    dice.oneIn(2) ? chosen.second({draft, dice, document.ids()})
                                  : scatterTiles(draft, dice);
                });
                if (dice.oneIn(4)) {
                    document.undo();
                }
                look.corner = dice.pointIn({-100, -60, 250, 150});
                look.time += std::chrono::milliseconds(dice.between(0, 80));
                const QByteArray where = QString("seed %1, round %2").arg(seed).arg(round).toUtf8();
                const Project& project = document.project();
                const QImage cached = draw(project, look, &cells);
                ui::CellCache none(0);
                QVERIFY2(cached == draw(project, look, &none), where);
                // At other zooms it averages and rounds, where QPainter picks a pixel. The cross on
                // a missing picture strays by a pixel where QPainter clips it.
                const bool hasArt = std::ranges::all_of(project.sheets, [](const Tilesheet& sheet) {
                    return sheet.image.path == atlasPath;
                });
                if (hasArt && look.zoom == std::floor(look.zoom) &&
                    project.levels[0].lattice.orientation != Orientation::Hexagonal) {
                    QVERIFY2(alike(cached, draw(project, look, nullptr)), where);
                    ++compared;
                }
            }
        }
        QCOMPARE_GT(compared, 100);
    }

    void leavesNoSeamsAtAnyZoom() {
        QImage green(128, 128, QImage::Format_ARGB32_Premultiplied);
        green.fill(Qt::green);
        m_images.replace(atlasPath, green);
        for (const double zoom : {1.0 / 20, 1.0 / 7, 1.0 / 3, 0.77, 1.3, 2.9, 24.0}) {
            for (const double ratio : {1.0, 1.25, 2.0}) {
                ui::CellCache cells(plenty);
                const QImage drawn =
                    draw(filledWith(smallTile(3)), {zoom, {-131, -77}, {}, ratio}, &cells);
                QImage expected = drawn;
                expected.fill(Qt::green);
                QVERIFY2(alike(drawn, expected),
                         qPrintable(QString("%1 x %2").arg(zoom).arg(ratio)));
            }
        }
    }

    void keepsUnderItsCap() {
        const Project project = filledWith(smallTile(3));
        constexpr qsizetype cap = 150'000;
        ui::CellCache cells(cap);
        QCOMPARE(draw(project, {}, &cells), draw(project, {}, nullptr));
        QVERIFY(cells.bytes() > 0 && cells.bytes() <= cap);
    }
};

TILESTRIDE_TEST(CellCacheTest)

} // namespace tilestride::test

#include "cell_cache_test.moc"
