#include "editor/cli/movement_options.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/side_rule_texts.h"
#include "core/formats/value_names.h"
#include "core/model/project.h"
#include "core/model/side_view.h"

namespace mapwright::cli {

namespace {

QList<QCommandLineOption> topDownOptions()
{
    return {{"neighbours", Tr::tr("4, or 8 to allow diagonal steps."), "N"},
            {"corners", Tr::tr("Whether a diagonal step may cut corners: cut or keep."), "RULE"},
            {"smallest-pocket", Tr::tr("A cut-off area of fewer cells is not reported."), "N"},
            {"cost", Tr::tr("What a step onto a terrain costs, as in trees=3; may be repeated."),
             "TERRAIN=N"}};
}

QList<QCommandLineOption> sideViewOptions()
{
    return {{"jump-height", Tr::tr("The highest ledge that a jump gets onto, in cells."), "H"},
            {"jump-length", Tr::tr("The widest gap that a jump clears, in cells."), "L"},
            {"physics", Tr::tr("The jump as your game has it, in pixels and seconds."),
             "GRAVITY,JUMP_SPEED,RUN_SPEED"},
            {"character-height", Tr::tr("The character's height in side view, in cells."), "N"},
            {"high-jump", Tr::tr("A higher jump, and the item that allows it."), "CELLS[:ITEM]"},
            {"double-jump",
             Tr::tr("The height of a second jump in the air, and the item that allows it."),
             "CELLS[:ITEM]"},
            {"dash", Tr::tr("The length of a dash in the air, and the item that allows it."),
             "CELLS[:ITEM]"},
            {"swim", Tr::tr("The item without which the character drowns."), "ITEM"}};
}

void applyTopDownOptions(const Arguments& args, const Legend& legend, Movement& movement)
{
    if (const std::optional<int> index = args.oneOf("neighbours", {"4", "8"}))
        movement.diagonal = *index == 1;
    if (const std::optional<int> index = args.oneOf("corners", {"keep", "cut"})) {
        movement.cutsCorners = *index == 1;
        if (movement.cutsCorners && !movement.diagonal)
            throw Error(Tr::tr("--corners cut needs --neighbours 8"));
    }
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

/// Parses `CELLS[:ITEM]`. 0 cells take the move away.
void applyExtraMove(const Arguments& args, const QString& option, int maximum,
                    std::optional<ExtraMove>& move)
{
    const std::optional<QString> text = args.text(option);
    if (!text)
        return;
    const std::optional<ExtraMove> given = extraMoveIn(*text, maximum);
    if (!given) {
        throw Error(Tr::tr("%1 must be %2, not \"%3\"")
                        .arg("--" + option,
                             Tr::tr("CELLS or CELLS:ITEM, with 0 to %1 cells").arg(maximum),
                             *text));
    }
    move = given->cells > 0 ? given : std::nullopt;
}

JumpPhysics givenPhysics(const QString& text)
{
    const std::optional<JumpPhysics> physics = physicsIn(text);
    if (!physics) {
        throw Error(Tr::tr("%1 must be %2, not \"%3\"")
                        .arg("--physics",
                             Tr::tr("gravity, jump speed and run speed in pixels and seconds, such "
                                    "as 980,330,120"),
                             text));
    }
    return *physics;
}

void applySideViewOptions(const Arguments& args, QSize tileSize, SideRules& side)
{
    if (args.has("jump-height") || args.has("jump-length")) {
        if (args.has("physics"))
            throw Error(Tr::tr("Give --physics or the jump's height and length, not both"));
        side.jumpHeight =
            args.integer("jump-height", 0, limits::jumpHeight).value_or(side.jumpHeight);
        side.jumpLength =
            args.integer("jump-length", 0, limits::jumpLength).value_or(side.jumpLength);
        side.physics.reset();
    }
    if (const std::optional<QString> text = args.text("physics"))
        side = withPhysics(side, givenPhysics(*text), tileSize);
    side.characterHeight =
        args.integer("character-height", 1, limits::characterHeight).value_or(side.characterHeight);
    applyExtraMove(args, "high-jump", limits::jumpHeight, side.highJump);
    applyExtraMove(args, "double-jump", limits::jumpHeight, side.doubleJump);
    applyExtraMove(args, "dash", limits::jumpLength, side.dash);
    if (args.has("high-jump") && side.highJump && side.highJump->cells <= side.jumpHeight)
        throw Error(Tr::tr("--high-jump must be more than the jump's height, which is %1")
                        .arg(side.jumpHeight));
    side.swimItem = args.text("swim").value_or(side.swimItem).trimmed();
}

/// Throws Error with `message`, in which %1 is the option, if one of the options is given.
void refuse(const Arguments& args, const QList<QCommandLineOption>& options, const QString& message)
{
    for (const QCommandLineOption& option : options) {
        if (const QString name = option.names().constFirst(); args.has(name))
            throw Error(message.arg("--" + name));
    }
}

} // namespace

QList<QCommandLineOption> movementOptions()
{
    const QList<QCommandLineOption> common{
        {"goal",
         Tr::tr("What a level needs to pass: exit, a route from a start to an exit; or "
                "connected, floor that is all connected."),
         "GOAL"},
        {"view", Tr::tr("top, or side for a platformer."), "VIEW"},
        {"character-width", Tr::tr("The character's width in cells. From above, it is a square."),
         "N"}};
    return common + topDownOptions() + sideViewOptions();
}

bool setsMovement(const Arguments& args)
{
    return std::ranges::any_of(movementOptions(), [&](const QCommandLineOption& option) {
        return option.names().constFirst() != u"goal" && args.has(option.names().constFirst());
    });
}

void applyMovementOptions(const Arguments& args, Project& project, const QList<int>& levelIds)
{
    bool hasSideView = false;
    bool hasTopDown = false;
    for (const int id : levelIds) {
        Level& level = *project.level(id);
        if (const std::optional<int> index = args.oneOf("goal", {"exit", "connected"}))
            level.rules.goal = *index == 0 ? Goal::Exit : Goal::Connected;
        Movement movement = level.rules.movement;
        if (const std::optional<int> index = args.oneOf("view", viewNames))
            movement.view = View(*index);
        movement.width =
            args.integer("character-width", 1, limits::characterWidth).value_or(movement.width);
        if (movement.isSideView())
            applySideViewOptions(args, level.tileSize, movement.side);
        else
            applyTopDownOptions(args, project.legend, movement);
        setMovement(project, level, movement);
        (movement.isSideView() ? hasSideView : hasTopDown) = true;
    }

    if (!hasSideView)
        refuse(args, sideViewOptions(), Tr::tr("%1 needs --view side"));
    if (!hasTopDown)
        refuse(args, topDownOptions(), Tr::tr("%1 has no meaning in side view"));
}

} // namespace mapwright::cli
