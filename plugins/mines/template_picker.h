#pragma once

#include "core/generate/toolkit/side_site.h"
#include "plan.h"

namespace mapwright::mines {

/// Chooses a template for each room, in reading order.
class TemplatePicker {
public:
    struct Choice {
        const Prefab* prefab = nullptr;
        bool isMirrored = false;
    };

    /// `templates` must not be empty, and must outlive this object.
    TemplatePicker(const SideSite& site, const QList<Prefab>& templates,
                   const std::vector<Slot>& rooms);

    /// Prefers a template whose openings meet those of the rooms that are drawn already.
    Choice pick(const Slot& slot);

    /// Returns the templates that were picked less often than their minimum.
    QStringList namesBelowMinimum() const;

private:
    struct Entry {
        const Prefab* prefab = nullptr;
        Raster<SideKind> kinds;
        bool hasStart = false;
        bool hasExit = false;
        bool hasHole = false;
        int count = 0;

        int missing() const { return std::max(prefab->minCount - count, 0); }
        SideKind at(QPoint cell, bool isMirrored) const
        {
            return kinds[{isMirrored ? kinds.width() - 1 - cell.x() : cell.x(), cell.y()}];
        }
    };

    std::vector<Entry*> candidatesFor(const Slot& slot);
    Entry* pickByWeight(const std::vector<Entry*>& candidates) const;
    int misfit(const Entry& entry, bool isMirrored, const Slot& slot) const;
    int misfitOfDrop(const Entry& entry, bool isMirrored, const Slot& slot) const;

    const SideSite& m_site;
    Random& m_random;
    std::vector<Entry> m_entries;
    /// The rooms that have no template yet, by Prefab::Role.
    std::array<int, 3> m_roomsLeft{};
    QList<const Entry*> m_latest;
};

} // namespace mapwright::mines
