#include "core/base/text.h"
#include "core/io/native/project_files.h"
#include "core/solve/problems/validators.h"

namespace tilestride {

void checkFiles(const Project& project, Findings& findings) {
    for (const Error& unread : unreadFiles(project)) {
        findings.add(
            {Severity::Error,
             "unreadable-file",
             {translatable("The file \"%1\" is left out: %2"), {toUtf8(unread.file), unread.cause}},
             {}});
    }
}

} // namespace tilestride
