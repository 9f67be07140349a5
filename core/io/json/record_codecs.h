#pragma once

#include "core/io/json/basic_codecs.h"
#include "core/io/json/model_fields.h"
#include "core/io/json/variant_at.h"

/// Reads and writes whatever `model_fields.h` describes.
namespace tilestride::codec {

/// In `Foreign`, the start of the keys of fields that this version does not know.
inline constexpr std::string_view unknownFieldPrefix = "stride.";
/// Starts the keys whose text is a path, which is stored relative to the file like any other.
inline constexpr std::string_view pathKeyPrefix = "path.";

void writeForeign(const Foreign& foreign, const Context& context,
                  const std::vector<std::string_view>& known, Json& object);
/// `foreign` is null for a record that has none.
void readForeign(const JsonCursor& json, const Context& context,
                 const std::vector<std::string_view>& known, Foreign* foreign);

template <class T>
concept Record = requires(int& fields) { describe(fields, Of<T>{}); };
template <class T>
concept HasForeign = requires(T record) { record.foreign; };
template <class T>
concept NamedEnum = requires { namesOf(Of<T>{}); };

/// State shared by a record and the members that are flattened into it.
struct RecordState {
    Context context;
    std::vector<std::string_view> known;
};

template <class T>
class FieldWriter {
public:
    FieldWriter(const T& record, Json& object, RecordState& state)
        : m_record(record), m_object(object), m_state(state) {}

    bool forEditor() const { return m_state.context.forEditor(); }

    template <class Member>
    void operator()(std::string_view key, Member member, Range range = {}) {
        static const T blank{};
        m_state.known.push_back(key);
        if (!forEditor() || !(m_record.*member == blank.*member)) {
            always(key, member, range);
        }
    }
    template <class Member>
    void always(std::string_view key, Member member, Range range = {}) {
        m_state.known.push_back(key);
        m_object.add(key, encode(m_record.*member, m_state.context.within(range)));
    }
    template <class Member>
    void required(std::string_view key, Member member, Range range = {}) {
        always(key, member, range);
    }
    template <class Member>
    void flatten(Member member) {
        writePart(m_record.*member);
    }
    template <class Member>
    void choice(std::string_view key, Member member, std::span<const char* const> names) {
        m_state.known.push_back(key);
        m_object.add(key, Json::text(names[(m_record.*member).index()]));
        std::visit([this](const auto& part) { this->writePart(part); }, m_record.*member);
    }
    void nested() { m_state.context = m_state.context.deeper(); }
    void oneLine() { m_object.oneLine = true; }

private:
    template <class Part>
    void writePart(const Part& part) {
        FieldWriter<Part> fields(part, m_object, m_state);
        describe(fields, Of<Part>{});
    }

    const T& m_record;
    Json& m_object;
    RecordState& m_state;
};

template <class T>
class FieldReader {
public:
    FieldReader(T& record, const JsonCursor& json, RecordState& state)
        : m_record(record), m_json(json), m_state(state) {}

    bool forEditor() const { return m_state.context.forEditor(); }

    template <class Member>
    void operator()(std::string_view key, Member member, Range range = {}) {
        m_state.known.push_back(key);
        if (const auto json = m_json.find(key)) {
            decode(*json, m_state.context.within(range), m_record.*member);
        }
    }
    template <class Member>
    void always(std::string_view key, Member member, Range range = {}) {
        (*this)(key, member, range);
    }
    template <class Member>
    void required(std::string_view key, Member member, Range range = {}) {
        m_state.known.push_back(key);
        decode(m_json.member(key), m_state.context.within(range), m_record.*member);
    }
    template <class Member>
    void flatten(Member member) {
        readPart(m_record.*member);
    }
    template <class Variant, class Owner>
    void choice(std::string_view key, Variant Owner::* member, std::span<const char* const> names) {
        m_state.known.push_back(key);
        const JsonCursor name = m_json.member(key);
        m_record.*member = variantAt<Variant>(choiceIndex(name.text(), names, name));
        std::visit([this](auto& part) { this->readPart(part); }, m_record.*member);
    }
    void nested() { m_state.context = m_state.context.deeper(&m_json); }
    void oneLine() {}

private:
    template <class Part>
    void readPart(Part& part) {
        FieldReader<Part> fields(part, m_json, m_state);
        describe(fields, Of<Part>{});
    }

    T& m_record;
    const JsonCursor& m_json;
    RecordState& m_state;
};

/// Adds to `object`, which may begin with members of the caller's own.
template <Record T>
Json encodeRecord(const T& record, const Context& context, Json object) {
    RecordState state{context, {}};
    FieldWriter<T> fields(record, object, state);
    describe(fields, Of<T>{});
    if constexpr (HasForeign<T>) {
        if (context.forEditor()) {
            writeForeign(record.foreign, context, state.known, object);
        }
    }
    return object;
}

/// `known` names the members that the caller reads.
template <Record T>
void decodeRecord(const JsonCursor& json, const Context& context, T& record,
                  std::vector<std::string_view> known) {
    RecordState state{context, std::move(known)};
    FieldReader<T> fields(record, json, state);
    describe(fields, Of<T>{});
    if constexpr (HasForeign<T>) {
        readForeign(json, context, state.known, &record.foreign);
    } else {
        readForeign(json, context, state.known, nullptr);
    }
}

template <Record T>
Json encode(const T& record, const Context& context) {
    return encodeRecord(record, context, Json::object());
}
template <Record T>
void decode(const JsonCursor& json, const Context& context, T& record) {
    decodeRecord(json, context, record, {});
}

template <NamedEnum T>
Json encode(T value, const Context&) {
    return Json::text(namesOf(Of<T>{}).at(static_cast<std::size_t>(value)));
}
template <NamedEnum T>
void decode(const JsonCursor& json, const Context&, T& value) {
    value = static_cast<T>(choiceIndex(json.text(), namesOf(Of<T>{}), json));
}

} // namespace tilestride::codec
