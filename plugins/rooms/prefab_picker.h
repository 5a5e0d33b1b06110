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
    /// Returns how many more copies are needed to reach the minimum count. Returns 0 for a main
    /// room, because there is always exactly one.
    int required(const Entry& entry) const;
    int totalRequired() const;
    /// Returns totalRequired() for the prefabs that have a placement rule.
    int requiredByRule() const;

    /// Returns the entries with that role that are below their maximum count.
    Entries available(Prefab::Role role) const;

    /// Returns a random entry, chosen by weight, or null if all weights are 0.
    static const Entry* pickByWeight(const Entries& entries, Random& random);
    /// Returns a random entry that is still required, or null if there is none.
    const Entry* pickRequired(Entries entries, Random& random) const;

private:
    const Catalogue& m_catalogue;
    std::vector<int> m_used;
};

} // namespace mapwright::rooms
