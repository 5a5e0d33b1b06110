#include "editor/features/world/shown_link.h"

#include "core/base/tr.h"
#include "core/model/world_links.h"

namespace mapwright {

QList<ShownLink> shownLinksOf(const Project& project, int levelId)
{
    const World& world = project.world;
    QList<ShownLink> shown;
    qsizetype index = 0;
    for (const WorldLink& link : linksOf(project)) {
        const bool isWarp = index++ >= world.links.size();
        if (levelId != 0 && link.from.level != levelId && link.to.level != levelId)
            continue;
        ShownLink& added = shown.emplace_back(
            ShownLink{link, findSpot(project, link.from), findSpot(project, link.to), isWarp});
        added.isBroken = !added.from || !added.to ||
                         world.contains(link.from.level) != world.contains(link.to.level);
    }
    return shown;
}

QString describeEnd(const Project& project, const LinkEnd& end)
{
    if (const std::optional<LinkSpot> spot = findSpot(project, end))
        return describeSpot(project, *spot);
    const Level* level = project.level(end.level);
    const QString missing =
        end.name.isEmpty() ? Tr::tr("missing") : Tr::tr("\"%1\" is missing").arg(end.name);
    return level ? Tr::tr("%1: %2").arg(level->name, missing) : missing;
}

} // namespace mapwright
