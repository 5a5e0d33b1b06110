#pragma once

#include <QHash>
#include <QList>
#include <QMap>
#include <QSet>
#include <algorithm>
#include <functional>

namespace mapwright {

/// Merges two versions of a value, *mine* and *theirs*, that were both made from a *base*. A change
/// on one side is taken. Different changes on both sides are a conflict.
class ThreeWay {
public:
    explicit ThreeWay(bool prefersTheirs) : m_prefersTheirs(prefersTheirs) {}

    qint64 conflicts() const { return m_conflicts; }
    bool prefersTheirs() const { return m_prefersTheirs; }
    void noteConflict() { ++m_conflicts; }

    template <typename T>
    T value(const T& base, const T& mine, const T& theirs)
    {
        if (theirs == base || theirs == mine)
            return mine;
        if (mine != base)
            noteConflict();
        return mine == base || m_prefersTheirs ? theirs : mine;
    }

    /// Merges each of these members into `mine`.
    template <typename T, typename... Members>
    void members(const T& base, T& mine, const T& theirs, Members... each)
    {
        ((mine.*each = value(base.*each, mine.*each, theirs.*each)), ...);
    }

    /// Merges lists whose items have unique keys. `mergeItem(base, mine, theirs)` merges into
    /// `mine`. An item that one side deleted and the other changed is kept, and is a conflict.
    template <typename T, typename KeyOf, typename MergeItem>
    QList<T> list(const QList<T>& base, const QList<T>& mine, const QList<T>& theirs,
                  const KeyOf& keyOf, const MergeItem& mergeItem)
    {
        if (theirs == base)
            return mine;
        using Key = std::decay_t<std::invoke_result_t<KeyOf, const T&>>;
        const auto keysOf = [&](const QList<T>& items) {
            QList<Key> keys;
            for (const T& item : items)
                keys.append(std::invoke(keyOf, item));
            return keys;
        };
        const auto indexOf = [&](const QList<T>& items) {
            QHash<Key, const T*> index;
            for (const T& item : items)
                index.insert(std::invoke(keyOf, item), &item);
            return index;
        };
        const QHash<Key, const T*> inBase = indexOf(base);
        const QHash<Key, const T*> inMine = indexOf(mine);
        const QHash<Key, const T*> inTheirs = indexOf(theirs);

        QList<T> merged;
        for (const Key& key : orderOf(keysOf(base), keysOf(mine), keysOf(theirs))) {
            const T* was = inBase.value(key);
            const T* own = inMine.value(key);
            const T* other = inTheirs.value(key);
            if (own && other) {
                mergeItem(was ? *was : T(), merged.emplace_back(*own), *other);
            } else if (const T& kept = own ? *own : *other; !was || kept != *was) {
                m_conflicts += int(was != nullptr);
                merged.append(kept);
            }
        }
        return merged;
    }

    /// Works like list(), for a map. A missing key stands for a default value.
    template <typename Key, typename T, typename MergeItem>
    void map(const QMap<Key, T>& base, QMap<Key, T>& mine, const QMap<Key, T>& theirs,
             const MergeItem& mergeItem)
    {
        QMap<Key, T> all = base;
        all.insert(theirs);
        for (const Key& key : theirs == base ? QList<Key>() : all.keys()) {
            if (theirs.value(key) == base.value(key) || theirs.value(key) == mine.value(key))
                continue;
            mergeItem(base.value(key), mine[key], theirs.value(key));
            if (mine[key] == T())
                mine.remove(key);
        }
    }

private:
    /// Returns the keys of both sides, in the order of the side that reordered them. A key that
    /// only the other side has follows the key before it.
    template <typename Key>
    static QList<Key> orderOf(const QList<Key>& base, QList<Key> first, QList<Key> second)
    {
        const auto only = [](QList<Key> keys, const QList<Key>& others) {
            const QSet<Key> kept(others.begin(), others.end());
            keys.removeIf([&](const Key& key) { return !kept.contains(key); });
            return keys;
        };
        if (only(first, base) == only(base, first))
            std::swap(first, second);
        const QSet<Key> known(first.cbegin(), first.cend());
        QList<Key> order;
        QHash<Key, QList<Key>> followers;
        QList<Key>* run = &order;
        for (const Key& key : std::as_const(second)) {
            if (known.contains(key))
                run = &followers[key];
            else
                run->append(key);
        }
        for (const Key& key : std::as_const(first))
            order << key << followers.value(key);
        return order;
    }

    bool m_prefersTheirs;
    qint64 m_conflicts = 0;
};

} // namespace mapwright
