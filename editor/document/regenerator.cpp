#include "editor/document/regenerator.h"

#include "core/base/tr.h"
#include "core/edit/hand_work.h"
#include "core/edit/resize.h"
#include "core/generate/preset.h"
#include "core/generate/recipe_edits.h"
#include "core/generate/script_steps.h"
#include "core/themes/fill_style.h"

#include <QRandomGenerator>

namespace mapwright {

namespace {

/// Up to this size, frames are cheap enough to record on every run.
constexpr qint64 maxCellsWithFrames = qint64{256} * 256;

/// Returns a random seed that differs from `old` and is short enough to write down.
quint64 seedOtherThan(quint64 old)
{
    constexpr int limit = 1'000'000;
    const quint64 seed = QRandomGenerator::global()->bounded(1, limit);
    return seed == old ? limit : seed;
}

Regenerator::Plan planOf(const Level& level)
{
    return {level.recipe, level.size, level.theme,
            level.fill ? std::optional(level.fill->style) : std::nullopt};
}

void follow(Level& level, const Regenerator::Plan& plan, const GeneratorRegistry& generators)
{
    level.recipe = plan.recipe;
    takeViewOfRecipe(level, generators);
    level.theme = plan.theme;
    if (plan.fill) {
        level.fill = level.fill.value_or(TileFill{.base = Grid<Cell>(level.size)});
        level.fill->style = *plan.fill;
    }
    resizeForReroll(level, plan.size);
    if (plan.rebuilds)
        forgetRun(level);
}

/// Returns the project with the standard content that the levels' recipes need.
Project withContentFor(Project project, const QList<Level>& levels,
                       const GeneratorRegistry& generators)
{
    for (const Level& level : levels)
        addStandardContent(project, level.recipe, generators);
    return project;
}

/// Returns whether the same cells and layers are locked in both levels.
bool haveSameLocks(const Level& a, const Level& b)
{
    const auto lockedLayers = [](const Level& level) {
        return std::pair(level.placedLayer(level.baseLayers.terrain).locked,
                         level.placedLayer(level.baseLayers.entities).locked);
    };
    return a.locks == b.locks && lockedLayers(a) == lockedLayers(b);
}

} // namespace

Regenerator::Regenerator(Workspace& workspace, const GeneratorRegistry& generators)
    : m_workspace(workspace), m_generators(generators), m_job(generators),
      m_manyJob([this](const auto& outcome) {
          if (!outcome.failure.isEmpty())
              stop(outcome.failure);
          else if (m_manyRequest)
              m_manyRequest->runs = outcome.result;
          apply();
      })
{
    workspace.document().setFollowUp([generators](const Project& before, Project& after) {
        joinChangedLevels(after, before, generators);
    });
    m_manyJob.onProgress([this](int percent) { emit progressed(percent); });
    connect(&m_job, &RecipeJob::progressed, this, &Regenerator::progressed);
    connect(&m_job, &RecipeJob::failed, this, &Regenerator::stop);
    connect(&m_job, &RecipeJob::printed, this,
            [this](const QString& step, const QStringList& lines) {
                if (m_request)
                    m_printed[{m_request->level.id, step}] = lines;
            });
    connect(&workspace.document(), &Document::replaced, this, [this] { m_printed.clear(); });
    connect(&m_job, &RecipeJob::finished, this, [this](const Base& base) {
        if (m_request) {
            m_request->base = base;
            m_request->plan.size = m_request->plan.size.expandedTo(base.cells.size());
        }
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
        m_failureCell.reset();
        emit stateChanged();
    });
}

Regenerator::Plan Regenerator::plan() const
{
    const Level& level = m_workspace.level();
    return m_request && m_request->level.id == level.id ? m_request->plan : planOf(level);
}

std::optional<Level> Regenerator::request(const QString& label, const Plan& plan, int mergeId)
{
    Level level = m_workspace.level();
    Request request{label, plan, mergeId, level};
    try {
        follow(level, plan, m_generators);
    } catch (const Error& error) {
        stop(error.message());
        return std::nullopt;
    }
    if (m_request && m_request->level.id != level.id)
        emit m_workspace.statusMessage(
            Tr::tr("Stopped generating \"%1\".").arg(m_request->level.name));
    if (m_manyRequest)
        emit m_workspace.statusMessage(Tr::tr("Stopped generating the other levels."));
    m_manyJob.cancel();
    m_manyRequest.reset();
    m_request = std::move(request);
    m_failure.clear();
    m_failureCell.reset();
    return level;
}

Regenerator::Plan Regenerator::withFill(Plan plan) const
{
    const Level& level = m_workspace.level();
    QRegion area;
    for (const Step& step : std::as_const(plan.recipe.steps))
        area += step.area.value_or(level.bounds());
    if (!plan.fill && !area.isEmpty())
        plan.fill = guessFillStyle(m_workspace.project(), level, area, m_workspace.layerId());
    return plan;
}

QStringList Regenerator::printedBy(const QString& step) const
{
    return m_printed.value({m_workspace.level().id, step});
}

bool Regenerator::loadScriptsOf(Recipe& recipe)
{
    try {
        loadScripts(recipe);
    } catch (const Error& error) {
        stop(error.message());
        return false;
    }
    return true;
}

void Regenerator::run(const QString& label, const Plan& plan, int mergeId)
{
    Plan loaded = plan;
    if (!loadScriptsOf(loaded.recipe))
        return;
    if (const std::optional<Level> level = request(label, withFill(loaded), mergeId)) {
        const Level& present = m_workspace.level();
        m_job.start(withContentFor(m_workspace.project(), {*level}, m_generators), *level,
                    qint64{level->size.width()} * level->size.height() <= maxCellsWithFrames,
                    plan.size == present.size ? std::optional(present.recipe) : std::nullopt);
        emit stateChanged();
    }
}

void Regenerator::runKeepingSteps(const QString& label, const Plan& plan)
{
    const auto mayFail = [this](const Step& step) {
        return step.enabled && (isScriptId(step.generator) || !m_generators.find(step));
    };
    const int mergeId = Document::newMergeId();
    if (std::ranges::any_of(plan.recipe.steps, mayFail))
        m_workspace.edit(
            label, [&](Level& level) { level.recipe.steps = plan.recipe.steps; }, mergeId);
    run(label, plan, mergeId);
}

void Regenerator::regenerate()
{
    run(Tr::tr("Regenerate"), plan());
}

void Regenerator::rebuild()
{
    Plan next = plan();
    next.rebuilds = true;
    run(Tr::tr("Rebuild"), next);
}

void Regenerator::newSeed()
{
    Plan next = plan();
    next.recipe.seed = seedOtherThan(next.recipe.seed);
    run(Tr::tr("New seed"), next);
}

void Regenerator::reseed(qsizetype step)
{
    Plan next = plan();
    quint64& variation = next.recipe.steps[step].variation;
    variation = seedOtherThan(variation);
    run(Tr::tr("Reseed step"), next);
}

void Regenerator::reroll(const QRegion& cells)
{
    const QString label = Tr::tr("Reroll selection");
    const Plan present = planOf(m_workspace.level());
    Plan next = plan();
    // This reroll replaces any reroll that is still running.
    next.recipe.retouches = present.recipe.retouches;
    const bool isBaseCurrent =
        next == present && stateOfScripts(present.recipe) == ScriptFile::Unchanged;
    next.recipe.retouches.append({cells, seedOtherThan(next.recipe.seed), next.recipe.seed});
    if (!isBaseCurrent) {
        run(label, next);
    } else if (const std::optional<Level> level = request(label, next, Document::noMerge)) {
        m_job.startLastReroll(m_workspace.project(), *level);
        emit stateChanged();
    }
}

void Regenerator::runAll(const QString& label, const QList<int>& levelIds, quint64 seed,
                         int mergeId)
{
    cancel();
    ManyRequest request{label, mergeId};
    Project project = m_workspace.project();
    for (const int id : levelIds) {
        Level& level = *project.level(id);
        request.levels.append(level);
        if (!loadScriptsOf(level.recipe))
            return;
        request.loaded.append(level);
    }
    m_manyJob.start([levelIds, seed, generators = m_generators,
                     project = withContentFor(project, request.loaded, m_generators)](
                        const JobControl& control) {
        return runLevels(project, levelIds, seed, generators, {.progress = [&](double done) {
                             control.setProgress(done);
                             return !control.isRequested();
                         }});
    });
    m_manyRequest = std::move(request);
    emit stateChanged();
}

void Regenerator::newSeedsForAll()
{
    const Project& project = m_workspace.project();
    if (const QList<int> ids = levelsWithRecipes(project); !ids.isEmpty())
        runAll(Tr::tr("New seeds for all levels"), ids,
               seedOtherThan(project.level(ids.first())->recipe.seed));
}

void Regenerator::cancel()
{
    stop({});
}

void Regenerator::stop(const QString& failure, std::optional<QPoint> cell)
{
    m_job.cancel();
    m_manyJob.cancel();
    m_request.reset();
    m_manyRequest.reset();
    m_failure = failure;
    m_failureCell = cell;
    emit stateChanged();
}

void Regenerator::followDocument(const Project& before)
{
    const Project& project = m_workspace.project();
    const auto isOutdated = [&](const Level& asked) {
        const Level* level = project.level(asked.id);
        return !level || planOf(*level) != planOf(asked) || !haveSameLocks(*level, asked) ||
               project.legend != before.legend;
    };
    if ((m_request && isOutdated(m_request->level)) ||
        (m_manyRequest && std::ranges::any_of(std::as_const(m_manyRequest->levels), isOutdated)))
        cancel();
}

bool Regenerator::asksAboutOldVersions(const Request& request, const Base& base)
{
    const Level& level = *m_workspace.project().level(request.level.id);
    const QStringList steps = outdatedSteps(level.recipe, m_generators);
    // A reroll of a selection runs no complete step, so its base has no versions.
    if (steps.isEmpty() || request.plan.allowsNewVersions || !base.run ||
        base.run->versions.isEmpty() || checksumOf(base) == checksumOf(baseOf(level)))
        return false;
    Plan agreed = request.plan;
    agreed.allowsNewVersions = true;
    emit stateChanged();
    emit oldVersionsFound(steps, request.label, agreed);
    return true;
}

void Regenerator::applyMany()
{
    if (!m_manyRequest || !m_manyRequest->runs)
        return;
    const QList<LevelRun> runs = *m_manyRequest->runs;
    const ManyRequest request = *m_manyRequest;
    m_manyRequest.reset();
    try {
        const auto adopt = [&](Project& project) {
            project = withContentFor(project, request.loaded, m_generators);
            for (const Level& level : request.loaded)
                project.level(level.id)->recipe.steps = level.recipe.steps;
            adoptRuns(project, runs, m_generators);
        };
        m_workspace.document().edit(request.label, m_workspace.target(), adopt, request.mergeId);
    } catch (const Error& error) {
        stop(error.message());
        return;
    }
    emit stateChanged();
    emit generated({});
}

void Regenerator::apply()
{
    if (m_workspace.previews().isStroking() || m_workspace.isHeld())
        return;
    applyMany();
    if (!m_request || !m_request->base)
        return;
    const Request request = *std::exchange(m_request, std::nullopt);
    const Base base = request.base.value_or(Base());
    const int levelId = request.level.id;
    if (asksAboutOldVersions(request, base))
        return;
    try {
        const auto adopt = [&](Project& project) {
            follow(*project.level(levelId), request.plan, m_generators);
            addStandardContent(project, request.plan.recipe, m_generators);
            adoptRuns(project, {{levelId, request.plan.recipe.seed, base}}, m_generators);
        };
        m_workspace.document().edit(request.label, EditTarget::level(levelId), adopt,
                                    request.mergeId);
    } catch (const Error& error) {
        stop(error.message());
        return;
    }
    emit stateChanged();
    if (levelId != m_workspace.level().id)
        return;
    emit generated(base.frames);
    if (base.run && !base.run->fittedCells.isEmpty())
        emit fitted(base.run->fittedCells);
}

} // namespace mapwright
