#pragma once

#include "core/edit/inspect/row.h"
#include "core/edit/inspect/type_rows.h"
#include "core/edit/workspace.h"

#include <QString>

namespace tilestride::ui {

/// With no more digits than are meant.
QString numberText(double number);
/// With a point or with the locale's mark.
std::optional<double> numberFromText(const QString& text);
/// No text at all, or "None", is the transparent colour.
std::optional<Color> colorFromText(const QString& text);
/// What a row shows for a value. Ids are shown by the names of what they stand for.
QString valueText(const Workspace& workspace, const Value& value);
QString typeText(const PropertyType& type);

struct ValueOption {
    QString text;
    Value value;
};

/// What a row can be set to, if it is chosen from a list.
std::vector<ValueOption> valueOptions(const Workspace& workspace, const Row& row);

} // namespace tilestride::ui
