#pragma once

#include "core/edit/clip.h"
#include "core/model/project.h"

namespace mapwright {

/// A clip as bytes, for the system's clipboard. The bytes are a project file with one level.

/// `clip` must come from `project`.
MAPWRIGHT_EXPORT QByteArray writeClip(Project project, const Clip& clip);
/// Returns a packed clip: see clip_tilesets.h. Throws Error if the bytes are not those of a clip.
MAPWRIGHT_EXPORT Clip readClip(const QByteArray& bytes);

} // namespace mapwright
