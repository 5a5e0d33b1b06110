#include "editor/cli/movement_options.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/legend.h"
#include "core/model/level.h"

namespace mapwright::cli {

QList<QCommandLineOption> movementOptions()
{
    return {{"goal",
             Tr::tr("What a level needs to pass: exit, a route from a start to an exit; or "
                    "connected, floor that is all connected."),
             "GOAL"},
            {"neighbours", Tr::tr("4, or 8 to allow diagonal steps."), "N"},
            {"corners", Tr::tr("Whether a diagonal step may cut corners: cut or keep."), "RULE"},
            {"character-width", Tr::tr("The side of the character's square, in cells."), "N"},
            {"smallest-pocket", Tr::tr("A cut-off area of fewer cells is not reported."), "N"},
            {"cost", Tr::tr("What a step onto a terrain costs, as in trees=3; may be repeated."),
             "TERRAIN=N"}};
}

void applyMovementOptions(const Arguments& args, const Legend& legend, Level& level)
{
    if (const std::optional<int> index = args.oneOf("goal", {"exit", "connected"}))
        level.rules.goal = *index == 0 ? Goal::Exit : Goal::Connected;
    Movement& movement = level.rules.movement;
    if (const std::optional<int> index = args.oneOf("neighbours", {"4", "8"}))
        movement.diagonal = *index == 1;
    if (const std::optional<int> index = args.oneOf("corners", {"keep", "cut"})) {
        movement.cutsCorners = *index == 1;
        if (movement.cutsCorners && !movement.diagonal)
            throw Error(Tr::tr("--corners cut needs --neighbours 8"));
    }
    movement.width =
        args.integer("character-width", 1, limits::characterWidth).value_or(movement.width);
    movement.minPocketCells =
        args.integer("smallest-pocket", 1, limits::pocketCells).value_or(movement.minPocketCells);
    for (const QString& text : args.texts("cost")) {
        const QString key = text.section(u'=', 0, -2);
        const int cost = text.section(u'=', -1).toInt();
        if (!legend.terrain(key) || cost < 1 || cost > limits::terrainCost) {
            QStringList keys;
            for (const Terrain& terrain : legend.terrains)
                keys.append(terrain.key);
            throw Error(Tr::tr("--cost must be a terrain (%1), \"=\" and a whole number from 1 to "
                               "%2, not \"%3\"")
                            .arg(keys.join(", "), QString::number(limits::terrainCost), text));
        }
        movement.costs[key] = cost;
    }
}

} // namespace mapwright::cli
