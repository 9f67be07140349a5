#include "app/commands/export_command.h"

#include "core/io/formats/formats.h"

namespace tilestride::app {

Outcome runExport(const ExportArguments& arguments) {
    return openInput(arguments)
        .and_then([&](const CommandInput& input) {
            return exportFile(input.project, arguments.output, {arguments.format, input.level});
        })
        .map([](const Warnings& warnings) {
            reportWarnings(warnings);
            return ExitStatus::Fine;
        });
}

} // namespace tilestride::app
