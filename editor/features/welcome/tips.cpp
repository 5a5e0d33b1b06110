#include "editor/features/welcome/tips.h"

#include "core/base/tr.h"
#include "editor/document/workspace.h"

namespace mapwright {

namespace {

Tip exportTip()
{
    return {Tr::tr("Export for Godot, Tiled or another engine. After the first time, Export "
                   "repeats it with no questions."),
            "file.export", Tr::tr("Export…")};
}

Tip jumpTip()
{
    return {Tr::tr("The dotted route is proven with the character's jump. Enter the jump of your "
                   "game, and the verdict follows."),
            "play.movement", Tr::tr("Set the jump…")};
}

Tip verdictTip()
{
    return {Tr::tr("The dotted line is the proven route to the exit. Paint a wall across it: "
                   "Problems says at once what is cut off, and offers a fix.")};
}

} // namespace

QString kindOfWork(const Workspace& workspace)
{
    if (workspace.project().levels.size() > 1)
        return "world";
    if (workspace.level().hasOnlyTiles())
        return "map";
    return workspace.level().rules.movement.isSideView() ? "side" : "top-down";
}

QList<Tip> tipsFor(const QString& kind)
{
    if (kind == u"world")
        return {{Tr::tr("The world view shows all levels. To link two, drag there from the dot of "
                        "an exit to a dot in the other level."),
                 "world.show", Tr::tr("World view"), true},
                {Tr::tr("Linked levels are checked as one game, with their keys and doors. You can "
                        "walk from one into the next."),
                 "play.walk", Tr::tr("Walk")},
                exportTip()};
    if (kind == u"map")
        return {{Tr::tr("Paint with the Tiles panel, or with the map's terrains in the Palette. "
                        "Save changes only what you edited in the file.")},
                {Tr::tr("Say which layers or tiles block, and Problems tells whether the map can "
                        "be played."),
                 "level.blocking", Tr::tr("Choose what blocks…")},
                {Tr::tr("To generate a part of the map in its own tiles, select cells and add a "
                        "step in the Generator panel."),
                 "panel.generator", Tr::tr("Show the Generator"), true},
                exportTip()};
    return {
        {Tr::tr("Choose something in the Palette, and drag on the level to paint it.")},
        {Tr::tr("A new seed makes another level. What you have painted stays."), "generate.newSeed",
         Tr::tr("Try a new seed")},
        kind == u"side" ? jumpTip() : verdictTip(),
        {Tr::tr("To draw the level in your own art, choose a sheet of tiles or a Tiled tileset."),
         "art.bring", Tr::tr("Use my own art…")},
        exportTip()};
}

QList<Tip> tipsFor(const Sample& sample, const QString& kind)
{
    QList<Tip> tips{
        {Tr::tr("%1 Hand work survives Regenerate and every new seed.").arg(sample.handWork),
         "generate.newSeed", Tr::tr("Try a new seed")},
        verdictTip()};
    if (kind == u"side")
        tips << jumpTip();
    if (kind == u"world")
        tips << Tip{Tr::tr("The verdict is for the whole game. The world view shows its levels and "
                           "their links."),
                    "world.show", Tr::tr("World view")};
    return tips << exportTip();
}

} // namespace mapwright
