#include "core/base/result.h"

#include "core/base/text.h"

namespace tilestride {

std::string Error::message() const {
    std::string text;
    for (const std::string& part : {toUtf8(file), place}) {
        if (!part.empty()) {
            text += part + ": ";
        }
    }
    return text + cause;
}

} // namespace tilestride
