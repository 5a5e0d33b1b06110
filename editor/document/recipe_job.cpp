#include "editor/document/recipe_job.h"

#include "core/base/guarded.h"

#include <QtConcurrentRun>

namespace mapwright {

RecipeJob::RecipeJob(GeneratorRegistry generators, QObject* parent)
    : QObject(parent), m_generators(std::move(generators))
{
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &RecipeJob::progressed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &RecipeJob::deliver);
}

RecipeJob::~RecipeJob()
{
    cancel();
}

void RecipeJob::start(const Project& project, const Level& level, bool wantsFrames)
{
    launch(runRecipe, project, level, wantsFrames);
}

void RecipeJob::startLastReroll(const Project& project, const Level& level)
{
    launch(runLastReroll, project, level, false);
}

void RecipeJob::launch(Run run, const Project& project, const Level& level, bool wantsFrames)
{
    cancel();
    m_isRunning = true;
    m_watcher.setFuture(QtConcurrent::run(
        [=, generators = m_generators, memo = m_memo](QPromise<Outcome>& promise) {
            promise.setProgressRange(0, 100);
            Outcome outcome{.memo = memo};
            const RunOptions options{wantsFrames,
                                     [&](double done) {
                                         promise.setProgressValue(int(done * 100));
                                         return !promise.isCanceled();
                                     },
                                     &outcome.memo};
            try {
                guarded([&] { outcome.base = run(project, level, generators, options); });
            } catch (const GenerationError& error) {
                outcome.failure = error.message();
                outcome.cell = error.cell();
            } catch (const Error& error) {
                outcome.failure = error.message();
            } catch (const Cancelled&) {
                return; // Nobody waits for a result.
            }
            promise.addResult(std::move(outcome));
        }));
}

void RecipeJob::cancel()
{
    m_isRunning = false;
    m_watcher.cancel();
}

void RecipeJob::deliver()
{
    if (!std::exchange(m_isRunning, false))
        return;
    const Outcome outcome = m_watcher.result();
    m_memo = outcome.memo;
    if (outcome.base)
        emit finished(*outcome.base);
    else
        emit failed(outcome.failure, outcome.cell);
}

} // namespace mapwright
