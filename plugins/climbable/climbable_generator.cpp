#include "climbable_generator.h"

#include "builder.h"
#include "caverns.h"
#include "entities.h"
#include "scenery.h"

namespace mapwright {

GeneratorInfo ClimbableGenerator::info() const
{
    return {
        .id = "climbable",
        .kind = GeneratorInfo::Kind::Finishing,
        .name = tr("Make climbable"),
        .description =
            tr("Makes any shape a platformer level: puts entities on the ground, and adds "
               "platforms and ladders that fit the jump."),
        .theme = "mine",
        .parameters =
            {
                Parameter::share(
                    "ladders", 40, tr("Ladders"),
                    tr("The percentage of the level in which climbs are ladders. In the rest "
                       "they are platforms.")),
                Parameter::integer(
                    "platform_width", 3, 1, 16, tr("Platform width"),
                    tr("How many cells wide a platform is. One that nearly meets a wall "
                       "grows to it.")),
                Parameter::integer(
                    "ledge", 4, 1, 1000, tr("Shortest ledge"),
                    tr("Ground of at least this many cells in a row gets a way to it, even "
                       "if nothing stands there.")),
                Parameter::integer(
                    "cavern", 20, 1, 100000, tr("Smallest cavern"),
                    tr("A closed space of at least this many cells gets a tunnel to the "
                       "rest. A smaller one is filled in, unless it holds an entity, paint "
                       "or a lock."))
                    .advanced(),
                Parameter::flag(
                    "ends", true, tr("Start and exit"),
                    tr("Adds a start and an exit, far apart, if the level lacks them.")),
                Parameter::flag("tidy", true, tr("Remove what floats"),
                                tr("Removes water that nothing holds, and grass, roads, trees and "
                                   "props with nothing under them."))
                    .advanced(),
                Parameter::terrain("platform", "platform", tr("Platform"),
                                   tr("The terrain of platforms."))
                    .orNone(tr("None"))
                    .advanced(),
                Parameter::terrain("ladder", "ladder", tr("Ladder"), tr("The terrain of ladders."))
                    .orNone(tr("None"))
                    .advanced(),
            },
        .needsSideView = true};
}

void ClimbableGenerator::generate(Generation& generation) const
{
    generation.progress(0);
    if (!generation.movement().isSideView())
        throw GenerationError(tr("it needs a level in side view"));
    const auto require = [&](const QString& key, SideKind kind, const QString& message) {
        if (const Terrain* terrain = generation.legend().terrain(generation.terrain(key));
            terrain && terrain->sideKind() != kind)
            throw GenerationError(message.arg(displayName(terrain->name)));
    };
    require("platform", SideKind::Platform,
            tr("the terrain \"%1\" is not a platform in side view"));
    require("ladder", SideKind::Ladder, tr("the terrain \"%1\" is not a ladder in side view"));

    if (climbing::joinCaverns(generation))
        generation.addFrame(tr("The caverns are joined"));
    if (generation.flag("tidy"))
        climbing::removeFloatingScenery(generation);
    generation.progress(0.1);
    const QList<MapObject> entities = climbing::settleEntities(generation);
    generation.addFrame(tr("The entities stand on the ground"));
    generation.progress(0.2);
    climbing::buildClimbs(generation, entities);
    generation.progress(0.8);
    // The plan leaves items and teleporters aside, so the checks have the last word.
    generation.repair();
    generation.progress(1);
}

} // namespace mapwright
