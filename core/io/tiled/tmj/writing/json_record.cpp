#include "core/io/tiled/tmj/writing/json_record.h"

#include "core/io/tiled/tmj/kept_members.h"

#include <utility>

namespace tilestride::tiled::tmj {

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
