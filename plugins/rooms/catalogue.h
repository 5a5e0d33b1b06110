#pragma once

#include "core/generate/toolkit/prefab_pose.h"

namespace mapwright::rooms {

using Pose = PrefabPose;

/// One way to join a prefab to a socket.
struct Fit {
    const Pose* pose = nullptr;
    /// The index of the pose's socket that is joined.
    int socket = 0;
};

/// One of the project's prefabs, in all its poses.
struct Entry {
    explicit Entry(const Prefab& source);

    bool canJoin(const Socket& socket) const;
    std::vector<Fit> fitsFor(const Socket& socket) const;

    const Prefab* prefab;
    std::vector<Pose> poses;
};

using Catalogue = std::vector<Entry>;

} // namespace mapwright::rooms
