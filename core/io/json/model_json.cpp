#include "core/io/json/model_json.h"

#include "core/io/json/container_codecs.h"

namespace tilestride {

Json toJson(const Project& project, const Dialect& dialect, Json header) {
    return codec::encodeRecord(project, {&dialect}, std::move(header));
}

Json toJson(const LevelEntry& level, const Dialect& dialect, Json header) {
    return codec::encodeWithId(level, {&dialect}, std::move(header));
}

Json toJson(const PrefabEntry& prefab, const Dialect& dialect, Json header) {
    return codec::encodeWithId(prefab, {&dialect}, std::move(header));
}

Json toJson(const Rect& rect) {
    return codec::encode(rect, {});
}

Json toJson(const Motion& motion) {
    const Dialect dialect;
    return codec::encode(motion, {&dialect});
}

void fromJson(const JsonCursor& json, const Dialect& dialect, Project& project) {
    codec::decodeRecord(json, {&dialect}, project, {"format"});
}

void fromJson(const JsonCursor& json, const Dialect& dialect, LevelEntry& level) {
    codec::decodeWithId(json, {&dialect}, level);
}

void fromJson(const JsonCursor& json, const Dialect& dialect, PrefabEntry& prefab) {
    codec::decodeWithId(json, {&dialect}, prefab);
}

Motion motionFromJson(const JsonCursor& json) {
    const Dialect dialect;
    Motion motion;
    codec::decode(json, {&dialect}, motion);
    return motion;
}

} // namespace tilestride
