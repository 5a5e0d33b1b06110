#include "core/analysis/metrics.h"

#include "core/analysis/footholds.h"
#include "core/analysis/jump_needs.h"
#include "core/analysis/structure.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "core/movement/export_marks.h"

namespace mapwright {

namespace {

void measureShape(Metrics& metrics, const NavGrid& navGrid, const StopToken& stop)
{
    metrics["dead_ends"] = deadEnds(navGrid, stop).size();
    metrics["choke_points"] = chokePoints(navGrid, stop).size();
    metrics["loops"] = loopCount(navGrid);
    metrics["rooms"] = findRooms(navGrid).count();
}

void measureSideView(Metrics& metrics, const Report& report, const StopToken& stop)
{
    const std::vector<FootholdRun> footholds = footholdsOf(report, stop);
    metrics["footholds"] =
        countOf(footholds, FootholdRun::Reached) + countOf(footholds, FootholdRun::Trapped);
    if (!report.reachesExit || !report.isRouted)
        return;
    const int part = report.navWorld->partOf(report.navGrid->levelId());
    const QList<RouteLeg> legs = legsOf(*report.navWorld, report.moves);
    int longestFall = 0;
    int climbed = 0;
    for (const RouteLeg& leg : legs) {
        if (leg.from.part == part && leg.kind == RouteLeg::Climb)
            climbed += std::abs(leg.offset.y());
        else if (leg.from.part == part)
            longestFall = std::max(longestFall, leg.offset.y());
    }
    const QList<JumpNeed> jumps = jumpNeedsOf(*report.navWorld, part, legs, stop);
    double hardest = 0;
    for (const JumpNeed& jump : jumps)
        hardest = std::max(hardest, jump.share());
    metrics["jumps"] = jumps.size();
    metrics["hardest_jump"] = std::round(hardest * 100) / 100;
    metrics["tight_jumps"] = std::ranges::count_if(jumps, &JumpNeed::isAtLimit);
    metrics["longest_fall"] = longestFall;
    metrics["climbing"] = climbed;
}

} // namespace

QList<MetricInfo> metricInfos(const Legend& legend)
{
    const auto onlyIn = [](View view, const char* key, const QString& label, const QString& help) {
        return MetricInfo{key, label, help, {}, view};
    };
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
        onlyIn(View::TopDown, "dead_ends", Tr::tr("Dead ends"),
               Tr::tr("Walkable cells with only one way out.")),
        onlyIn(View::TopDown, "loops", Tr::tr("Loops"),
               Tr::tr("Obstacles that can be walked all the way around.")),
        onlyIn(View::TopDown, "choke_points", Tr::tr("Choke points"),
               Tr::tr("Walkable cells that would split their region if they were blocked.")),
        onlyIn(View::TopDown, "rooms", Tr::tr("Rooms"),
               Tr::tr("Open areas, separated by doorways and corridors.")),
        onlyIn(View::Side, "jumps", Tr::tr("Jumps"),
               Tr::tr("The jumps on the route to the exit. Falls and climbs do not count.")),
        onlyIn(View::Side, "hardest_jump", Tr::tr("Hardest jump"),
               Tr::tr("How much of the character's jump the hardest one on the route needs, from 0 "
                      "to 1.")),
        onlyIn(View::Side, "tight_jumps", Tr::tr("Tight jumps"),
               Tr::tr("The jumps on the route that need the full length or height.")),
        onlyIn(View::Side, "longest_fall", Tr::tr("Longest fall"),
               Tr::tr("The most cells by which the route lands lower than it took off.")),
        onlyIn(View::Side, "climbing", Tr::tr("Climbing"),
               Tr::tr("The cells that the route climbs or swims up and down.")),
        onlyIn(View::Side, "footholds", Tr::tr("Footholds in reach"),
               Tr::tr("The places that the player can get to and stand, climb or float on.")),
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

QList<MetricInfo> metricInfos(const Legend& legend, View view)
{
    QList<MetricInfo> infos = metricInfos(legend);
    infos.removeIf([view](const MetricInfo& info) { return info.view.value_or(view) != view; });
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
        if (navGrid->isSideView())
            measureSideView(metrics, report, stop);
        else
            measureShape(metrics, *navGrid, stop);
        for (const NavGrid::Entity& entity : navGrid->entities())
            ++counts[entity.type];
    }
    for (const MetricInfo& info : metricInfos(legend)) {
        if (!metrics.contains(info.key))
            metrics[info.key] = report.navGrid && !info.view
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
