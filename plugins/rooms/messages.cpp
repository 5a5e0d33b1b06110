#include "messages.h"

#include "rooms_generator.h"

namespace mapwright::rooms {

namespace {

QString describeReason(Outcome reason, const Socket& socket)
{
    if (reason == Outcome::NoSpace)
        return RoomsGenerator::tr("there is no space");
    if (reason == Outcome::NoneLeft)
        return RoomsGenerator::tr("no room with a matching socket may be used any more");
    if (reason == Outcome::TooDeep)
        return RoomsGenerator::tr("no other room may be as deep as the farthest room");
    if (socket.tag.isEmpty())
        return RoomsGenerator::tr("no room has a matching socket of width %1 with no tag")
            .arg(socket.width);
    return RoomsGenerator::tr("no room has a matching socket of width %1 with the tag \"%2\"")
        .arg(socket.width)
        .arg(socket.tag);
}

/// Returns the last port that was given up for the most common reason. `givenUp` must not be empty.
const GivenUp& typicalOf(const std::vector<GivenUp>& givenUp)
{
    const Outcome mostCommon = std::ranges::max(
        {Outcome::NoMatch, Outcome::NoneLeft, Outcome::NoSpace, Outcome::TooDeep}, {},
        [&](Outcome reason) { return std::ranges::count(givenUp, reason, &GivenUp::reason); });
    return *std::find_if(givenUp.rbegin(), givenUp.rend(),
                         [&](const GivenUp& each) { return each.reason == mostCommon; });
}

} // namespace

QString describe(const Attempt& attempt, int roomCount, int wantedCount)
{
    QStringList names;
    for (const Piece& piece : attempt.pieces)
        names.append(displayName(piece.entry->prefab->name));
    const QString tried = names.join(" + ");
    if (attempt.outcome == Outcome::Kept)
        return RoomsGenerator::tr("Kept %3: room %1 of %2")
            .arg(roomCount)
            .arg(wantedCount)
            .arg(tried);
    const QString reason = describeReason(attempt.outcome, attempt.failedSocket);
    if (names.isEmpty())
        return RoomsGenerator::tr("Gave up a socket: %1").arg(reason);
    return (attempt.isGivenUp ? RoomsGenerator::tr("Discarded %1 and gave up the socket: %2")
                              : RoomsGenerator::tr("Discarded %1: %2"))
        .arg(tried, reason);
}

void warnOfMissingRooms(Generation& generation, const Catalogue& catalogue, const Growth& growth,
                        int wantedCount)
{
    const Layout& layout = growth.layout();
    if (layout.roomCount < wantedCount) {
        QString reason = RoomsGenerator::tr("every socket is in use");
        QPoint place = layout.pieces.back().bounds().center();
        if (!layout.givenUp.empty()) {
            const GivenUp& typical = typicalOf(layout.givenUp);
            reason = describeReason(typical.reason, typical.failedSocket);
            place = typical.port.socket.cell;
        }
        generation.warn(RoomsGenerator::tr("Only %1 of %n room(s) could be placed: %2.", nullptr,
                                           int(wantedCount))
                            .arg(layout.roomCount)
                            .arg(reason),
                        place);
    }
    for (const Entry& entry : catalogue) {
        if (growth.picker().required(entry) > 0) {
            generation.warn(RoomsGenerator::tr("The prefab \"%3\" has a minimum count of %1, but "
                                               "the dungeon had space for %2.")
                                .arg(entry.prefab->minCount)
                                .arg(growth.picker().used(entry))
                                .arg(displayName(entry.prefab->name)));
        }
    }
}

} // namespace mapwright::rooms
