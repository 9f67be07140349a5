#pragma once

#include "core/play/controls/input_map.h"

#include <QDialog>

#include <memory>

class QLabel;

namespace tilestride::ui {

class DeviceInput;

/// Asks for a chord by having it pressed. It is accepted once all the buttons are let go.
class ChordDialog : public QDialog {
    Q_OBJECT

public:
    ChordDialog(const QString& actionTitle, QWidget* parent);
    ~ChordDialog() override;

    const Chord& chord() const { return m_chord; }

private:
    void readDevices();

    QLabel* m_target;
    InputMap m_input;
    std::unique_ptr<DeviceInput> m_devices;
    Chord m_chord;
};

} // namespace tilestride::ui
