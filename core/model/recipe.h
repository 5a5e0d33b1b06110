#pragma once

#include "core/model/map_content.h"

#include <QRegion>
#include <QVariantMap>

#include <optional>

namespace mapwright {

/// One run of one generator. It is plain data, so it is kept even if its plugin is missing.
struct Step {
    /// Unique in the recipe. The step's seed is derived from it, so reordering changes no seeds.
    QString id;
    QString generator;
    int version = 1;
    QVariantMap parameters;
    bool enabled = true;
    /// The cells that the step may change. If unset, it may change all cells.
    std::optional<QRegion> area;
    /// A value that reseeds only this step. With 0, the seed depends only on the level's seed and
    /// `id`.
    quint64 variation = 0;

    bool operator==(const Step&) const = default;
};

/// A change to the level of one seed: a rerolled selection or an accepted repair.
struct Retouch {
    /// The cells that it may change.
    QRegion area;
    /// The seed with which the steps run again inside `area`.
    quint64 seed = 1;
    /// The seed of the level that it belongs to. Under any other seed it is set aside.
    quint64 levelSeed = 1;
    /// Set for a repair, which runs no steps.
    std::optional<Patch> repair;
    /// For a repair, the Level::layout() that it was made for.
    quint64 layout = 0;
    /// True for a repair that fills the old place of a moved area. See refillVacated().
    bool isMove = false;

    bool operator==(const Retouch&) const = default;
};

struct Recipe {
    quint64 seed = 1;
    QList<Step> steps;
    /// The retouches of all seeds. They are applied after the steps, in this order.
    QList<Retouch> retouches;

    /// Returns the retouches that belong to `seed`.
    QList<Retouch> activeRetouches() const
    {
        QList<Retouch> active = retouches;
        active.removeIf([this](const Retouch& retouch) { return retouch.levelSeed != seed; });
        return active;
    }

    bool operator==(const Recipe&) const = default;
};

/// Returns the seed, or nothing if `text` is not an unsigned 64-bit number.
inline std::optional<quint64> parseSeed(QStringView text)
{
    bool isNumber = false;
    const quint64 seed = text.toULongLong(&isNumber);
    return isNumber ? std::optional(seed) : std::nullopt;
}

/// A message from a generator about its result.
struct Notice {
    QString message;
    std::optional<QPoint> cell;
    /// True if joining the level to its neighbours gave it, so the next joining replaces it.
    bool isAboutOpening = false;

    bool operator==(const Notice&) const = default;
};

} // namespace mapwright
