#include "core/generate/room_graph_trial.h"

#include "core/base/lookup.h"
#include "core/edit/resize.h"
#include "core/generate/needed_size.h"
#include "core/generate/recipe_runner.h"
#include "core/generate/room_graph_reading.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/generate/toolkit/room_graph_problems.h"

namespace mapwright {

RoomGraphTrial tryRoomGraph(const Project& project, Level level, const Recipe& before,
                            const GeneratorRegistry& generators, const StopToken& stop)
{
    RoomGraphTrial trial;
    try {
        resizeForReroll(level, sizeAfterChange(project, level, before, generators));
        const Base base = runRecipe(project, level, generators, {.progress = [&](double) {
                                        return !stop.isRequested || !stop.isRequested();
                                    }});
        adoptBase(level, base);
        trial.level = level;
        trial.graph = roomGraphIn(project.legend, base.objects);
        for (const MapObject& room : base.objects) {
            if (const Property* node = findBy(room.properties, &Property::name, roomNodeProperty);
                node && room.type == roomObjectType)
                trial.rooms.insert(node->value.toString(), room.cells());
        }
    } catch (const RoomGraphError& error) {
        trial.failure = error.message();
        trial.blamed = error.rooms();
    } catch (const Error& error) {
        trial.failure = error.message();
    }
    return trial;
}

} // namespace mapwright
