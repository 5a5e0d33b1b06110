#include "editor/document/recipe_job.h"
#include "core/edit/resize.h"
#include "core/generate/needed_size.h"

namespace mapwright {

RecipeJob::RecipeJob(GeneratorRegistry generators, QObject* parent)
    : QObject(parent), m_generators(std::move(generators)),
      m_job([this](const auto& outcome) { deliver(outcome); })
{
    m_job.onProgress([this](int percent) { emit progressed(percent); });
}

void RecipeJob::start(const Project& project, const Level& level, bool wantsFrames,
                      const std::optional<Recipe>& before)
{
    const auto run = [before](const Project& snapshot, Level grown,
                              const GeneratorRegistry& generators, const RunOptions& options) {
        if (before)
            resizeForReroll(grown, sizeAfterChange(snapshot, grown, *before, generators));
        return runRecipe(snapshot, grown, generators, options);
    };
    launch(run, project, level, wantsFrames);
}

void RecipeJob::startLastReroll(const Project& project, const Level& level)
{
    launch(runLastReroll, project, level, false);
}

void RecipeJob::launch(const Run& run, const Project& project, const Level& level, bool wantsFrames)
{
    m_job.start([=, this, generators = m_generators, cache = m_cache](const JobControl& control) {
        const auto progress = [&](double done) {
            control.setProgress(done);
            return !control.isRequested();
        };
        const auto report = [&](const QString& step, const QStringList& lines) {
            control.post([this, step, lines] { emit printed(step, lines); });
        };
        Result result{.cache = cache};
        result.base =
            run(project, level, generators, {wantsFrames, progress, &result.cache, report});
        return result;
    });
}

void RecipeJob::deliver(const BackgroundJob<Result>::Outcome& outcome)
{
    if (!outcome.failure.isEmpty()) {
        emit failed(outcome.failure, outcome.failureCell);
        return;
    }
    m_cache = outcome.result.cache;
    emit finished(outcome.result.base);
}

} // namespace mapwright
