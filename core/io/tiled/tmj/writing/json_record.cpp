#include "core/io/tiled/tmj/writing/json_record.h"

#include "core/io/tiled/tmj/kept_members.h"

#include <cmath>
#include <utility>

namespace tilestride::tiled::tmj {

Json numberJson(double value) {
    const bool whole = value == std::floor(value) && std::abs(value) <= 0x1p53;
    return whole ? Json::integer(static_cast<std::int64_t>(value)) : Json{value};
}

JsonRecord& JsonRecord::set(std::string_view key, Json value) {
    m_json.add(key, std::move(value));
    return *this;
}

JsonRecord& JsonRecord::set(std::string_view key, std::string_view value) {
    return set(key, Json::text(value));
}

Json JsonRecord::finish(const Foreign& foreign) {
    addKeptMembers(foreign, m_json);
    return std::exchange(m_json, Json::object());
}

Json JsonRecord::finishOnOneLine(const Foreign& foreign) {
    m_json.oneLine = true;
    return finish(foreign);
}

} // namespace tilestride::tiled::tmj
