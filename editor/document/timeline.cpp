#include "editor/document/timeline.h"

#include "core/tr.h"

namespace mapwright {

Timeline::Timeline(Workspace& workspace, const GeneratorRegistry& generators)
    : m_workspace(workspace), m_job(generators)
{
    connect(&m_job, &RecipeJob::finished, this, [this](const Base& base) {
        setFrames(base.frames);
        m_waiting();
    });
    connect(&m_job, &RecipeJob::failed, this, [this](const QString& message) {
        emit m_workspace.said(message);
        emit changed();
    });
    connect(&m_player, &QTimer::timeout, this, [this] { show(m_position + 1); });
    connect(&workspace, &Workspace::changed, this, &Timeline::followWorkspace);
    connect(&workspace.document(), &Document::changed, this, [this](const Project& before) {
        if (before.legend != m_workspace.legend())
            setFrames({});
    });
}

void Timeline::setFrames(const QList<Frame>& frames)
{
    m_frames = frames;
    m_recipe = m_workspace.level().recipe;
    m_size = m_workspace.level().size;
    leave();
}

QString Timeline::caption() const
{
    if (isLoading())
        return Tr::tr("Replaying the generator…");
    if (m_position < count())
        return m_frames[m_position].caption;
    return Tr::tr("The finished level. Play to watch it form.");
}

void Timeline::seek(int position)
{
    m_player.stop();
    show(position);
}

void Timeline::rewind()
{
    withFrames([this] { seek(0); });
}

void Timeline::step(int frames)
{
    withFrames([this, frames] { seek(m_position + frames); });
}

void Timeline::togglePlay()
{
    if (isPlaying()) {
        seek(m_position);
        return;
    }
    withFrames([this] {
        // A few seconds in all, yet slow enough to read when there are few frames.
        m_player.start(std::clamp(7000 / std::max(count(), 1), 40, 700));
        show(m_position < count() ? m_position : 0);
    });
}

void Timeline::leave()
{
    m_job.cancel();
    seek(count());
}

void Timeline::withFrames(const std::function<void()>& action)
{
    if (count() > 0) {
        action();
        return;
    }
    m_waiting = action;
    if (isAvailable() && !isLoading())
        m_job.start(m_workspace.project(), m_workspace.level(), true);
    emit changed();
}

void Timeline::show(int position)
{
    m_position = std::clamp(position, 0, count());
    if (m_position == count())
        m_player.stop();
    m_workspace.showFrame(m_position < count() ? &m_frames.at(m_position) : nullptr);
    emit changed();
}

void Timeline::followWorkspace(Workspace::Changes changes)
{
    if (!changes.testAnyFlags(Workspace::Content | Workspace::CurrentLevel))
        return;
    const Level& level = m_workspace.level();
    if (changes.testFlag(Workspace::CurrentLevel) || level.recipe != m_recipe ||
        level.size != m_size)
        setFrames({});
    else
        leave();
}

} // namespace mapwright
