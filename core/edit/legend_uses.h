#pragma once

#include "core/model/project.h"

/// Visitors for all data in a project that can refer to a terrain or an entity type. Every legend
/// change uses them, so new data of this kind needs to be added only here.
namespace mapwright {

/// Visits a level's accepted repairs, and the adjustments that its runs made for hand work.
template <typename Visit>
void forEachPatch(Level& level, const Visit& visit)
{
    for (Retouch& retouch : level.recipe.retouches) {
        if (retouch.repair)
            visit(*retouch.repair);
    }
    for (RunRecord& run : level.generation.history.runs) {
        for (StageRecord& stage : run.stages)
            std::ranges::for_each(stage.adjustments, visit);
    }
}

/// Visits every list of objects, in levels, their histories and prefabs.
template <typename Visit>
void forEachObjectList(Project& project, const Visit& visit)
{
    for (Prefab& prefab : project.prefabs)
        visit(prefab.entities);
    for (Level& level : project.levels) {
        forEachLayer(level.layers, [&](Layer& layer) {
            if (auto* objects = layer.as<ObjectLayer>()) {
                visit(objects->base.edit());
                visit(objects->paint);
            }
        });
        if (level.generation.history.start)
            visit(level.generation.history.start->objects);
        for (RunRecord& run : level.generation.history.runs) {
            for (HandWork& handWork : run.handWork) {
                visit(handWork.locked.objects);
                visit(handWork.objects);
            }
        }
        forEachPatch(level, [&](Patch& patch) {
            for (QList<MapObject>* objects : {&patch.added, &patch.moved, &patch.removed})
                visit(*objects);
        });
    }
}

/// Visits every grid of cells in the levels.
template <typename Visit>
void forEachCellGrid(Project& project, const Visit& visit)
{
    for (Level& level : project.levels) {
        forEachLayer(level.layers, [&](Layer& layer) {
            if (auto* terrain = layer.as<TerrainLayer>()) {
                visit(terrain->base);
                visit(terrain->paint);
            }
        });
        if (level.fill)
            visit(level.fill->base);
        if (level.generation.history.start)
            visit(level.generation.history.start->cells);
        for (RunRecord& run : level.generation.history.runs) {
            for (HandWork& handWork : run.handWork) {
                for (Grid<Cell>* grid :
                     {&handWork.locked.cells, &handWork.paint, &handWork.background})
                    visit(*grid);
            }
        }
    }
}

} // namespace mapwright
