#include "editor/document/previews.h"

#include "core/generate/recipe_runner.h"
#include "core/model/paint_index.h"
#include "core/prefabs/prefab_level.h"
#include "editor/document/workspace.h"

namespace mapwright {

const Level& Previews::strokeLevel() const
{
    return m_stroke ? *m_stroke : m_workspace.level();
}

const Level& Previews::shownLevel() const
{
    if (m_stroke)
        return *m_stroke;
    if (m_frame)
        return *m_frame;
    return m_ghost ? *m_ghost : m_workspace.level();
}

void Previews::clear()
{
    m_stroke = m_ghost = m_frame = std::nullopt;
    if (m_spare)
        freeInBackground(std::exchange(m_spare, std::nullopt));
}

Level Previews::changedCopy(Level draft, const LevelChange& change)
{
    if (std::optional<Level> spare = std::exchange(m_spare, std::nullopt))
        reusePaint(draft, std::move(*spare));
    change(draft);
    if (m_workspace.prefab())
        requireFitsPrefab(draft);
    indexPaint(draft, true);
    return draft;
}

bool Previews::strokeFrom(Level draft, const LevelChange& change)
{
    if (!m_workspace.attempt([&] { draft = changedCopy(std::move(draft), change); }))
        return false;
    m_spare = std::exchange(m_stroke, std::move(draft));
    m_ghost.reset();
    emit m_workspace.changed(Workspace::Stroke | Workspace::Preview);
    return true;
}

bool Previews::extendStroke(const LevelChange& change)
{
    return strokeFrom(strokeLevel(), change);
}

bool Previews::replaceStroke(const LevelChange& change)
{
    return strokeFrom(m_workspace.level(), change);
}

void Previews::commitStroke(const QString& label)
{
    m_workspace.edit(label, [this](Level& edited) { edited = strokeLevel(); });
    cancelStroke();
}

void Previews::cancelStroke()
{
    if (std::exchange(m_stroke, std::nullopt))
        emit m_workspace.changed(Workspace::Stroke | Workspace::Preview);
}

void Previews::showGhost(const LevelChange& change)
{
    try {
        Level ghost = changedCopy(m_workspace.level(), change);
        m_spare = std::exchange(m_ghost, std::move(ghost));
    } catch (const Error&) {
        m_ghost.reset();
    }
    emit m_workspace.changed(Workspace::Preview);
}

void Previews::hideGhost()
{
    if (std::exchange(m_ghost, std::nullopt))
        emit m_workspace.changed(Workspace::Preview);
}

void Previews::showFrame(const Frame* frame)
{
    m_frame = frame ? std::optional(levelAtFrame(m_workspace.level(), *frame)) : std::nullopt;
    m_frameMarks = frame ? frame->marks : FrameMarks();
    emit m_workspace.changed(Workspace::Preview);
}

} // namespace mapwright
