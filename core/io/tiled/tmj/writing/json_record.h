#pragma once

#include "core/io/json/json.h"
#include "core/io/tiled/tiled_map.h"

namespace tilestride::tiled::tmj {

template <class Items, class Write>
Json listJson(const Items& items, const Write& write) {
    Json list{Json::Array{}};
    for (const auto& item : items) {
        list.items().push_back(write(item));
    }
    return list;
}

/// An object being written.
class JsonRecord {
public:
    JsonRecord& set(std::string_view key, Json value);
    JsonRecord& set(std::string_view key, std::string_view value);
    template <class Number>
        requires std::is_arithmetic_v<Number>
    JsonRecord& set(std::string_view key, Number value) {
        if constexpr (std::same_as<Number, bool>) {
            return set(key, Json{value});
        } else {
            return set(key, Json::number(static_cast<double>(value)));
        }
    }
    template <class T>
    JsonRecord& setUnless(std::string_view key, const T& value,
                          const std::type_identity_t<T>& usual) {
        return value == usual ? *this : set(key, value);
    }

    /// Both leave this empty. What `foreign` kept is added last, where it takes no member's name.
    Json finish(const Foreign& foreign = {});
    Json finishOnOneLine(const Foreign& foreign = {});

private:
    Json m_json = Json::object();
};

} // namespace tilestride::tiled::tmj
