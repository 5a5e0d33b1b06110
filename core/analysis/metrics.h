#pragma once

#include "core/analysis/check.h"

#include <QJsonObject>

namespace mapwright {

/// Metric values by the keys of metricInfos(). A value is unset if it does not apply, such as the
/// `path_length` of a level with no route.
using Metrics = QMap<QString, std::optional<double>>;

struct MetricInfo {
    /// A stable identifier for scripts. An entity count uses the entity type's key, with the prefix
    /// `entity_` if another metric already has that key.
    QString key;
    QString label;
    QString help;
    /// The key of the entity type that it counts, or empty.
    QString entityType;
    /// The only view in which it has a value, if there is such a view.
    std::optional<View> view{};
};

/// Returns all metrics in display order, with the entity counts last.
MAPWRIGHT_EXPORT QList<MetricInfo> metricInfos(const Legend& legend);
/// Returns only those that mean something in a view.
MAPWRIGHT_EXPORT QList<MetricInfo> metricInfos(const Legend& legend, View view);

/// Returns the level's metrics. `report` must come from checkLevel(). Safe on any thread.
MAPWRIGHT_EXPORT Metrics measureLevel(const Legend& legend, const Level& level,
                                      const Report& report, const StopToken& stop = {});

MAPWRIGHT_EXPORT QJsonObject metricsJson(const Metrics& metrics);

} // namespace mapwright
