#include "catalogue.h"
#include <algorithm>

namespace mapwright::rooms {

namespace {

bool canMeet(const Socket& a, const Socket& b)
{
    return a.facing == -b.facing && a.fits(b);
}

} // namespace

Entry::Entry(const Prefab& source) : prefab(&source), poses(Pose::allOf(source)) {}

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
