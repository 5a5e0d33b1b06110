#include "hills_generator.h"

#include "course.h"

namespace mapwright {

GeneratorInfo HillsGenerator::info() const
{
    return {
        .id = "hills",
        .name = tr("Hills"),
        .description =
            tr("A platformer: jumps that get harder from left to right, with secrets and rests."),
        .defaultSize = {200, 24},
        .theme = "meadow",
        .parameters =
            QList<Parameter>{
                Parameter::share("first_difficulty", 55, tr("Difficulty at the start"),
                                 tr("The share of the jump that the first gaps and ledges take, "
                                    "after the margin.")),
                Parameter::share("last_difficulty", 100, tr("Difficulty at the end"),
                                 tr("The share of the jump that the last gaps and ledges take, "
                                    "after the margin.")),
                Parameter::integer(
                    "rest_after", 3, 1, 20, tr("Rest after"),
                    tr("How many groups of challenges come between two stretches of safe ground.")),
                Parameter::share(
                    "secrets", 60, tr("Secrets"),
                    tr("The chance of a treasure off the way, wherever there is a place for one.")),
                Parameter::share("monsters", 60, tr("Monsters"),
                                 tr("The chance of a monster, wherever there is a place for one.")),
                Parameter::share(
                    "relief", 100, tr("Relief"),
                    tr("How much of the level's height the land rises and falls through.")),
            } +
            SideSite::parameters(),
        .needsSideView = true};
}

void HillsGenerator::generate(Generation& generation) const
{
    SideSite site(generation);
    hills::Course(site).build();
}

} // namespace mapwright
