#pragma once

#include "editor/document/recipe_job.h"
#include "editor/document/workspace.h"

#include <QTimer>

namespace mapwright {

/// Steps through the generation of the current level's base. Its positions are the frames, followed
/// by the level itself at count(). Missing frames are generated when the user first asks for them.
/// That run does not change the document.
class Timeline : public QObject {
    Q_OBJECT

public:
    Timeline(Workspace& workspace, const GeneratorRegistry& generators);

    /// Sets the frames, which must match the current state of the level.
    void setFrames(const QList<Frame>& frames);

    bool isAvailable() const { return !m_workspace.level().recipe.steps.isEmpty(); }
    int count() const { return int(m_frames.size()); }
    int position() const { return m_position; }
    bool isPlaying() const { return m_player.isActive(); }
    bool isLoading() const { return m_job.isRunning(); }
    QString caption() const;
    /// Returns the Frame::stage being shown, or -1 if the level itself is shown.
    int stage() const { return m_position < count() ? m_frames[m_position].stage : -1; }
    /// Returns the positions at which a step or a reroll begins, except for the first one.
    QList<int> stageStarts() const;

    void seek(int position);
    void rewind();
    void step(int frames);
    /// Shows the level as it was after that step or reroll.
    void showAfter(int stage);
    void togglePlay();
    /// Stops showing frames and shows the level itself.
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
    /// The recipe and size that the frames were generated from.
    Recipe m_recipe;
    QSize m_size;
    int m_position = 0;
    /// Why the frames that were asked for cannot be made, if so.
    QString m_refusal;
    std::function<void()> m_waiting;
};

} // namespace mapwright
