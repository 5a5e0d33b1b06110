#include "editor/document/regenerator.h"

#include "core/edit/resize.h"
#include "core/tr.h"

#include <QRandomGenerator>

namespace mapwright {

namespace {

/// Up to here, frames are cheap enough to record on every run.
constexpr qint64 mostCellsWithFrames = qint64{256} * 256;
/// A seed that is short enough to note down.
constexpr int newSeedLimit = 1'000'000;

Regenerator::Plan planOf(const Level& level)
{
    return {level.recipe, level.size, level.theme};
}

void follow(Level& level, const Regenerator::Plan& plan)
{
    level.recipe = plan.recipe;
    level.theme = plan.theme;
    resizeForReroll(level, plan.size);
}

} // namespace

Regenerator::Regenerator(Workspace& workspace, const GeneratorRegistry& generators)
    : m_workspace(workspace), m_job(generators)
{
    connect(&m_job, &RecipeJob::progressed, this, &Regenerator::progressed);
    connect(&m_job, &RecipeJob::failed, this, &Regenerator::stop);
    connect(&m_job, &RecipeJob::finished, this, [this](const Base& base) {
        if (m_request)
            m_request->base = base;
        apply();
    });
    connect(&workspace.document(), &Document::replaced, this, &Regenerator::cancel);
    connect(&workspace.document(), &Document::changed, this, &Regenerator::followDocument);
    connect(&workspace, &Workspace::released, this, &Regenerator::apply, Qt::QueuedConnection);
    workspace.on(Workspace::Stroke, this, [this] {
        // Queued, since a stroke ends inside an undo command.
        if (isBusy())
            QMetaObject::invokeMethod(this, &Regenerator::apply, Qt::QueuedConnection);
    });
    workspace.on(Workspace::CurrentLevel, this, [this] {
        m_failure.clear();
        emit stateChanged();
    });
}

Regenerator::Plan Regenerator::plan() const
{
    const Level& level = m_workspace.level();
    return m_request && m_request->level.id == level.id ? m_request->plan : planOf(level);
}

void Regenerator::run(const QString& label, const Plan& plan, int mergeId)
{
    Level level = m_workspace.level();
    Request request{label, plan, mergeId, level};
    try {
        follow(level, plan);
    } catch (const Error& error) {
        stop(error.message());
        return;
    }
    if (m_request && m_request->level.id != level.id)
        emit m_workspace.said(Tr::tr("Stopped generating \"%1\".").arg(m_request->level.name));
    m_request = std::move(request);
    m_failure.clear();
    m_job.start(m_workspace.project(), level,
                qint64{level.size.width()} * level.size.height() <= mostCellsWithFrames);
    emit stateChanged();
}

void Regenerator::regenerate()
{
    run(Tr::tr("Regenerate"), plan());
}

void Regenerator::newSeed()
{
    Plan next = plan();
    next.recipe.seed = QRandomGenerator::global()->bounded(newSeedLimit);
    run(Tr::tr("New seed"), next);
}

void Regenerator::cancel()
{
    stop({});
}

void Regenerator::stop(const QString& failure)
{
    m_job.cancel();
    m_request.reset();
    m_failure = failure;
    emit stateChanged();
}

void Regenerator::followDocument(const Project& before)
{
    if (!m_request)
        return;
    const Project& project = m_workspace.project();
    const Level* level = project.level(m_request->level.id);
    if (!level || planOf(*level) != planOf(m_request->level) ||
        level->locks != m_request->level.locks || project.legend != before.legend)
        cancel();
}

void Regenerator::apply()
{
    if (!m_request || !m_request->base || m_workspace.isStroking() || m_workspace.isHeld())
        return;
    const Request request = *std::exchange(m_request, std::nullopt);
    const Base base = request.base.value_or(Base());
    const int levelId = request.level.id;
    try {
        const auto adopt = [&](Project& project) {
            follow(*project.level(levelId), request.plan);
            adoptBase(*project.level(levelId), base);
        };
        m_workspace.document().edit(request.label, levelId, adopt, request.mergeId);
    } catch (const Error& error) {
        stop(error.message());
        return;
    }
    emit stateChanged();
    if (levelId == m_workspace.level().id)
        emit generated(base.frames);
}

} // namespace mapwright
