#include "rooms_generator.h"

#include "doors.h"
#include "drawing.h"
#include "messages.h"

#include "schedule.h"
#include <cmath>

namespace mapwright {

namespace {

using rooms::Growth;

/// The maximum number of frames for attempts. Each frame stores the open sockets and the objects,
/// so memory grows quadratically.
constexpr int maxAttemptFrames = 5000;

FrameMarks marksFor(const rooms::Layout& layout, const std::vector<rooms::Piece>& tried,
                    bool isKept)
{
    FrameMarks marks;
    marks.arrows.reserve(std::ssize(layout.open));
    for (const rooms::Port& port : layout.open)
        marks.arrows.append({port.socket.cells(), port.socket.facing});
    for (const rooms::Piece& piece : tried)
        (isKept ? marks.kept : marks.discarded) += piece.outline();
    return marks;
}

void growInFrames(Generation& generation, Growth& growth, rooms::Drawing& drawing)
{
    const int count = generation.integer("count");
    const rooms::Layout& layout = growth.layout();
    drawing.drawNewParts(layout);
    generation.addFrame(RoomsGenerator::tr("The main room, %1, with its sockets open")
                            .arg(displayName(layout.pieces.front().entry->prefab->name)),
                        marksFor(layout, layout.pieces, true));
    for (int frames = 0; frames < maxAttemptFrames && !growth.isDone(); ++frames) {
        const rooms::Attempt attempt = growth.attempt();
        generation.addFrame(
            rooms::describe(attempt, layout.roomCount, count),
            marksFor(layout, attempt.pieces, attempt.outcome == rooms::Outcome::Kept),
            drawing.drawNewParts(layout));
        generation.progress(std::lerp(0.5, 1, double(layout.roomCount) / count));
    }
}

void addCorridorsToLocks(Generation& generation, const rooms::Drawing& drawing)
{
    if (const int corridors = rooms::joinLockedDoors(generation, drawing.obstacles());
        corridors > 0)
        generation.addFrame(RoomsGenerator::tr("%n corridor(s) lead to the doors of locked areas",
                                               nullptr, int(corridors)));
}

} // namespace

GeneratorInfo RoomsGenerator::info() const
{
    return {
        .id = "rooms",
        .name = tr("Dungeon"),
        .description = tr("Ready-made rooms and corridors, joined at their doors."),
        .defaultSize = {84, 66},
        .theme = "dungeon",
        .parameters = {
            Parameter::integer("count", 30, 1, 10000, tr("Rooms"),
                               tr("How many rooms to place. The main room counts, and corridors do "
                                  "not.")),
            Parameter::share(
                "corridors", 35, tr("Corridors"),
                tr("The chance that an attempt puts a corridor before the next room.")),
            Parameter::share("loops", 60, tr("Loops"),
                             tr("The chance that two unused sockets that face each other open into "
                                "a doorway.")),
            Parameter::prefabs(),
            Parameter::integer("attempts", 20, 1, 1000, tr("Attempts"),
                               tr("How many times a socket is tried before it is given up.")),
            Parameter::terrain("wall", "wall", tr("Wall"),
                               tr("The terrain of the prefabs' walls and of unused sockets."))
                .advanced(),
            Parameter::terrain("floor", "floor", tr("Floor"),
                               tr("The terrain of the prefabs' floors and of doorways."))
                .advanced(),
            Parameter::terrain("door", "door", tr("Door"),
                               tr("The terrain of doors. Choose the floor for open arches."))
                .advanced(),
        }};
}

void RoomsGenerator::generate(Generation& generation) const
{
    const QList<Prefab> prefabs = rooms::prefabsToPlace(generation);
    const rooms::Catalogue catalogue(prefabs.begin(), prefabs.end());
    const int count = generation.integer("count");
    Growth growth(generation, catalogue, rooms::findSchedule(generation, catalogue));
    const rooms::Layout& layout = growth.layout();
    rooms::Drawing drawing(generation, catalogue);
    if (layout.pieces.empty()) {
        addCorridorsToLocks(generation, drawing);
        return;
    }

    if (generation.wantsFrames())
        growInFrames(generation, growth, drawing);
    growToTheEnd(generation, growth, 0.5, 1);
    const int loops = growth.openLoops(generation.share("loops"));

    drawing.drawNewParts(layout);
    drawing.addRoomObjects(layout);
    rooms::warnOfMissingRooms(generation, catalogue, growth, count);
    generation.addFrame(tr("Unused sockets are sealed, which leaves %1 and %2")
                            .arg(tr("%n room(s)", nullptr, layout.roomCount),
                                 tr("%n loop(s)", nullptr, int(loops))));
    addCorridorsToLocks(generation, drawing);
}

} // namespace mapwright
