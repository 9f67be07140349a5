#pragma once

#include "ui/project/scripts/engine/script_host.h"

namespace tilestride::ui {

/// An object that a value refers to is looked for in the level `home` first.
QJSValue toScript(ScriptHost& host, const Value& value, LevelId home);
/// It keeps the type of `like`, which may be null, if it can. Otherwise the type follows from the
/// value. Nothing after a failure.
std::optional<Value> fromScript(ScriptHost& host, const QJSValue& value, const Value* like);

} // namespace tilestride::ui
