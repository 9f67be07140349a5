#pragma once

#include "ui/kit/context/editor_context.h"

#include <QString>

#include <optional>

namespace tilestride::ui {

/// Asks for a property or a class and its new name, and renames it in the whole project. Gives the
/// old name and the new. `property` is offered first.
std::optional<std::pair<QString, QString>> askToRenameEverywhere(EditorContext& context,
                                                                 const QString& property);

} // namespace tilestride::ui
