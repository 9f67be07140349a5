#include "ui/art/tilesheet/atlas_scroller.h"

#include "ui/art/tilesheet/atlas_view.h"

#include <QGridLayout>
#include <QScrollBar>

namespace tilestride::ui {
namespace {

QScrollBar* makeAtlasScrollBar(AtlasView* view, Qt::Orientation orientation) {
    const bool across = orientation == Qt::Horizontal;
    double Vec2::* const axis = across ? &Vec2::x : &Vec2::y;
    auto* bar = new QScrollBar(orientation);
    bar->setObjectName(across ? "atlas.scrollX" : "atlas.scrollY");
    bar->setSingleStep(20);
    bar->hide();
    Viewport& viewport = view->viewport();
    QObject::connect(&viewport, &Viewport::changed, bar, [view, bar, across, axis] {
        const RectF range = view->centerRange();
        const double zoom = view->viewport().zoom();
        const QSignalBlocker quiet(bar);
        bar->setRange(0, qRound(range.size().*axis * zoom));
        bar->setPageStep(across ? view->width() : view->height());
        bar->setValue(qRound((view->viewport().center() - range.origin()).*axis * zoom));
        bar->setVisible(bar->maximum() > 0);
    });
    QObject::connect(bar, &QScrollBar::valueChanged, view, [view, &viewport, axis](int value) {
        Vec2 center = viewport.center();
        center.*axis = view->centerRange().origin().*axis + value / viewport.zoom();
        viewport.centerOn(center);
    });
    return bar;
}

} // namespace

QWidget* withScrollBars(AtlasView* view) {
    QScrollBar* down = makeAtlasScrollBar(view, Qt::Vertical);
    // The zoom follows the view's width, so a bar that took room when shown could flicker.
    QSizePolicy policy = down->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    down->setSizePolicy(policy);

    auto* frame = new QWidget;
    auto* layout = new QGridLayout(frame);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(view, 0, 0);
    layout->addWidget(down, 0, 1);
    layout->addWidget(makeAtlasScrollBar(view, Qt::Horizontal), 1, 0);
    return frame;
}

} // namespace tilestride::ui
