#pragma once

#include "core/generate/generator.h"
#include <vector>

namespace mapwright::keys {

/// An entity to place: its type, and the rules in which it differs from that type.
struct Piece {
    const EntityType* type = nullptr;
    Properties properties;
};

/// Return the legend's type for that item, or else the general one with the item in its field. The
/// type is null if the legend has neither.
Piece giverOf(const Legend& legend, const QString& item);
Piece leverOf(const Legend& legend, const QString& item);
/// `need` is an entry of ItemRules::needs.
Piece doorNeeding(const Legend& legend, const QString& need);

/// An item, with what gives it and what needs it in the level.
struct LockItem {
    QString name;
    /// True if the legend has a key and a door for it, so that it can be used for a new lock.
    bool isPaired = false;
    bool isGivenElsewhere = false;
    bool isNeededElsewhere = false;
    /// True if one of its keys or doors is hand work.
    bool isKept = false;
    /// True if a lever toggles it, or is wired to its gate.
    bool isToggled = false;
    /// A cell for each one that is given.
    std::vector<QPoint> keys;
    QList<QRect> doors;
    /// The most that one door needs, and how many all doors use up.
    int needed = 0;
    int usedUp = 0;

    bool isUnused() const
    {
        return keys.empty() && doors.isEmpty() && !isToggled && !isGivenElsewhere;
    }
    /// Returns how many more the level must hold for all its doors to open.
    int missingCount() const;
};

/// Returns the items that the legend has a key and a door for, in the order of the doors, and then
/// the others that occur in the level.
std::vector<LockItem> lockItemsOf(const Generation& generation);

} // namespace mapwright::keys
