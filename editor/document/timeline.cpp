#include "editor/document/timeline.h"

#include "core/base/tr.h"
#include "core/generate/script_steps.h"

namespace mapwright {

namespace {

/// Returns why a run would not show how the level was made, or an empty string.
QString reasonNotToReplay(const Recipe& recipe)
{
    const ScriptFile state = stateOfScripts(recipe);
    if (state == ScriptFile::Unchanged)
        return {};
    return state == ScriptFile::Missing
               ? Tr::tr(
                     "This script is missing. The level is as it was saved, and can be edited but "
                     "not rerolled.")
               : Tr::tr("The script has changed since this level was generated. Regenerate to run "
                        "it again.");
}

} // namespace

Timeline::Timeline(Workspace& workspace, const GeneratorRegistry& generators)
    : m_workspace(workspace), m_job(generators)
{
    connect(&m_job, &RecipeJob::finished, this, [this](const Base& base) {
        setFrames(base.frames);
        m_waiting();
    });
    connect(&m_job, &RecipeJob::failed, this, [this](const QString& message) {
        emit m_workspace.statusMessage(message);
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
    if (!m_refusal.isEmpty())
        return m_refusal;
    return Tr::tr("The finished level. Play to watch it form.");
}

QList<int> Timeline::stageStarts() const
{
    QList<int> starts;
    for (int position = 1; position < count(); ++position) {
        if (m_frames[position].stage != m_frames[position - 1].stage)
            starts.append(position);
    }
    return starts;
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

void Timeline::showAfter(int stage)
{
    withFrames([this, stage] {
        const auto next =
            std::ranges::upper_bound(std::as_const(m_frames), stage, {}, &Frame::stage);
        if (next == m_frames.cbegin())
            emit m_workspace.statusMessage(Tr::tr("Nothing has been generated up to this point."));
        else
            seek(int(next - m_frames.cbegin()) - 1);
    });
}

void Timeline::togglePlay()
{
    if (isPlaying()) {
        seek(m_position);
        return;
    }
    withFrames([this] {
        // Playback takes a few seconds in total, but stays slow enough to follow when there are few
        // frames.
        m_player.start(std::clamp(7000 / std::max(count(), 1), 40, 700));
        show(m_position < count() ? m_position : 0);
    });
}

void Timeline::leave()
{
    m_job.cancel();
    m_refusal.clear();
    seek(count());
}

void Timeline::withFrames(const std::function<void()>& action)
{
    if (count() > 0) {
        action();
        return;
    }
    m_waiting = action;
    m_refusal = reasonNotToReplay(m_workspace.level().recipe);
    if (m_refusal.isEmpty() && isAvailable() && !isLoading())
        m_job.start(m_workspace.project(), m_workspace.level(), true);
    emit changed();
}

void Timeline::show(int position)
{
    m_position = std::clamp(position, 0, count());
    if (m_position == count())
        m_player.stop();
    m_workspace.previews().showFrame(m_position < count() ? &m_frames.at(m_position) : nullptr);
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
