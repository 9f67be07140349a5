#include "ui/play/controls/chord_dialog.h"

#include "ui/kit/context/panel_parts.h"
#include "ui/play/controls/control_text.h"
#include "ui/play/controls/device_input.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

#include <algorithm>

namespace tilestride::ui {

ChordDialog::ChordDialog(const QString& actionTitle, QWidget* parent)
    : QDialog(parent),
      m_target(new QLabel),
      m_devices(std::make_unique<DeviceInput>(m_target, m_input)) {
    setObjectName("chordDialog");
    setWindowTitle(actionTitle);
    m_devices->takeAllKeys();
    m_target->setObjectName("chordTarget");
    m_target->setAccessibleName(tr("Press the buttons for %1").arg(actionTitle));
    m_target->setAlignment(Qt::AlignCenter);
    m_target->setWordWrap(true);
    m_target->setFocusPolicy(Qt::StrongFocus);
    m_target->setBackgroundRole(QPalette::Base);
    m_target->setAutoFillBackground(true);
    m_target->setMinimumSize(360, 90);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setFocusPolicy(Qt::NoFocus);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_target, 1);
    layout->addWidget(makeHint(tr("Hold several together for a chord. For a mouse button, click "
                                  "in the box. Escape counts as a key here.")));
    layout->addWidget(buttons);
    m_target->setFocus();
    readDevices();

    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &ChordDialog::readDevices);
    connect(this, &QDialog::finished, timer, &QTimer::stop);
    timer->start(std::chrono::milliseconds(15));
}

ChordDialog::~ChordDialog() = default;

void ChordDialog::readDevices() {
    m_devices->poll();
    for (const Button& button : m_input.pressed()) {
        if (std::ranges::find(m_chord, button) == m_chord.end()) {
            m_chord.push_back(button);
        }
    }
    m_input.takeTick();
    // The Alt of an Alt+Tab was not meant for us.
    if (!m_target->hasFocus()) {
        m_chord.clear();
    }
    m_target->setText(m_chord.empty() ? tr("Press a key or a gamepad button")
                                      : ControlText::ofChord(m_chord));
    if (!m_chord.empty() && !m_input.isAnyHeld()) {
        accept();
    }
}

} // namespace tilestride::ui
