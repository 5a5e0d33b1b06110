#pragma once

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

/// The steps, run once more within a selection, on top of what they gave.
struct Reroll {
    QRegion area;
    quint64 seed = 1;
    /// The seed of the level that it retouches. Under any other seed it is passed over.
    quint64 levelSeed = 1;

    bool operator==(const Reroll&) const = default;
};

struct Recipe {
    quint64 seed = 1;
    QList<Step> steps;
    /// They follow the steps, in this order.
    QList<Reroll> rerolls;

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
