#include "core/io/json/given_members.h"

namespace tilestride {

std::optional<JsonCursor> given(const JsonCursor& object, std::string_view key) {
    const auto found = object.find(key);
    return found && !found->isNull() ? found : std::nullopt;
}

void forEachIn(const JsonCursor& object, std::string_view key, const JsonCursor::Visitor& visit) {
    if (const auto list = given(object, key)) {
        list->forEachItem(visit);
    }
}

std::string textIn(const JsonCursor& object, std::string_view key) {
    const auto value = given(object, key);
    return value ? value->text() : std::string();
}

bool flagIn(const JsonCursor& object, std::string_view key, bool otherwise) {
    const auto value = given(object, key);
    return value ? value->boolean() : otherwise;
}

} // namespace tilestride
