#include "editor/features/playtest/walk_card.h"

#include "core/base/tr.h"

#include <QLocale>

namespace mapwright {

namespace {

QStringList sideKeysHelp(const Platformer& body)
{
    QStringList lines{Tr::tr("Left, Right: run"), Tr::tr("Up, Down: climb, swim, drop")};
    if (body.has(HighJumpBit))
        lines << Tr::tr("Space: high jump") << Tr::tr("Z: ordinary jump");
    else if (body.grid().arcs().jump())
        lines << Tr::tr("Space: jump, higher if held");
    if (body.has(DoubleJumpBit))
        lines << Tr::tr("Space in the air: double jump");
    if (body.has(DashBit))
        lines << Tr::tr("X in the air: dash");
    return lines << Tr::tr("R: restart");
}

} // namespace

QStringList walkCardLines(const LivePlay& play, std::optional<int> shortestRoute)
{
    const Playthrough& walk = play.walk();
    QStringList texts;
    if (!walk.platformer()) {
        texts << Tr::tr("%n step(s)", nullptr, int(walk.stepsToExit().value_or(walk.steps())));
        if (walk.stepsToExit() && shortestRoute)
            texts << Tr::tr("The shortest route has %n step(s)", nullptr, int(*shortestRoute));
    } else if (const std::optional<double> seconds = play.secondsToExit()) {
        texts << Tr::tr("%1 s to the exit").arg(QLocale().toString(*seconds, 'f', 1));
    }
    if (play.deaths() > 0)
        texts << Tr::tr("%n death(s)", nullptr, int(play.deaths()));
    if (const QStringList items = walk.itemNames(); !items.isEmpty())
        texts << Tr::tr("Holding: %1").arg(items.join(", "));
    if (!walk.obstacle().isEmpty())
        texts << walk.obstacle();
    if (play.isFollowing())
        texts << Tr::tr("Press an arrow key to take over.");
    else if (walk.navGrid().isSideView())
        texts << sideKeysHelp(*walk.platformer());
    return texts;
}

} // namespace mapwright
