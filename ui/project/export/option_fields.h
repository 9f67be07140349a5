#pragma once

#include "core/io/formats/format_registry.h"

#include <QObject>

class QFormLayout;

namespace tilestride::ui {

/// A row of a form for each option of some formats. Those of one format show at a time.
class OptionFields : public QObject {
    Q_OBJECT

public:
    OptionFields(const FormatRegistry::Formats& formats, QFormLayout& form);

    void showOnly(const Format& format);
    void setValues(const ExportOptions& options);
    /// With the format that is shown, and its options.
    ExportOptions values() const;

signals:
    void changed();

private:
    QWidget* makeField(const FormatOption& option);
    void followChange();

    QFormLayout& m_form;
    std::map<const FormatOption*, QWidget*> m_fields;
    const Format* m_format;
};

} // namespace tilestride::ui
