#pragma once

#include "ui/animation/timeline/commands/timeline_actions.h"

class QToolBar;

namespace tilestride::ui {

/// The clip, how it plays, and the transport.
QToolBar* makeClipBar(const TimelineParts& parts);

} // namespace tilestride::ui
