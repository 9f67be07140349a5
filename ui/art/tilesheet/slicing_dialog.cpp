#include "ui/art/tilesheet/slicing_dialog.h"

#include "core/base/limits.h"
#include "ui/art/tilesheet/atlas_painter.h"
#include "ui/canvas/pan_zoom.h"
#include "ui/canvas/render/image_cache.h"
#include "ui/canvas/viewport.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/dialog_buttons.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/context/panel_parts.h"
#include "ui/kit/theme/editor_colors.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace tilestride::ui {

class SlicingPreview : public QWidget {
public:
    SlicingPreview(ImageCache& images, ImageRef image)
        : m_images(images), m_image(std::move(image)) {
        setObjectName("slicing.preview");
        setAccessibleName(SlicingDialog::tr("Preview of the tiles"));
        setFocusPolicy(Qt::StrongFocus);
        setMinimumSize(240, 200);
        new PanZoom(this, m_viewport);
        connect(&m_viewport, &Viewport::changed, this, [this] { update(); });
        m_viewport.fit(toRectF(Rect::at({}, m_image.size)));
    }

    void setCut(const Slicing& slicing, std::optional<Color> colorKey) {
        m_image.colorKey = colorKey;
        m_slicing = slicing;
        update();
    }

    QSize sizeHint() const override { return {560, 440}; }

    /// The colour of a pixel that was clicked.
    Signal<Color> picked;

protected:
    void mousePressEvent(QMouseEvent* event) override {
        const QImage plain = m_images.image({m_image.path});
        const QPoint pixel = toQt(Grid{{1, 1}}.cellAt(m_viewport.toPlane(event->position())));
        if (event->button() == Qt::LeftButton && plain.valid(pixel) &&
            plain.pixelColor(pixel).alpha() == 255) {
            picked.notify(fromQt(plain.pixelColor(pixel)));
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const EditorColors colors = editorColors(palette());
        painter.fillRect(rect(), colors.canvas);
        paintAtlasImage(painter, m_images.image(m_image), m_image.size, m_viewport, colors);
        paintSlicing(painter, m_slicing, m_image.size, m_viewport, colors);
    }

private:
    ImageCache& m_images;
    ImageRef m_image;
    Slicing m_slicing;
    Viewport m_viewport;
};

SlicingDialog::SlicingDialog(ImageCache& images, const ImageRef& image, const Slicing& initial,
                             QWidget* parent)
    : QDialog(parent),
      m_imageSize(image.size),
      m_preview(new SlicingPreview(images, image)),
      m_width(makeField("slicing.width", 1, initial.tileSize.width)),
      m_height(makeField("slicing.height", 1, initial.tileSize.height)),
      m_margin(makeField("slicing.margin", 0, initial.margin)),
      m_spacing(makeField("slicing.spacing", 0, initial.spacing)),
      m_keyed(new QCheckBox(tr("&Transparent"))),
      m_key(new QLineEdit),
      m_count(new QLabel) {
    setObjectName("slicing");
    m_count->setObjectName("slicing.count");
    m_margin->setToolTip(tr("Pixels between the image's edge and the first tile"));
    m_spacing->setToolTip(tr("Pixels between one tile and the next"));

    auto* form = new QFormLayout;
    form->addRow(tr("Tile &width"), m_width);
    form->addRow(tr("Tile &height"), m_height);
    form->addRow(tr("&Margin"), m_margin);
    form->addRow(tr("&Spacing"), m_spacing);
    form->addRow(m_keyed, m_key);
    setUpColorKey(image.colorKey);

    auto* buttons = makeDialogButtons(*this);
    m_accept = buttons->button(QDialogButtonBox::Ok);

    auto* side = new QVBoxLayout;
    side->addLayout(form);
    side->addSpacing(8);
    side->addWidget(m_count);
    side->addWidget(makeHint(tr("The image is %1 × %2 pixels. Ctrl+wheel zooms the preview.")
                                 .arg(image.size.width)
                                 .arg(image.size.height)));
    side->addStretch();
    side->addWidget(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(m_preview, 1);
    layout->addLayout(side);

    showSlicing();
    m_accept->setDefault(true);
    m_width->setFocus();
    m_width->selectAll();
}

Slicing SlicingDialog::slicing() const {
    return {{m_width->value(), m_height->value()}, m_margin->value(), m_spacing->value()};
}

std::optional<Color> SlicingDialog::colorKey() const {
    return m_keyed->isChecked() ? Color::parse(m_key->text().toStdString()) : std::nullopt;
}

void SlicingDialog::setUpColorKey(std::optional<Color> initial) {
    constexpr Color usualKey{255, 0, 255};
    m_keyed->setObjectName("slicing.keyed");
    m_keyed->setChecked(initial.has_value());
    m_keyed->setToolTip(tr("Hides the pixels of one colour. Click the image to pick it."));
    m_key->setObjectName("slicing.key");
    m_key->setAccessibleName(tr("Transparent colour"));
    m_key->setToolTip(tr("Type #rrggbb, or click the image"));
    m_key->setText(toQt(initial.value_or(usualKey).toString()));
    connect(m_keyed, &QCheckBox::toggled, this, &SlicingDialog::showSlicing);
    connect(m_key, &QLineEdit::textChanged, this, &SlicingDialog::showSlicing);
    listen(m_preview->picked, this, [this](Color color) {
        if (m_keyed->isChecked()) {
            m_key->setText(toQt(color.toString()));
        }
    });
}

QSpinBox* SlicingDialog::makeField(const QString& id, int least, int value) {
    auto* field = new QSpinBox;
    field->setObjectName(id);
    field->setRange(least, limits::tileSide);
    field->setSuffix(tr(" px"));
    field->setValue(value);
    connect(field, &QSpinBox::valueChanged, this, &SlicingDialog::showSlicing);
    return field;
}

void SlicingDialog::showSlicing() {
    const Size grid = slicing().gridIn(m_imageSize);
    const int count = grid.width * grid.height;
    const QString total = count == 1 ? tr("1 tile") : tr("%1 tiles").arg(count);
    m_count->setText(grid.empty() ? tr("No whole tile fits")
                                  : tr("%1 × %2 = %3").arg(grid.width).arg(grid.height).arg(total));
    const bool keyed = m_keyed->isChecked();
    if (keyed && !colorKey()) {
        m_count->setText(tr("Type the colour as #rrggbb"));
    }
    m_accept->setEnabled(!grid.empty() && keyed == colorKey().has_value());
    m_key->setEnabled(keyed);
    m_preview->setCursor(keyed ? Qt::CrossCursor : Qt::ArrowCursor);
    m_preview->setCut(slicing(), colorKey());
}

} // namespace tilestride::ui
