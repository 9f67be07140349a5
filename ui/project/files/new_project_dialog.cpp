#include "ui/project/files/new_project_dialog.h"

#include "core/base/limits.h"
#include "ui/kit/context/dialog_buttons.h"
#include "ui/kit/context/panel_parts.h"
#include "ui/level/levels/orientation_box.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace tilestride::ui {
namespace {

QSpinBox* makeCellCountField(const char* name, int value) {
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(1, limits::levelSide);
    field->setSuffix(NewProjectDialog::tr(" cells"));
    field->setValue(value);
    return field;
}

} // namespace

NewProjectDialog::NewProjectDialog(QWidget* parent)
    : QDialog(parent),
      m_width(makeCellCountField("width", 40)),
      m_height(makeCellCountField("height", 20)),
      m_orientation(new OrientationBox) {
    setWindowTitle(tr("New Project"));
    auto* buttons = makeDialogButtons(*this);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Create"));

    auto* form = new QFormLayout(this);
    form->addRow(tr("Level &width"), m_width);
    form->addRow(tr("Level &height"), m_height);
    form->addRow(tr("&Orientation"), m_orientation);
    form->addRow(makeHint(tr("The size of a tile comes from the first atlas you add.")));
    form->addRow(buttons);
    m_width->selectAll();
}

Size NewProjectDialog::levelSize() const {
    return {m_width->value(), m_height->value()};
}

Orientation NewProjectDialog::orientation() const {
    return m_orientation->orientation();
}

} // namespace tilestride::ui
