#pragma once

#include "editor/document/recipe_job.h"
#include "editor/document/workspace.h"

#include <QTimer>

namespace mapwright {

/// Steps through how the current level's base came about. Its positions are the frames and then,
/// at count(), the level itself. Frames that it lacks are made when the user first asks for them;
/// that run changes nothing in the document.
class Timeline : public QObject {
    Q_OBJECT

public:
    Timeline(Workspace& workspace, const GeneratorRegistry& generators);

    /// The frames of the current level as it is now.
    void setFrames(const QList<Frame>& frames);

    bool isAvailable() const { return !m_workspace.level().recipe.steps.isEmpty(); }
    int count() const { return int(m_frames.size()); }
    int position() const { return m_position; }
    bool isPlaying() const { return m_player.isActive(); }
    bool isLoading() const { return m_job.isRunning(); }
    QString caption() const;
    /// The Frame::stage on show, or -1 at the level itself.
    int stage() const { return m_position < count() ? m_frames[m_position].stage : -1; }
    /// The positions at which a step or a reroll begins, but for the first.
    QList<int> stageStarts() const;

    void seek(int position);
    void rewind();
    void step(int frames);
    /// Shows the level as it was after that step or reroll.
    void showAfter(int stage);
    void togglePlay();
    /// Back to the level itself.
    void leave();

signals:
    void changed();

private:
    void withFrames(const std::function<void()>& action);
    void show(int position);
    void followWorkspace(Workspace::Changes changes);

    Workspace& m_workspace;
    RecipeJob m_job;
    QTimer m_player;
    QList<Frame> m_frames;
    /// What the frames were made from.
    Recipe m_recipe;
    QSize m_size;
    int m_position = 0;
    std::function<void()> m_waiting;
};

} // namespace mapwright
