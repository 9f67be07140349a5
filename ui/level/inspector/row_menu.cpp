#include "ui/level/inspector/row_menu.h"

#include "core/edit/ops/property_ops.h"
#include "core/tools/objects/field_marks.h"
#include "ui/kit/context/conversions.h"
#include "ui/level/inspector/rename_dialog.h"
#include "ui/level/inspector/value_text.h"

#include <QMenu>

namespace tilestride::ui {
namespace {

void addPropertyItems(QMenu& menu, const Row& row, const RowEditing& editing) {
    EditorContext& context = editing.context();
    // Queued to the view, because the menu is deleted while the dialog is open.
    QObject::connect(
        menu.addAction(RowEditing::tr("Rename &Everywhere…")), &QAction::triggered,
        menu.parentWidget(),
        [&context, name = toQt(row.key)] { askToRenameEverywhere(context, name); },
        Qt::QueuedConnection);
    QMenu* displays = menu.addMenu(RowEditing::tr("&Show in Level"));
    const auto offer = [&](FieldDisplay display, const QString& text) {
        QAction* action = displays->addAction(text, &menu, [&editing, display, name = row.key] {
            editing.apply(translatable("Show in Level"),
                          [&](Project& draft) { setDisplay(draft, name, display); });
        });
        action->setCheckable(true);
        action->setChecked(displayOf(context.workspace.project(), row.key) == display);
    };
    offer(FieldDisplay::Hidden, RowEditing::tr("&No"));
    offer(FieldDisplay::Label, RowEditing::tr("As a &Label"));
    if (row.value && row.value->number()) {
        offer(FieldDisplay::Radius, RowEditing::tr("As a Radius in &Pixels"));
        offer(FieldDisplay::RadiusInCells, RowEditing::tr("As a Radius in &Cells"));
    }
}

} // namespace

void fillRowMenu(QMenu& menu, const Row& row, const RowEditing& editing,
                 const RowMenuHooks& hooks) {
    const auto addEdit = [&](const QString& text, const char* label, const Edit& edit) {
        if (edit) {
            menu.addAction(text, &menu, [&editing, label, edit] { editing.apply(label, edit); });
        }
    };
    for (const RowOffer& offer : row.offers) {
        addEdit(translated(offer.label),
                row.change ? translatable("Add Limit") : translatable("Add Component"), offer.add);
    }
    if (RowEditing::canBrowse(row)) {
        // Queued to the view, because the menu is deleted while the dialog is open.
        QWidget* view = menu.parentWidget();
        QObject::connect(
            menu.addAction(RowEditing::tr("&Choose…")), &QAction::triggered, view,
            [&editing, row, view] { editing.browse(row, view); }, Qt::QueuedConnection);
    }
    if (row.add || row.addNamed) {
        menu.addAction(RowEditing::tr("&Add"), &menu, hooks.add);
    }
    if (row.rename) {
        menu.addAction(RowEditing::tr("Re&name"), &menu, hooks.rename);
    }
    if (row.isProperty) {
        addPropertyItems(menu, row, editing);
    }
    if (row.retype) {
        QMenu* types = menu.addMenu(RowEditing::tr("Change &type"));
        for (const PropertyType& type : propertyTypes(editing.context().workspace.project())) {
            QAction* action =
                types->addAction(withoutMnemonics(typeText(type)), &menu,
                                 [&editing, row, type] { editing.retype(row, type.blank); });
            action->setCheckable(true);
            action->setChecked(row.value && haveSameType(*row.value, type.blank));
        }
    }
    addEdit(RowEditing::tr("Re&vert"), translatable("Revert Property"), row.revert);
    addEdit(RowEditing::tr("&Remove"), translatable("Remove"), row.remove);
}

} // namespace tilestride::ui
