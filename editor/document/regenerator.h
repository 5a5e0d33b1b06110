#pragma once

#include "core/generate/world_run.h"
#include "editor/document/recipe_job.h"
#include "editor/document/workspace.h"

namespace mapwright {

/// Rerolls the current level. A new recipe and its base enter the document together as one undo
/// step, so they always match. The base is placed under the paint that exists when the run ends. It
/// also keeps generated levels joined to their neighbours through every edit.
class Regenerator : public QObject {
    Q_OBJECT

public:
    /// The inputs of a run, and the level settings that are applied with its result.
    struct Plan {
        Recipe recipe;
        QSize size;
        QString theme;
        /// Set if the recipe draws on a tile layer. run() chooses a style for a map that has only
        /// tiles.
        std::optional<FillStyle> fill;
        /// If true, the level is built around all hand work, as for a new seed.
        bool rebuilds = false;
        /// The user has agreed that steps of an older version may change the level.
        bool allowsNewVersions = false;

        bool operator==(const Plan&) const = default;
    };

    Regenerator(Workspace& workspace, const GeneratorRegistry& generators);

    /// Returns the plan of the running request, or the current level's plan if there is none.
    Plan plan() const;
    void run(const QString& label, const Plan& plan, int mergeId = Document::noMerge);
    /// Like run(), but the plan's steps stay even if a script fails or a generator is missing.
    /// Otherwise two such steps could not be mended one after the other.
    void runKeepingSteps(const QString& label, const Plan& plan);
    void regenerate();
    void rebuild();
    void newSeed();
    /// Gives one step a new seed. The other steps keep their seeds.
    void reseed(qsizetype step);
    /// Regenerates only these cells, and records that in the recipe.
    void reroll(const QRegion& cells);
    /// Runs the recipes of several levels as one undo step. See runLevels() for their seeds.
    void runAll(const QString& label, const QList<int>& levelIds, quint64 seed,
                int mergeId = Document::noMerge);
    /// Gives each level that has a recipe a new seed.
    void newSeedsForAll();
    void cancel();

    bool isBusy() const { return m_request || m_manyRequest; }
    /// Returns why the last run failed, or an empty string.
    const QString& failure() const { return m_failure; }
    /// Returns the cell where the last run failed, if known.
    std::optional<QPoint> failureCell() const { return m_failureCell; }
    /// Returns what a step of the current level printed when run() last ran it.
    QStringList printedBy(const QString& step) const;

signals:
    void stateChanged();
    void progressed(int percent);
    /// Emitted when a run is discarded because it would change a level that was made by older
    /// versions of these steps. To proceed anyway, run `plan`.
    void oldVersionsFound(const QStringList& steps, const QString& label,
                          const mapwright::Regenerator::Plan& plan);
    /// Emitted when the current level has a new base. `frames` is empty for large levels.
    void generated(const QList<mapwright::Frame>& frames);
    /// Follows generated() if cells were changed to suit the hand work. See Base::Run.
    void fitted(const QList<QPoint>& cells);

private:
    struct Request {
        QString label;
        Plan plan;
        int mergeId = Document::noMerge;
        /// The level when the run began.
        Level level;
        /// The result, held until the stroke in progress has ended.
        std::optional<Base> base;
    };

    struct ManyRequest {
        QString label;
        int mergeId = Document::noMerge;
        /// The levels when the run began.
        QList<Level> levels;
        /// The same levels with their scripts loaded.
        QList<Level> loaded;
        std::optional<QList<LevelRun>> runs;
    };

    /// Returns the level to run, or nullopt if the plan cannot be applied.
    std::optional<Level> request(const QString& label, const Plan& plan, int mergeId);
    Plan withFill(Plan plan) const;
    /// Returns false, and reports the failure, if a script cannot be loaded.
    bool loadScriptsOf(Recipe& recipe);
    void followDocument(const Project& before);
    /// Returns true if it asked the user for confirmation, in which case `base` must not be
    /// applied.
    bool asksAboutOldVersions(const Request& request, const Base& base);
    void apply();
    void applyMany();
    void stop(const QString& failure, std::optional<QPoint> cell = std::nullopt);

    Workspace& m_workspace;
    const GeneratorRegistry& m_generators;
    RecipeJob m_job;
    BackgroundJob<QList<LevelRun>> m_manyJob;
    /// At most one of the requests is set.
    std::optional<Request> m_request;
    std::optional<ManyRequest> m_manyRequest;
    QString m_failure;
    std::optional<QPoint> m_failureCell;
    /// By the ids of the level and the step.
    QHash<std::pair<int, QString>, QStringList> m_printed;
};

} // namespace mapwright
