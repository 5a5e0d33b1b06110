#include "repair_generator.h"

namespace mapwright {

GeneratorInfo RepairGenerator::info() const
{
    return {.id = "repair",
            .kind = GeneratorInfo::Kind::Finishing,
            .name = tr("Check and repair"),
            .description = tr("Checks the level by its movement rules, and makes the fixes of Fix "
                              "all for every seed. It never changes your edits."),
            .theme = "cave"};
}

void RepairGenerator::generate(Generation& generation) const
{
    generation.progress(0);
    const int fixes = generation.repair();
    generation.addFrame(
        fixes == 0 ? tr("The level is checked, and nothing is changed")
                   : tr("The level is checked and repaired with %n fix(es)", nullptr, int(fixes)));
    generation.progress(1);
}

} // namespace mapwright
