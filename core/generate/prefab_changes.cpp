#include "core/generate/prefab_changes.h"

#include "core/generate/room_graph_edits.h"
#include "core/prefabs/prefab_edits.h"
#include "core/prefabs/prefab_set.h"
#include "core/prefabs/usage.h"
#include <QHash>
#include <algorithm>

namespace mapwright {

namespace {

/// New names of prefabs, by their old names.
using PrefabRenames = QHash<QString, QString>;

template <typename Change>
void changePrefabSets(Recipe& recipe, const Change& change)
{
    for (Step& step : recipe.steps) {
        const PrefabSet before = PrefabSet::of(step.parameters);
        PrefabSet set = before;
        if (takesPrefabs(step))
            change(set);
        if (set != before)
            step.parameters[PrefabSet::parameterKey] = set.text();
    }
}

void renamePrefabsIn(Recipe& recipe, const QList<Prefab>& prefabs, const PrefabRenames& renames)
{
    const auto rename = [&](QString& name) {
        if (const Prefab* named = findPrefab(prefabs, name))
            name = renames.value(named->name, name);
    };
    changePrefabSets(recipe, [&](PrefabSet& set) {
        std::ranges::for_each(set.chosen, rename);
        std::ranges::for_each(set.leftOut, rename);
    });
    for (Step& step : recipe.steps) {
        const RoomGraph before = roomGraphOf(step);
        RoomGraph graph = before;
        for (RoomGraph::Room& room : graph.rooms)
            rename(room.prefab);
        if (graph != before)
            step.parameters["graph"] = writeRoomGraph(graph);
    }
}

} // namespace

void renamePrefabEverywhere(Project& project, int index, const QString& name)
{
    const QList<Prefab> before = project.prefabs;
    Prefab renamed = before[index];
    renamePrefab(project, renamed, name);
    project.prefabs[index] = renamed;
    for (Level& level : project.levels)
        renamePrefabsIn(level.recipe, before, {{before[index].name, renamed.name}});
}

void removePrefab(Project& project, int index)
{
    const QList<Prefab> before = project.prefabs;
    const auto namesIt = [&](const QString& name) {
        return findPrefab(before, name) == &before[index];
    };
    project.prefabs.removeAt(index);
    for (Level& level : project.levels) {
        changePrefabSets(level.recipe, [&](PrefabSet& set) {
            set.leftOut.removeIf(namesIt);
            if (!std::ranges::all_of(set.chosen, namesIt))
                set.chosen.removeIf(namesIt);
        });
    }
}

void addPresetPrefabs(Project& project, const QList<Prefab>& prefabs, Recipe& recipe)
{
    if (prefabs.isEmpty())
        return;
    const auto isOfTheirView = [&](const Prefab& prefab) {
        return findBy(prefabs, &Prefab::view, prefab.view) != nullptr;
    };
    if (project.levels.isEmpty())
        project.prefabs.removeIf(isOfTheirView);
    PrefabRenames renames;
    QStringList added;
    for (const Prefab& prefab : prefabs) {
        const auto same = std::ranges::find_if(std::as_const(project.prefabs), [&](Prefab other) {
            if (renames.values().contains(other.name))
                return false;
            other.name = prefab.name;
            return other == prefab;
        });
        if (same != project.prefabs.cend()) {
            renames[prefab.name] = same->name;
            continue;
        }
        addPrefab(project, prefab);
        added.append(renames[prefab.name] = project.prefabs.constLast().name);
    }
    for (Level& level : project.levels) {
        changePrefabSets(level.recipe, [&](PrefabSet& set) {
            set.leftOut += set.chosen.isEmpty() ? added : QStringList();
        });
    }
    QList<Prefab> rivals = project.prefabs;
    rivals.removeIf(std::not_fn(isOfTheirView));
    changePrefabSets(recipe, [&](PrefabSet& set) {
        if (!set.chosen.isEmpty() || rivals == prefabs)
            return;
        for (const Prefab& prefab : set.from(prefabs))
            set.chosen.append(prefab.name);
        set.leftOut.clear();
    });
    renamePrefabsIn(recipe, prefabs, renames);
}

} // namespace mapwright
