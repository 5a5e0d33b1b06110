#pragma once

#include "core/generate/recipe_runner.h"

#include <QFutureWatcher>

namespace mapwright {

/// Runs a recipe on a snapshot, off the GUI thread. Starting again drops the run before.
class RecipeJob : public QObject {
    Q_OBJECT

public:
    explicit RecipeJob(GeneratorRegistry generators, QObject* parent = nullptr);
    ~RecipeJob() override;

    void start(const Project& project, const Level& level, bool wantsFrames);
    void cancel();
    /// From start() until finished(), failed() or cancel().
    bool isRunning() const { return m_isRunning; }

signals:
    void progressed(int percent);
    void finished(const mapwright::Base& base);
    void failed(const QString& message);

private:
    /// A base, or why there is none.
    using Outcome = std::variant<Base, QString>;

    void deliver();

    GeneratorRegistry m_generators;
    QFutureWatcher<Outcome> m_watcher;
    bool m_isRunning = false;
};

} // namespace mapwright
