#include "scatter_generator.h"

#include "scatter_run.h"

namespace mapwright {

GeneratorInfo ScatterGenerator::info() const
{
    constexpr int many = 100000;
    return {
        .id = "scatter",
        .version = 2,
        .kind = GeneratorInfo::Kind::Finishing,
        .name = tr("Scatter"),
        .description =
            tr("Places monsters, treasure, props or patches of terrain, and never blocks a way."),
        .theme = "dungeon",
        .parameters = {
            Parameter::entity("entity", "monster", tr("Entity"),
                              tr("What to place, unless a terrain is chosen."))
                .unless("terrain")
                .namingStep()
                .orNone(tr("None")),
            Parameter::terrain(
                "terrain", "", tr("Terrain"),
                tr("A terrain to place instead of the entity, such as trees or water."))
                .namingStep()
                .orNone(tr("None")),
            Parameter::share(
                "density", 2, tr("Density"),
                tr("The percentage of suitable cells that get one, as far as the spacing allows."))
                .unless("count"),
            Parameter::integer("count", 0, 0, many, tr("Count"),
                               tr("How many to place. With 0 the density decides.")),
            Parameter::integer("minimum", 0, 0, many, tr("Minimum"),
                               tr("How many there must be. If too few cells are suitable, the rest "
                                  "go to other places and terrains.")),
            Parameter::integer("spacing", 4, 1, 1000, tr("Spacing"),
                               tr("The minimum distance between two of them, in a straight line.")),
            Parameter::choice("place",
                              {{"anywhere", tr("Anywhere")},
                               {"dead_ends", tr("In dead ends")},
                               {"corners", tr("In corners")},
                               {"walls", tr("Along walls")},
                               {"open", tr("In the open")},
                               {"wall_faces", tr("On wall faces")}},
                              tr("Place"),
                              tr("Where to place them. Water and pillars do not count as walls. "
                                 "Only props go on walls.")),
            Parameter::terrain("on", "", tr("Only on"),
                               tr("Places them only on this terrain. It must be walkable."))
                .orNone(tr("Any")),
            Parameter::integer("least_distance", 0, 0, many, tr("Minimum distance"),
                               tr("The minimum number of steps from the start. It keeps monsters "
                                  "away from the player.")),
            Parameter::integer(
                "greatest_distance", 0, 0, many, tr("Maximum distance"),
                tr("The maximum number of steps from the start. With 0 there is no limit."))
                .advanced(),
            Parameter::integer(
                "patch", 1, 1, 10000, tr("Patch size"),
                tr("The maximum number of terrain cells that grow around each spot."))
                .onlyIf("terrain")
                .advanced(),
            Parameter::flag("solid", true, tr("Solid entities"),
                            tr("Places entities only where the player can walk around them. Switch "
                               "it off to have them in corridors."))
                .unless("terrain")
                .advanced(),
            Parameter::example("pattern", {"?"}, tr("Pattern"),
                               tr("The terrain that must be around each one, which goes on the "
                                  "middle cell. A question mark matches anything."))
                .advanced(),
            Parameter::flag("turns", false, tr("Turn the pattern"),
                            tr("Also matches the pattern turned and mirrored."))
                .advanced(),
            Parameter::text(
                "rooms", tr("Only in rooms"),
                tr("Tags or names of rooms, with commas between them. A star means any room."))
                .advanced(),
            Parameter::text("avoid_rooms", tr("Not in rooms"),
                            tr("Tags or names of rooms to stay out of, with commas between them. A "
                               "star means any room."))
                .advanced(),
            Parameter::text("fields", tr("Properties"),
                            tr("Values for each entity, with commas between them. gold=5..20 is a "
                               "random number, loot=gem|key a random choice, and level=1->9 rises "
                               "with the distance from the start."))
                .unless("terrain")
                .advanced(),
        }};
}

void ScatterGenerator::generate(Generation& generation) const
{
    scatter::ScatterRun(generation).run();
}

} // namespace mapwright
