#include "mines_generator.h"

#include "core/base/error.h"
#include "core/formats/project/room_templates.h"
#include "core/generate/toolkit/placeable_prefabs.h"
#include "mine.h"

namespace mapwright {

namespace {

FrameMarks marksOfWay(const std::vector<mines::Slot>& rooms)
{
    FrameMarks marks;
    for (auto room = rooms.begin(); room != rooms.end(); ++room) {
        if (!room->isOnWay)
            continue;
        marks.kept += room->cells.adjusted(1, 1, -1, -1);
        const bool goesRight = room->opensRight && room[1].depth > room->depth && room[1].isOnWay;
        const QPoint direction = room->opensDown ? QPoint(0, 1) : QPoint(goesRight ? 1 : -1, 0);
        if (!room->hasExit)
            marks.arrows.append({{room->cells.center(), QSize(1, 1)}, direction});
    }
    return marks;
}

PlaceableTemplates templatesOf(Generation& generation)
{
    PlaceableTemplates found = placeableTemplates(generation.prefabs());
    if (found.templates.isEmpty())
        throw GenerationError(MinesGenerator::tr("it needs at least one side-view prefab"));
    for (const QString& name : std::as_const(found.namesOfTooLarge)) {
        generation.warn(MinesGenerator::tr("The prefab \"%1\" is left out, because it is larger "
                                           "than the others, which have %2×%3 cells.")
                            .arg(displayName(name), QString::number(found.roomSize.width()),
                                 QString::number(found.roomSize.height())));
    }
    return found;
}

} // namespace

GeneratorInfo MinesGenerator::info() const
{
    return {.id = "mines",
            .name = tr("Mine"),
            .description =
                tr("A platformer: a grid of ready-made rooms, with a way from top to bottom."),
            .defaultSize = {62, 38},
            .theme = "mine",
            .parameters =
                QList<Parameter>{
                    Parameter::share(
                        "side_rooms", 80, tr("Side rooms"),
                        tr("The chance that a row goes on with one more room beside the way.")),
                    Parameter::share("ways_back", 50, tr("Ways back up"),
                                     tr("The chance that a shaft is given a way back up. The "
                                        "others may only lead down.")),
                    Parameter::prefabs(),
                } +
                SideSite::parameters(),
            .needsSideView = true};
}

QList<Prefab> MinesGenerator::startingPrefabs() const
{
    return builtInRoomTemplates();
}

void MinesGenerator::generate(Generation& generation) const
{
    const PlaceableTemplates found = templatesOf(generation);
    SideSite site(generation);
    site.fill(site.bounds(), SideKind::Solid);
    const QRect inside = generation.fullBounds().marginsRemoved({1, 1, 1, 1});
    for (const QRect& border : QRegion(site.bounds()) - inside)
        site.hold(border);

    std::vector<mines::Slot> rooms = mines::planRooms(
        inside, found.roomSize, generation.share("side_rooms"), generation.random());
    if (generation.wantsFrames())
        generation.addFrame(tr("The way from top to bottom"), marksOfWay(rooms));
    std::erase_if(rooms,
                  [&](const mines::Slot& slot) { return !slot.cells.intersects(site.bounds()); });

    // Each frame has the objects so far, so a very large mine gets one only for every few rooms.
    const std::size_t roomsPerFrame = rooms.size() / 500 + 1;
    mines::TemplatePicker picker(site, found.templates, rooms);
    mines::Mine mine(site);
    QRect changed;
    for (std::size_t index = 0; index < rooms.size(); ++index) {
        const mines::Slot& slot = rooms[index];
        const mines::TemplatePicker::Choice choice = picker.pick(slot);
        mine.draw(slot, choice);
        changed |= slot.cells;
        if (generation.wantsFrames() && (rooms.size() - 1 - index) % roomsPerFrame == 0) {
            generation.addFrame((slot.isOnWay ? tr("On the way: %1") : tr("A side room: %1"))
                                    .arg(displayName(choice.prefab->name)),
                                {.kept = slot.cells}, std::exchange(changed, {}));
        }
        generation.progress(0.2 * double(index) / double(rooms.size()));
    }
    for (const QString& name : picker.namesBelowMinimum())
        generation.warn(tr("There are too few rooms for the minimum count of the prefab \"%1\".")
                            .arg(displayName(name)));

    const Raster<SideKind> drawn = site.kindsIn(generation.wantsFrames() ? site.bounds() : QRect());
    mine.joinRooms(generation.share("ways_back"),
                   [&](double done) { generation.progress(std::lerp(0.2, 0.8, done)); });
    FrameMarks fitted;
    forEachCell(drawn.bounds(), [&](QPoint cell) {
        if (site.at(cell) != drawn[cell])
            fitted.kept += QRect(cell, cell);
    });
    generation.addFrame(tr("Ladders, platforms and tunnels where the jump is not enough"), fitted);
    mine.finish();
}

} // namespace mapwright
