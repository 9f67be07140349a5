#include "ui/project/export/option_fields.h"

#include "ui/kit/context/conversions.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace tilestride::ui {
namespace {

/// The Qt property that holds the value of an option's field.
const char* valuePropertyOf(const FormatOption& option) {
    if (option.kind == FormatOption::Kind::Flag) {
        return "checked";
    }
    return option.kind == FormatOption::Kind::Number ? "value" : "currentIndex";
}

} // namespace

OptionFields::OptionFields(const FormatRegistry::Formats& formats, QFormLayout& form)
    : QObject(&form), m_form(form), m_format(formats.front()) {
    // In the order of the format that has the most, which the others' tend to be among.
    FormatRegistry::Formats byCount = formats;
    std::ranges::stable_sort(byCount, std::greater(),
                             [](auto* each) { return each->options.size(); });
    for (const Format* format : byCount) {
        for (const FormatOption* option : format->options) {
            if (QWidget*& field = m_fields[option]; !field) {
                field = makeField(*option);
                field->setObjectName(toQt(option->name));
                field->setToolTip(translated(option->help));
                const bool isFlag = option->kind == FormatOption::Kind::Flag;
                form.addRow(isFlag ? QString() : translated(option->label), field);
            }
        }
    }
    setValues({});
    showOnly(*m_format);
}

QWidget* OptionFields::makeField(const FormatOption& option) {
    if (option.kind == FormatOption::Kind::Flag) {
        auto* box = new QCheckBox(translated(option.label));
        connect(box, &QCheckBox::toggled, this, &OptionFields::followChange);
        return box;
    }
    if (option.kind == FormatOption::Kind::Number) {
        auto* box = new QSpinBox;
        box->setRange(option.least, option.most);
        box->setSuffix(translated(option.suffix));
        box->setSpecialValueText(translated(option.zeroLabel));
        connect(box, &QSpinBox::valueChanged, this, &OptionFields::followChange);
        return box;
    }
    auto* box = new QComboBox;
    for (const FormatOption::Choice& choice : option.choices) {
        box->addItem(translated(choice.label));
    }
    connect(box, &QComboBox::currentIndexChanged, this, &OptionFields::followChange);
    return box;
}

void OptionFields::showOnly(const Format& format) {
    m_format = &format;
    const ExportOptions options = values();
    for (const auto& [option, field] : m_fields) {
        m_form.setRowVisible(field, std::ranges::count(format.options, option) > 0);
        field->setEnabled(!options.excludes(*option));
    }
}

void OptionFields::setValues(const ExportOptions& options) {
    for (const auto& [option, field] : m_fields) {
        field->setProperty(valuePropertyOf(*option), options.valueOf(*option));
    }
}

ExportOptions OptionFields::values() const {
    ExportOptions options{.format = std::string(m_format->name)};
    for (const FormatOption* option : m_format->options) {
        options.set(*option, m_fields.at(option)->property(valuePropertyOf(*option)).toInt());
    }
    return options;
}

void OptionFields::followChange() {
    showOnly(*m_format);
    emit changed();
}

} // namespace tilestride::ui
