#include "core/analysis/metrics.h"

#include "core/analysis/structure.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "core/movement/export_marks.h"

namespace mapwright {

QList<MetricInfo> metricInfos(const Legend& legend)
{
    QList<MetricInfo> infos{
        {"regions", Tr::tr("Regions"),
         Tr::tr("Connected areas of walkable cells, with every door taken as open.")},
        {"walkable", Tr::tr("Walkable cells"), Tr::tr("Cells that can be walked on.")},
        {"openness", Tr::tr("Openness"),
         Tr::tr("The fraction of all cells that can be walked on, from 0 to 1.")},
        {"path_length", Tr::tr("Path length"),
         Tr::tr(
             "The minimum number of steps from the start to an exit, collecting keys as needed.")},
        {"path_cost", Tr::tr("Path cost"),
         Tr::tr("The minimum total terrain cost of a path from the start to an exit.")},
        {"dead_ends", Tr::tr("Dead ends"), Tr::tr("Walkable cells with only one way out.")},
        {"loops", Tr::tr("Loops"), Tr::tr("Obstacles that can be walked all the way around.")},
        {"choke_points", Tr::tr("Choke points"),
         Tr::tr("Walkable cells that would split their region if they were blocked.")},
        {"rooms", Tr::tr("Rooms"), Tr::tr("Open areas, separated by doorways and corridors.")},
        {"width", Tr::tr("Width"), Tr::tr("The level's width in cells.")},
        {"height", Tr::tr("Height"), Tr::tr("The level's height in cells.")}};
    for (const EntityType& type : legend.entityTypes) {
        QString key = type.key;
        while (findBy(infos, &MetricInfo::key, key))
            key.prepend("entity_");
        infos.append({key, displayName(type.name),
                      Tr::tr("How many entities of this type the level has."), type.key});
    }
    return infos;
}

Metrics measureLevel(const Legend& legend, const Level& level, const Report& report,
                     const StopToken& stop)
{
    const QSize size = export_marks::playedArea(level).size();
    const double cells = double(size.width()) * size.height();
    Metrics metrics{{"width", size.width()},
                    {"height", size.height()},
                    {"regions", report.regions.count()},
                    {"walkable", report.walkableCells},
                    {"openness", std::round(report.walkableCells / cells * 1e4) / 1e4},
                    {"path_length", report.pathLength},
                    {"path_cost", report.pathCost}};
    QHash<QString, int> counts;
    if (const NavGrid* navGrid = report.navGrid.get()) {
        metrics["dead_ends"] = deadEnds(*navGrid, stop).size();
        metrics["choke_points"] = chokePoints(*navGrid, stop).size();
        metrics["loops"] = loopCount(*navGrid);
        metrics["rooms"] = findRooms(*navGrid).count();
        for (const NavGrid::Entity& entity : navGrid->entities())
            ++counts[entity.type];
    }
    for (const MetricInfo& info : metricInfos(legend)) {
        if (!metrics.contains(info.key))
            metrics[info.key] = report.navGrid
                                    ? std::optional<double>(counts.value(info.entityType))
                                    : std::nullopt;
    }
    return metrics;
}

QJsonObject metricsJson(const Metrics& metrics)
{
    QJsonObject json;
    for (const auto& [key, value] : metrics.asKeyValueRange())
        json.insert(key, value ? QJsonValue(*value) : QJsonValue());
    return json;
}

} // namespace mapwright
