#include "stock.h"

namespace mapwright::rooms {

Stock::Stock(const Catalogue& catalogue) : m_catalogue(catalogue), m_used(catalogue.size()) {}

int Stock::owed(const Entry& entry) const
{
    if (entry.prefab->role == Prefab::Role::Main)
        return 0;
    return std::max(0, entry.prefab->leastCount - used(entry));
}

int Stock::totalOwed() const
{
    int total = 0;
    for (const Entry& entry : m_catalogue)
        total += owed(entry);
    return total;
}

Stock::Entries Stock::available(Prefab::Role role) const
{
    Entries found;
    for (const Entry& entry : m_catalogue) {
        const std::optional<int> greatest = entry.prefab->greatestCount;
        if (entry.prefab->role == role && (!greatest || used(entry) < *greatest))
            found.push_back(&entry);
    }
    return found;
}

const Entry* Stock::pickByWeight(const Entries& entries, Random& random)
{
    qint64 total = 0;
    for (const Entry* entry : entries)
        total += entry->prefab->weight;
    if (total == 0)
        return nullptr;
    qint64 roll = random.below(total);
    return *std::ranges::find_if(entries, [&](const Entry* entry) {
        roll -= entry->prefab->weight;
        return roll < 0;
    });
}

const Entry* Stock::pickOwed(Entries entries, Random& random) const
{
    std::erase_if(entries, [this](const Entry* entry) { return owed(*entry) == 0; });
    return entries.empty() ? nullptr : random.pick(entries);
}

} // namespace mapwright::rooms
