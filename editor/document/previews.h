#pragma once

#include "core/generate/frame.h"
#include "core/model/level.h"

namespace mapwright {

class Workspace;

/// What the canvas shows in place of the open level: a stroke in progress, the ghost of what a
/// click would do, or a frame of the timeline. Each is a changed copy of the level.
class Previews {
public:
    using LevelChange = std::function<void(Level&)>;

    explicit Previews(Workspace& workspace) : m_workspace(workspace) {}

    /// Returns the level that the canvas draws.
    const Level& shownLevel() const;

    /// These two update the stroke. A stroke is an edit in progress: it is shown, but enters the
    /// document only when committed. If `change` throws Error, they show the error and return
    /// false.
    bool extendStroke(const LevelChange& change);
    bool replaceStroke(const LevelChange& change);
    void commitStroke(const QString& label);
    void cancelStroke();
    bool isStroking() const { return m_stroke.has_value(); }
    /// Returns the level with the stroke, if there is one.
    const Level& strokeLevel() const;

    /// Shows a preview of `change`. Shows nothing if `change` throws Error.
    void showGhost(const LevelChange& change);
    void hideGhost();

    /// Shows a timeline frame, or the level again if `frame` is null.
    void showFrame(const Frame* frame);
    const FrameMarks* frameMarks() const { return m_frame ? &m_frameMarks : nullptr; }

private:
    friend class Workspace;
    void clear();
    Level changedCopy(Level draft, const LevelChange& change);
    bool strokeFrom(Level draft, const LevelChange& change);

    Workspace& m_workspace;
    std::optional<Level> m_stroke;
    std::optional<Level> m_ghost;
    std::optional<Level> m_frame;
    /// The stroke or the ghost before the present one. See reusePaint().
    std::optional<Level> m_spare;
    FrameMarks m_frameMarks;
};

} // namespace mapwright
