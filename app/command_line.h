#pragma once

namespace tilestride::app {

/// Runs the command that the arguments name, or else the editor. Returns the exit status.
int runCommandLine(int argc, char** argv);

} // namespace tilestride::app
