#include "prefab_picker.h"
#include "rules.h"

namespace mapwright::rooms {

PrefabPicker::PrefabPicker(const Catalogue& catalogue)
    : m_catalogue(catalogue), m_used(catalogue.size())
{
}

int PrefabPicker::required(const Entry& entry) const
{
    if (entry.prefab->role == Prefab::Role::Main)
        return 0;
    return std::max(0, entry.prefab->minCount - used(entry));
}

int PrefabPicker::totalRequired() const
{
    int total = 0;
    for (const Entry& entry : m_catalogue)
        total += required(entry);
    return total;
}

int PrefabPicker::requiredByRule() const
{
    int total = 0;
    for (const Entry& entry : m_catalogue)
        total += hasRule(*entry.prefab) ? required(entry) : 0;
    return total;
}

PrefabPicker::Entries PrefabPicker::available(Prefab::Role role) const
{
    Entries found;
    for (const Entry& entry : m_catalogue) {
        const std::optional<int> maximum = entry.prefab->maxCount;
        if (entry.prefab->role == role && (!maximum || used(entry) < *maximum))
            found.push_back(&entry);
    }
    return found;
}

const Entry* PrefabPicker::pickByWeight(const Entries& entries, Random& random)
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

const Entry* PrefabPicker::pickRequired(Entries entries, Random& random) const
{
    std::erase_if(entries, [this](const Entry* entry) { return required(*entry) == 0; });
    return entries.empty() ? nullptr : random.pick(entries);
}

} // namespace mapwright::rooms
