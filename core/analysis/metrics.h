#pragma once

#include "core/analysis/check.h"

#include <QJsonObject>

namespace mapwright {

/// By the keys of metricInfos(). A value is unset where the level has none, such as the
/// `path_length` of one with no route.
using Metrics = QMap<QString, std::optional<double>>;

struct MetricInfo {
    /// A stable word for scripts. An entity type's count has the type's key, after `entity_` if
    /// another metric has that.
    QString key;
    QString label;
    QString help;
    /// The key of the entity type that it counts, or empty.
    QString entityType;
};

/// In the order in which to list them, the counts of entities last.
MAPWRIGHT_EXPORT QList<MetricInfo> metricInfos(const Legend& legend);

/// `report` is the level's, from checkLevel(). Safe on any thread.
MAPWRIGHT_EXPORT Metrics measureLevel(const Legend& legend, const Level& level,
                                      const Report& report, const StopToken& stop = {});

MAPWRIGHT_EXPORT QJsonObject metricsJson(const Metrics& metrics);

} // namespace mapwright
