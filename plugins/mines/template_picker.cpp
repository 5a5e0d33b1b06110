#include "template_picker.h"

namespace mapwright::mines {

namespace {

Prefab::Role roleFor(const Slot& slot)
{
    if (slot.hasStart || slot.hasExit)
        return Prefab::Role::Main;
    return slot.isOnWay ? Prefab::Role::Corridor : Prefab::Role::Room;
}

bool isOpenKind(SideKind kind)
{
    return kind != SideKind::Solid && kind != SideKind::Deadly;
}

} // namespace

TemplatePicker::TemplatePicker(const SideSite& site, const QList<Prefab>& templates,
                               const std::vector<Slot>& rooms)
    : m_site(site), m_random(site.generation().random())
{
    const Legend& legend = site.generation().legend();
    for (const Prefab& prefab : templates) {
        Entry entry{&prefab, Raster<SideKind>(prefab.cells.bounds())};
        std::ranges::transform(prefab.cells.values(), entry.kinds.values().begin(), [&](Cell cell) {
            const Terrain* terrain = legend.terrain(cell.top());
            return terrain ? terrain->sideKind() : SideKind::Solid;
        });
        for (const MapObject& entity : prefab.entities) {
            entry.hasStart =
                entry.hasStart || legend.roleOf(entity.type) == EntityType::Role::Start;
            entry.hasExit = entry.hasExit || legend.roleOf(entity.type) == EntityType::Role::Exit;
        }
        entry.hasHole = std::ranges::any_of(entry.kinds.row(entry.kinds.height() - 1), isOpenKind);
        m_entries.push_back(entry);
    }
    for (const Slot& slot : rooms)
        ++m_roomsLeft[std::size_t(roleFor(slot))];
}

TemplatePicker::Choice TemplatePicker::pick(const Slot& slot)
{
    constexpr int tries = 12;
    constexpr int remembered = 6;
    const std::vector<Entry*> candidates = candidatesFor(slot);
    Entry* best = candidates.front();
    bool isBestMirrored = false;
    int least = std::numeric_limits<int>::max();
    for (int tried = 0; tried < tries && least > 0; ++tried) {
        Entry* entry = pickByWeight(candidates);
        const bool isMirrored = entry->prefab->mirrors && m_random.chance(Share(50));
        if (const int flaws = misfit(*entry, isMirrored, slot); flaws < least) {
            least = flaws;
            best = entry;
            isBestMirrored = isMirrored;
        }
    }
    ++best->count;
    --m_roomsLeft[std::size_t(roleFor(slot))];
    m_latest = QList<const Entry*>{best} + m_latest.mid(0, remembered - 1);
    return {best->prefab, isBestMirrored};
}

QStringList TemplatePicker::namesBelowMinimum() const
{
    QStringList names;
    for (const Entry& entry : m_entries) {
        if (entry.missing() > 0)
            names.append(entry.prefab->name);
    }
    return names;
}

std::vector<TemplatePicker::Entry*> TemplatePicker::candidatesFor(const Slot& slot)
{
    std::vector<Entry*> candidates;
    candidates.reserve(m_entries.size());
    for (Entry& entry : m_entries)
        candidates.push_back(&entry);
    // Each wish gives way if no template is left that meets it.
    const auto prefer = [&](const auto& isWanted) {
        if (std::ranges::any_of(candidates, isWanted))
            std::erase_if(candidates, std::not_fn(isWanted));
    };
    const Prefab::Role role = roleFor(slot);
    prefer([](const Entry* entry) {
        return entry->missing() > 0 ||
               (entry->prefab->weight > 0 && entry->count != entry->prefab->maxCount);
    });
    prefer([&](const Entry* entry) { return entry->prefab->role == role; });
    prefer([](const Entry* entry) { return entry->prefab->role == Prefab::Role::Corridor; });
    if (role == Prefab::Role::Main)
        prefer([&](const Entry* entry) {
            return slot.hasStart ? entry->hasStart || !entry->hasExit
                                 : entry->hasExit || !entry->hasStart;
        });

    int missing = 0;
    for (const Entry* entry : candidates)
        missing += entry->missing();
    const int roomsLeft = m_roomsLeft[std::size_t(role)];
    if (missing > 0 && (missing >= roomsLeft || role == Prefab::Role::Main))
        prefer([](const Entry* entry) { return entry->missing() > 0; });
    prefer([&](const Entry* entry) { return entry->hasHole == slot.opensDown; });
    if (missing > 0 && m_random.below(roomsLeft) < missing)
        prefer([](const Entry* entry) { return entry->missing() > 0; });
    return candidates;
}

TemplatePicker::Entry* TemplatePicker::pickByWeight(const std::vector<Entry*>& candidates) const
{
    const auto weightOf = [](const Entry* entry) { return std::max(entry->prefab->weight, 1); };
    qint64 total = 0;
    for (const Entry* entry : candidates)
        total += weightOf(entry);
    qint64 rest = m_random.below(total);
    return *std::ranges::find_if(candidates,
                                 [&](const Entry* entry) { return (rest -= weightOf(entry)) < 0; });
}

int TemplatePicker::misfit(const Entry& entry, bool isMirrored, const Slot& slot) const
{
    constexpr int closedSide = 4;
    int left = 0;
    int right = 0;
    for (int y = 0; y < entry.kinds.height(); ++y) {
        left += int(isOpenKind(entry.at({0, y}, isMirrored)) &&
                    isOpenKind(m_site.at(slot.cells.topLeft() + QPoint(-1, y))));
        right += int(isOpenKind(entry.at({entry.kinds.width() - 1, y}, isMirrored)));
    }
    return (slot.opensLeft && left < 2 ? closedSide : 0) +
           (slot.opensRight && right < 2 ? closedSide : 0) +
           (slot.opensUp ? misfitOfDrop(entry, isMirrored, slot) : 0) +
           int(m_latest.contains(&entry));
}

/// Counts against rock below the hole of the room above, and more against a fall onto spikes.
int TemplatePicker::misfitOfDrop(const Entry& entry, bool isMirrored, const Slot& slot) const
{
    constexpr int deadlyFall = 8;
    const int height = entry.kinds.height();
    int worst = 0;
    for (int x = 0; x < entry.kinds.width(); ++x) {
        if (!isOpenKind(m_site.at(slot.cells.topLeft() + QPoint(x, -1))))
            continue;
        int y = 0;
        while (y < height && entry.at({x, y}, isMirrored) == SideKind::Solid)
            ++y;
        worst = std::max(worst, y - 2);
        while (y < height && entry.at({x, y}, isMirrored) == SideKind::Air)
            ++y;
        if (y < height && entry.at({x, y}, isMirrored) == SideKind::Deadly)
            worst = std::max(worst, deadlyFall);
    }
    return worst;
}

} // namespace mapwright::mines
