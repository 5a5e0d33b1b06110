#include "editor/document/recipe_job.h"

#include "core/generate/guarded.h"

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
    cancel();
    m_isRunning = true;
    m_watcher.setFuture(
        QtConcurrent::run([=, generators = m_generators](QPromise<Outcome>& promise) {
            promise.setProgressRange(0, 100);
            const RunOptions options{wantsFrames, [&](double done) {
                                         promise.setProgressValue(int(done * 100));
                                         return !promise.isCanceled();
                                     }};
            try {
                guarded([&] {
                    promise.addResult(Outcome(runRecipe(project, level, generators, options)));
                });
            } catch (const Error& error) {
                promise.addResult(Outcome(error.message()));
            } catch (const Cancelled&) {
                return; // Nobody waits for a result.
            }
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
    if (const auto* base = std::get_if<Base>(&outcome))
        emit finished(*base);
    else
        emit failed(std::get<QString>(outcome));
}

} // namespace mapwright
