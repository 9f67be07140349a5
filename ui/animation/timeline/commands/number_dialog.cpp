#include "ui/animation/timeline/commands/number_dialog.h"

#include "ui/kit/context/dialog_buttons.h"
#include "ui/kit/context/panel_parts.h"

#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace tilestride::ui {

std::optional<QList<int>> askForNumbers(QWidget* parent, const QString& title,
                                        const QList<NumberField>& fields,
                                        const std::function<QString(const QList<int>&)>& describe) {
    QList<int> values;
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* form = new QFormLayout(&dialog);
    auto* buttons = makeDialogButtons(dialog);
    QLabel* outcome = makeHint({});
    const auto follow = [&] {
        outcome->setText(describe(values));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!outcome->text().isEmpty());
    };
    for (const NumberField& field : fields) {
        auto* box = new QSpinBox;
        box->setAccessibleName(field.label);
        box->setRange(field.least, field.most);
        box->setValue(field.value);
        QObject::connect(box, &QSpinBox::valueChanged, &dialog,
                         [&, index = values.size()](int value) {
                             values[index] = value;
                             follow();
                         });
        values << box->value();
        form->addRow(field.label, box);
    }
    form->addRow(outcome);
    form->addRow(buttons);
    follow();
    dialog.findChild<QSpinBox*>()->selectAll();
    return dialog.exec() == QDialog::Accepted ? std::optional(values) : std::nullopt;
}

} // namespace tilestride::ui
