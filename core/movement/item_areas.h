#pragma once

#include "core/model/definitions.h"
#include <QRegion>

namespace mapwright {

/// A map of tiles has no terrain that could need an item, so an export marks such cells with
/// rectangles. Exactly the players who hold its items can cross one, whatever else blocks there.
struct ItemArea {
    /// The class of such a rectangle. It has the property ItemRules::needsField.
    static constexpr QLatin1StringView className{"mapwright_item_area"};

    QRegion cells;
    QStringList needs;
};

QList<ItemArea> itemAreasOf(const Definitions& definitions, const Level& level);

} // namespace mapwright
