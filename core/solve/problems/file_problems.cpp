#include "core/base/text.h"
#include "core/solve/problems/validators.h"

namespace tilestride {

void checkFiles(const Project& project, Findings& findings) {
    for (const Error& unread : project.unread) {
        findings.add(
            {Severity::Error,
             "unreadable-file",
             {translatable("\"%1\" cannot be read: %2"),
              {toUtf8(unread.file.filename()), Error{{}, unread.place, unread.cause}.message()}},
             {}});
    }
}

} // namespace tilestride
