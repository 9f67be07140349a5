#pragma once

#include "core/base/cow.h"
#include "core/base/id_index.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>
#include <tuple>
#include <vector>

namespace tilestride {

/// An ordered list of values that each have an `id`. Copies share every value not edited since.
///
/// Each value also has a rank, which files store in place of its index: adding or removing one
/// value then changes no other value's line, and two branches merge.
template <class T>
class Collection {
public:
    using IdType = decltype(T::id);

    struct Entry {
        IdType id;
        std::int64_t rank = 0;
        Cow<T> value;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    class Iterator {
    public:
        using iterator_category = std::bidirectional_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T*;
        using reference = const T&;

        Iterator() = default;
        explicit Iterator(const Entry* entry) : m_entry(entry) {}
        const T& operator*() const { return *m_entry->value; }
        const T* operator->() const { return &**this; }
        Iterator& operator++() { return *this = Iterator(m_entry + 1); }
        Iterator& operator--() { return *this = Iterator(m_entry - 1); }
        Iterator operator++(int) { return Iterator(m_entry++); }
        Iterator operator--(int) { return Iterator(m_entry--); }
        friend bool operator==(Iterator, Iterator) = default;

    private:
        const Entry* m_entry = nullptr;
    };

    /// For readers of files: the entries may come in any order.
    static Collection fromEntries(std::vector<Entry> entries) {
        std::ranges::sort(entries, {}, [](const Entry& e) { return std::tuple(e.rank, e.id); });
        Collection collection;
        collection.m_entries.edit() = std::move(entries);
        collection.m_index.edit().rebuild(collection.entries());
        return collection;
    }

    const std::vector<Entry>& entries() const { return *m_entries; }
    Iterator begin() const { return Iterator(entries().data()); }
    Iterator end() const { return Iterator(entries().data() + size()); }
    std::size_t size() const { return entries().size(); }
    bool empty() const { return entries().empty(); }
    const T& operator[](std::size_t index) const { return *entries()[index].value; }

    std::optional<std::size_t> indexOf(IdType id) const { return m_index->find(entries(), id); }
    bool contains(IdType id) const { return indexOf(id).has_value(); }
    const T* find(IdType id) const {
        const auto index = indexOf(id);
        return index ? &(*this)[*index] : nullptr;
    }

    /// The caller may change anything but the id.
    T& editAt(std::size_t index) { return m_entries.edit()[index].value.edit(); }
    T* edit(IdType id) {
        const auto index = indexOf(id);
        return index ? &editAt(*index) : nullptr;
    }

    T& add(T value) { return insert(size(), std::move(value)); }
    T& insert(std::size_t index, T value) {
        const IdType id = value.id;
        const std::size_t placed = place(index, Entry{id, 0, Cow<T>(std::move(value))});
        if (placed + 1 == size()) {
            m_index.edit().addLast(entries());
        } else {
            m_index.edit().rebuild(entries());
        }
        return editAt(placed);
    }
    /// `to` is the index that the value has afterwards.
    void move(std::size_t from, std::size_t to) {
        if (from != to) {
            auto& list = m_entries.edit();
            Entry entry = std::move(list[from]);
            list.erase(list.begin() + static_cast<std::ptrdiff_t>(from));
            place(to, std::move(entry));
            m_index.edit().rebuild(entries());
        }
    }
    void remove(IdType id) {
        removeIf([id](const T& value) { return value.id == id; });
    }
    template <class Predicate>
    void removeIf(const Predicate& predicate) {
        if (std::any_of(begin(), end(), predicate)) {
            std::erase_if(m_entries.edit(), [&](const Entry& e) { return predicate(*e.value); });
            m_index.edit().rebuild(entries());
        }
    }

    bool sharesWith(const Collection& other) const { return m_entries.sharesWith(other.m_entries); }
    friend bool operator==(const Collection& a, const Collection& b) {
        return a.m_entries == b.m_entries;
    }

private:
    std::size_t place(std::size_t index, Entry entry) {
        auto& list = m_entries.edit();
        index = std::min(index, list.size());
        entry.rank = index == 0 ? 0 : list[index - 1].rank + 1;
        list.insert(list.begin() + static_cast<std::ptrdiff_t>(index), std::move(entry));
        for (auto i = index + 1; i < list.size() && list[i].rank <= list[i - 1].rank; ++i) {
            list[i].rank = list[i - 1].rank + 1;
        }
        return index;
    }

    Cow<std::vector<Entry>> m_entries;
    Cow<IdIndex> m_index;
};

} // namespace tilestride
