#pragma once

#include "ui/kit/context/editor_context.h"

#include <QDialog>

namespace tilestride::ui {

/// Edits the project's enum and class types. Each change is an undo step of its own.
class TypesDialog : public QDialog {
    Q_OBJECT

public:
    explicit TypesDialog(EditorContext& context);
};

} // namespace tilestride::ui
