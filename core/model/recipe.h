#pragma once

#include "core/model/map_content.h"

#include <QRegion>
#include <QVariantMap>

#include <optional>

namespace mapwright {

/// One run of one generator. It is plain data, so a step outlives its plugin.
struct Step {
    /// Unique in the recipe. The step's seed comes from this, so reordering reseeds nothing.
    QString id;
    QString generator;
    int version = 1;
    QVariantMap parameters;
    bool enabled = true;
    /// The cells it may change; all of them if unset.
    std::optional<QRegion> area;
    /// Reseeds this step alone. 0 leaves its seed to the level's seed and the id.
    quint64 variation = 0;

    bool operator==(const Step&) const = default;
};

/// A decision about the level of one seed: a rerolled selection, or an accepted repair.
struct Retouch {
    /// The cells that it may change.
    QRegion area;
    /// With which the steps run once more within the area.
    quint64 seed = 1;
    /// The seed of the level that it belongs to. Under any other seed it is set aside.
    quint64 levelSeed = 1;
    /// Set for a repair, which runs no steps.
    std::optional<Patch> repair;
    /// For a repair, the Level::layout() that it was made for.
    quint64 layout = 0;

    bool operator==(const Retouch&) const = default;
};

struct Recipe {
    quint64 seed = 1;
    QList<Step> steps;
    /// Those of all seeds. They follow the steps, in this order.
    QList<Retouch> retouches;

    /// The retouches that belong to `seed`.
    QList<Retouch> activeRetouches() const
    {
        QList<Retouch> active = retouches;
        active.removeIf([this](const Retouch& retouch) { return retouch.levelSeed != seed; });
        return active;
    }

    bool operator==(const Recipe&) const = default;
};

/// Unset unless `text` is an unsigned 64-bit number.
inline std::optional<quint64> parseSeed(QStringView text)
{
    bool isNumber = false;
    const quint64 seed = text.toULongLong(&isNumber);
    return isNumber ? std::optional(seed) : std::nullopt;
}

/// Something a generator had to say about its result.
struct Notice {
    QString message;
    std::optional<QPoint> cell;

    bool operator==(const Notice&) const = default;
};

} // namespace mapwright
