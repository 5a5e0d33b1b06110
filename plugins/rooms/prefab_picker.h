#pragma once

#include "catalogue.h"
#include "core/base/random.h"

namespace mapwright::rooms {

/// Counts how often each prefab has been placed, and chooses the next by weights and counts.
class PrefabPicker {
public:
    using Entries = std::vector<const Entry*>;

    explicit PrefabPicker(const Catalogue& catalogue);

    void take(const Entry& entry) { ++m_used[&entry - m_catalogue.data()]; }
    void putBack(const Entry& entry) { --m_used[&entry - m_catalogue.data()]; }

    int used(const Entry& entry) const { return m_used[&entry - m_catalogue.data()]; }
    /// How many more of it its least count asks for. There is one main room, whatever they ask.
    int required(const Entry& entry) const;
    int totalRequired() const;

    /// Those of that role that are below their greatest count.
    Entries available(Prefab::Role role) const;

    /// One of `entries` by weight, or null if none has any.
    static const Entry* pickByWeight(const Entries& entries, Random& random);
    /// One of `entries` that is owed, or null.
    const Entry* pickRequired(Entries entries, Random& random) const;

private:
    const Catalogue& m_catalogue;
    std::vector<int> m_used;
};

} // namespace mapwright::rooms
