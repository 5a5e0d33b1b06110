#include "catalogue.h"

#include "core/grid/shapes.h"

namespace mapwright::rooms {

namespace {

Pose poseOf(Prefab turned)
{
    Raster<quint8> isPart(turned.cells.bounds());
    std::ranges::transform(turned.cells.values(), isPart.values().begin(),
                           [](Cell cell) { return !cell.isEmpty(); });
    return {std::move(turned), shapes::fromMask(isPart)};
}

bool canMeet(const Socket& a, const Socket& b)
{
    return a.facing == -b.facing && a.fits(b);
}

} // namespace

Entry::Entry(const Prefab& source) : prefab(&source)
{
    for (const int quarters : source.turns) {
        poses.push_back(poseOf(source.turned(quarters, false)));
        if (source.mirrors)
            poses.push_back(poseOf(source.turned(quarters, true)));
    }
}

bool Entry::canJoin(const Socket& socket) const
{
    return std::ranges::any_of(poses, [&](const Pose& pose) {
        return std::ranges::any_of(pose.prefab.sockets,
                                   [&](const Socket& own) { return canMeet(own, socket); });
    });
}

std::vector<Fit> Entry::fitsFor(const Socket& socket) const
{
    std::vector<Fit> fits;
    for (const Pose& pose : poses) {
        for (int index = 0; index < pose.prefab.sockets.size(); ++index) {
            if (canMeet(pose.prefab.sockets[index], socket))
                fits.push_back({&pose, index});
        }
    }
    return fits;
}

} // namespace mapwright::rooms
