#pragma once

#include "core/edit/workspace.h"
#include "tests/ui/monkey/playpen.h"
#include "ui/kit/context/editor_context.h"

#include <QStringList>

namespace tilestride::test {

/// What must hold in an editor whatever its user does. A breach fails the running test.
class Invariants {
public:
    Invariants(ui::EditorContext& context, const Playpen& playpen);

    /// Cheap enough for every event: current things exist, and files are in the playpen.
    void checkWorkspace() const;
    /// Undoing everything gives the project as it was opened, and redoing gives this one.
    void checkHistory();
    void checkSaving();

private:
    Project savedAndReopened(const Project& project);

    ui::EditorContext& m_context;
    const Playpen& m_playpen;
    /// Read from files, so it shares nothing that an edit could change by mistake.
    Project m_opened;
    Connection m_connection;
};

} // namespace tilestride::test
