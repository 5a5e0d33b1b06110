#include "core/storage/built_in_prefabs.h"

#include "core/formats/project/built_in.h"
#include "core/prefabs/prefab_edits.h"

namespace mapwright {

std::optional<Prefab> builtInPrefab(const Legend& legend, const QString& name)
{
    const Project standard = standardProject();
    const Prefab* found = findBy(standard.prefabs, &Prefab::name, name);
    if (!found)
        return std::nullopt;
    Prefab prefab = *found;
    for (Cell& cell : prefab.cells.values())
        cell = convertToLegend(legend, standard.legend, cell);
    prefab.entities.removeIf(
        [&](const MapObject& entity) { return !legend.entityType(entity.type); });
    return prefab;
}

QStringList missingBuiltInPrefabs(const Project& project)
{
    const Project standard = standardProject();
    QStringList names;
    for (const Prefab& prefab : standard.prefabs) {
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
