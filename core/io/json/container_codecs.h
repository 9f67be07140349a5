#pragma once

#include "core/io/json/record_codecs.h"

#include <unordered_set>

/// Maps and collections of records.
namespace tilestride::codec {

inline constexpr Range ranks{-0x1p53, 0x1p53};
template <class Key>
inline constexpr Range keyRange = std::same_as<Key, TileKey> ? notNegative : Range{0, 0xffff'ffff};

/// A list of objects that each have a `key`.
template <class Key, class T>
Json encode(const std::map<Key, T>& map, const Context& context) {
    Json list{Json::Array{}};
    for (const auto& [key, value] : map) {
        Json item{Json::Object{}, true};
        item.add("key", encode(key, context.within(keyRange<Key>)));
        if constexpr (Record<T>) {
            item = encodeRecord(value, context, std::move(item));
        } else {
            item.add("value", encode(value, context));
        }
        list.items().push_back(std::move(item));
    }
    return list;
}
template <class Key, class T>
void decode(const JsonCursor& json, const Context& context, std::map<Key, T>& map) {
    json.forEachItem([&](const JsonCursor& item) {
        Key key{};
        decode(item.member("key"), context.within(keyRange<Key>), key);
        if (map.contains(key)) {
            item.fail("an earlier item has the same key");
        }
        if constexpr (Record<T>) {
            decodeRecord(item, context, map[key], {"key"});
        } else {
            decode(item.member("value"), context, map[key]);
        }
    });
}

Json encode(const std::map<TrackKind, Track>& tracks, const Context& context);
void decode(const JsonCursor& json, const Context& context, std::map<TrackKind, Track>& tracks);

template <class Entry>
Json encodeEntry(const Entry& entry, const Context& context, Json object) {
    if (context.forEditor()) {
        object.add("rank", encode(entry.rank, context.within(ranks)));
    }
    return encodeRecord(*entry.value, context, std::move(object));
}
/// `entry` already has its id.
template <class Entry>
void decodeEntry(const JsonCursor& json, const Context& context, Entry& entry) {
    if (!entry.id) {
        json.fail("its id is missing or zero");
    }
    if (const auto rank = json.find("rank")) {
        decode(*rank, context.within(ranks), entry.rank);
    }
    entry.value.edit().id = entry.id;
    decodeRecord(json, context, entry.value.edit(), {"format", "id", "rank"});
}

/// An entry that states its id.
template <class Entry>
Json encodeWithId(const Entry& entry, const Context& context, Json object) {
    object.add("id", encode(entry.id, context));
    return encodeEntry(entry, context, std::move(object));
}
template <class Entry>
void decodeWithId(const JsonCursor& json, const Context& context, Entry& entry) {
    decode(json.member("id"), context, entry.id);
    decodeEntry(json, context, entry);
}

/// For the editor a table sorted by id, where additions scatter and so merge; for a game a list.
template <class T>
Json encode(const Collection<T>& collection, const Context& context) {
    auto entries = collection.entries();
    if (!context.forEditor()) {
        Json list{Json::Array{}};
        for (const auto& entry : entries) {
            list.items().push_back(encodeWithId(entry, context, Json::object()));
        }
        return list;
    }
    std::ranges::sort(entries, {}, &Collection<T>::Entry::id);
    Json table = Json::object();
    for (const auto& entry : entries) {
        table.add(entry.id.toString(), encodeEntry(entry, context, Json::object()));
    }
    table.endTable();
    return table;
}
template <class T>
void decode(const JsonCursor& json, const Context& context, Collection<T>& collection) {
    using IdType = typename Collection<T>::IdType;
    std::vector<typename Collection<T>::Entry> entries;
    std::unordered_set<IdType> seen;
    const auto readEntry = [&](const JsonCursor& item) {
        auto& entry = entries.emplace_back();
        entry.rank = std::ssize(entries) - 1;
        if (context.forEditor()) {
            entry.id = idFromText<IdType>(item.key(), item);
            decodeEntry(item, context, entry);
        } else {
            decodeWithId(item, context, entry);
        }
        if (!seen.insert(entry.id).second) {
            item.fail("this id is used twice");
        }
    };
    if (context.forEditor()) {
        json.forEachInTable(readEntry);
    } else {
        json.forEachItem(readEntry);
    }
    collection = Collection<T>::fromEntries(std::move(entries));
}

} // namespace tilestride::codec
