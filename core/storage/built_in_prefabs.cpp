#include "core/storage/built_in_prefabs.h"

#include "core/formats/project/built_in.h"
#include "core/formats/project/room_templates.h"
#include "core/prefabs/prefab_edits.h"

namespace mapwright {

std::optional<Prefab> builtInPrefab(const Legend& legend, const QString& name)
{
    const QList<Prefab> all = standardProject().prefabs + builtInRoomTemplates();
    const Prefab* found = findBy(all, &Prefab::name, name);
    return found ? std::optional(convertToLegend(legend, *found)) : std::nullopt;
}

QStringList missingBuiltInPrefabs(const Project& project)
{
    QList<Prefab> builtIn = standardProject().prefabs;
    if (std::ranges::any_of(project.prefabs, &Prefab::isSideView))
        builtIn += builtInRoomTemplates();
    QStringList names;
    for (const Prefab& prefab : std::as_const(builtIn)) {
        if (!findBy(project.prefabs, &Prefab::name, prefab.name))
            names.append(prefab.name);
    }
    return names;
}

void restoreBuiltInPrefabs(Project& project)
{
    for (const QString& name : missingBuiltInPrefabs(project)) {
        if (std::optional<Prefab> prefab = builtInPrefab(project.legend, name))
            project.prefabs.append(std::move(*prefab));
    }
}

} // namespace mapwright
