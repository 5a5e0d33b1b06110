#pragma once

#include "core/edit/clip.h"
#include "core/model/project.h"

namespace mapwright {

/// Returns the world's links that have an end on an object of the clip, which was just copied.
MAPWRIGHT_EXPORT QList<Clip::Link> linksOfClip(const Project& project, const Clip& clip);

/// Works like pasteClip(). An object whose original is gone, as after a cut, also gets back the
/// original's links and the references to it. A link between two of the objects is copied too.
MAPWRIGHT_EXPORT QList<ObjectRef> pasteWithLinks(Project& project, int levelId, int layerId,
                                                 const Clip& clip, QPoint at);

} // namespace mapwright
