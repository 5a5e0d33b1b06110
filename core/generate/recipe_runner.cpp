#include "core/generate/recipe_runner.h"

#include "core/base/tr.h"
#include "core/base/unused_memory.h"
#include "core/edit/hand_work.h"
#include "core/edit/in_place_run.h"
#include "core/generate/adjustment.h"
#include "core/generate/held_rooms.h"
#include "core/generate/joining.h"
#include "core/generate/later_locks.h"
#include "core/generate/linked_rooms.h"
#include "core/generate/passage_search.h"
#include "core/generate/run_cache.h"
#include "core/generate/script_steps.h"
#include "core/generate/stage_runner.h"
#include "core/model/terrain_support.h"

#include <algorithm>
#include <ranges>

namespace mapwright {

namespace {

/// The maximum number of records kept for edited seeds that have no retouch, mark or star.
constexpr int rememberedSeeds = 8;

MapContent startOf(const Level& level)
{
    if (level.generation.history.start)
        return *level.generation.history.start;
    // Locking paint also copies it into the base, but that does not count as an imported map.
    const MapContent base = baseOf(level);
    const auto* terrain = level.content<TerrainLayer>(level.baseLayers.terrain);
    bool isImported = false;
    forEachCell(base.cells.usedBounds(), [&](QPoint at) {
        isImported = isImported ||
                     (!base.cells.at(at).isEmpty() && base.cells.at(at) != terrain->paint.at(at));
    });
    return isImported ? base : MapContent{Grid<Cell>(level.size)};
}

/// Returns true if the seed has a retouch, a mark or a star.
bool isSeedKept(const Level& level, quint64 seed)
{
    return findBy(level.recipe.retouches, &Retouch::levelSeed, seed) ||
           findBy(level.rules.intended, &IntendedProblem::levelSeed, seed) ||
           level.generation.favouriteSeeds.contains(seed);
}

/// Returns the level's history with `latest` appended and unneeded records removed.
RunHistory historyWith(const Level& level, const RunRecord& latest, const HandWork& now)
{
    RunHistory history{startOf(level), {latest}};
    int remembered = 0;
    for (auto run = level.generation.history.runs.crbegin();
         run != level.generation.history.runs.crend(); ++run) {
        const bool isKept = isSeedKept(level, run->seed);
        if (run->seed != latest.seed && !run->stages.isEmpty() &&
            (isKept || (run->handWork != QList{now} && remembered++ < rememberedSeeds)))
            history.runs.prepend(*run);
    }
    return history;
}

/// Runs the stages of a recipe on a base: first the steps, then the retouches of the seed.
///
/// A stage that has run with this seed before is first run with the hand work recorded at that
/// time. If the result is the same as before, it is kept. Otherwise this stage and all later stages
/// are run with the current hand work.
class RecipeRun {
public:
    RecipeRun(const Project& project, const Level& level, const GeneratorRegistry& generators,
              const RunOptions& options, HandWork now, const RunRecord* earlier)
        : m_project(project), m_level(level), m_generators(generators), m_options(options),
          m_base{startOf(level)}, m_runner(project, level, m_base, generators, options),
          m_retouches(level.recipe.activeRetouches()), m_now(std::move(now)), m_earlier(earlier),
          m_record{level.recipe.seed}
    {
    }

    const RunRecord& record() const { return m_record; }
    const Base& base() const { return m_base; }

    void runStages()
    {
        for (int stage = 0; stage < stageCount(); ++stage) {
            m_runner.beginStage(stage, double(stage) / stageCount(),
                                double(stage + 1) / stageCount());
            runStage(stage);
            takeLayout();
            releaseUnusedMemory(m_level.size);
        }
    }

    /// Runs the stages again, all with the current hand work.
    void runStagesAfresh()
    {
        m_base = {startOf(m_level)};
        m_record = {m_record.seed};
        m_earlier = nullptr;
        runStages();
    }

    /// Returns true if the stages have repeated an earlier seed's level, and should rather build
    /// around what has been locked since. A seed with a retouch, a mark or a star keeps its layout.
    bool ignoresLaterLocks() const
    {
        const QList<RunRecord>& runs = m_level.generation.history.runs;
        if (runs.isEmpty() || runs.last().seed == m_record.seed ||
            isSeedKept(m_level, m_record.seed))
            return false;
        const auto stages = std::views::iota(0, stageCount());
        return lacksLockedEntity(m_project.legend, m_now, m_base) ||
               (lacksLockedTerrain(m_now, m_base) &&
                std::ranges::any_of(stages, [this](int stage) { return laysOutGraph(stage); }));
    }

    /// Runs only the last stage, starting from the level's current base.
    void runLastStage()
    {
        m_base = {baseOf(m_level), m_level.generation.notices};
        m_base.promises.exit = m_level.generation.recipePlacesExit;
        const RunRecord* known = std::exchange(m_earlier, nullptr);
        if (m_retouches.isEmpty())
            return;
        m_record = known ? *known : m_record;
        m_base.layout = m_record.layout;
        m_runner.beginStage(stageCount() - 1, 0, 1);
        const bool isKnown = !m_record.stages.isEmpty();
        m_record.stages.removeIf(
            [&](const StageRecord& each) { return each.key == keyOf(stageCount() - 1); });
        runStage(stageCount() - 1);
        if (!isKnown)
            m_record = {m_record.seed};
    }

    void adjust()
    {
        const MapContent generated = m_base.content();
        const Patch patch =
            adjustToHandWork(m_project, m_level, m_now, m_record.handWork, m_runner.stop(), m_base);
        // This is not recorded, so the entities return when the lock is removed.
        removeDoublesOfLocked(m_project, m_level, m_now, generated, m_runner.stop(), m_base);
        if (patch.isEmpty() || m_record.stages.isEmpty())
            return;
        m_record.stages.last().adjustments.append(patch);
        if (m_record.handWork != QList{m_now}) {
            for (const Patch::CellChange& change : patch.cells)
                m_fittedCells.append(change.at);
        }
        if (m_options.wantsFrames)
            m_base.addFrame(Tr::tr("The level is fitted to your edits"), {.kept = patch.area()},
                            stageCount() - 1);
    }

    void join(const QList<Opening>& openings)
    {
        const MapContent before = m_base.content();
        QList<Patch> unrecorded;
        joinToWorld(m_project, m_level, generatedCells(m_level, m_generators), m_now, openings,
                    {m_base,
                     m_record.stages.isEmpty() ? unrecorded : m_record.stages.last().adjustments,
                     m_base.notices});
        if (m_options.wantsFrames && m_base.content() != before)
            m_base.addFrame(Tr::tr("Passages join the level to its neighbours"),
                            {.kept = Patch::between(before, m_base).area()}, stageCount() - 1);
    }

    Base finish(bool ranSteps)
    {
        Base::Run run{historyWith(m_level, m_record, m_now), {}, followingTypes(m_project.legend)};
        for (const Step& step : m_level.recipe.steps) {
            if (ranSteps && step.enabled)
                run.versions.insert(step.id, m_generators.require(step).info.version);
        }
        run.fittedCells = m_fittedCells;
        noteNewVersions(run.versions);
        m_base.run = run;
        return m_base;
    }

private:
    int stageCount() const { return int(m_level.recipe.steps.size() + m_retouches.size()); }

    void noteNewVersions(const QHash<QString, int>& versions)
    {
        for (const Step& step : m_level.recipe.steps) {
            if (const int version = versions.value(step.id, step.version);
                version != step.version && checksumOf(m_base) != checksumOf(baseOf(m_level)))
                m_base.notices.append(
                    {Tr::tr("Step %1 was set up with version %2 of its generator and "
                            "ran with version %3, so a seed may give another level.")
                         .arg(step.id, QString::number(step.version), QString::number(version))});
        }
    }

    QString keyOf(int stage) const
    {
        const QList<Step>& steps = m_level.recipe.steps;
        return stage < steps.size() ? steps[stage].id
                                    : StageRecord::keyOfRetouch(stage - steps.size());
    }

    /// Records the current layout. Later stages see only the marks that were made for this layout.
    void takeLayout()
    {
        m_record.layout = m_base.layout;
        m_now.intended = m_level.rules.intended;
        m_now.intended.removeIf([this](const IntendedProblem& mark) {
            return !mark.belongsTo(m_record.seed, m_record.layout);
        });
    }

    void runStage(int stage)
    {
        const StageRecord* known =
            m_earlier ? findBy(m_earlier->stages, &StageRecord::key, keyOf(stage)) : nullptr;
        if (known && repeatStage(stage, *known))
            return;
        if (known)
            m_earlier = nullptr;
        // A repair is applied unchanged, so the current hand work need not be recorded for it.
        const qsizetype retouch = stage - m_level.recipe.steps.size();
        const bool ignoresHandWork = retouch >= 0 ? m_retouches[retouch].repair.has_value()
                                                  : !m_level.recipe.steps[stage].enabled;
        if (ignoresHandWork && !m_record.handWork.isEmpty())
            runWith(stage, HandWork(m_record.handWork.constLast()));
        else if (!laysOutGraph(stage))
            runWith(stage, withRoomsHeldSoFar());
        else if (!runAroundHeldRooms(stage))
            runWith(stage, m_now);
    }

    void runWith(int stage, const HandWork& handWork)
    {
        m_base = resultOf(stage, handWork);
        note(stage, handWork, m_runner.checksum(m_base), {});
    }

    bool laysOutGraph(int stage) const
    {
        const Step step = m_level.recipe.steps.value(stage);
        const GeneratorRegistry::Entry* entry = m_generators.find(step);
        return step.enabled && entry &&
               findBy(entry->info.parameters, &Parameter::type, Parameter::Type::Graph);
    }

    /// Returns false if no room is held, or if the graph cannot be laid out around them. The second
    /// try frees their walls, since the graph may need new doors.
    bool runAroundHeldRooms(int stage)
    {
        for (const int inset : {0, 1}) {
            const QRegion held = heldRooms(m_level, m_now, inset);
            if (held.isEmpty())
                return false;
            try {
                runWith(stage, withHeldCells(m_now, held, baseOf(m_level)));
                return true;
            } catch (const GenerationError&) {
                continue;
            }
        }
        return false;
    }

    /// Returns the hand work with the rooms that the previous stage held. They are furnished
    /// already.
    HandWork withRoomsHeldSoFar() const
    {
        if (m_record.stages.isEmpty())
            return m_now;
        const HandWork& previous = m_record.handWork[m_record.stages.last().handWork];
        if (previous.locks == m_now.locks)
            return m_now;
        QRegion held;
        forEachCell(heldRooms(m_level, m_now), [&](QPoint at) {
            if (previous.locks.at(at) != 0)
                held += QRect(at, at);
        });
        return withHeldCells(m_now, held, m_base);
    }

    /// Runs the stage with its recorded hand work. If the result matches the record, keeps it and
    /// returns true.
    bool repeatStage(int stage, const StageRecord& known)
    {
        const HandWork& recorded = m_earlier->handWork[known.handWork];
        Base result;
        try {
            result = resultOf(stage, recorded);
        } catch (const GenerationError&) {
            return false;
        }
        if (m_runner.checksum(result) != known.result)
            return false;
        // An earlier seed may be from before a room was held.
        if (laysOutGraph(stage) && !isSeedKept(m_level, m_record.seed) &&
            !hasHeldRooms(result, m_level, m_now))
            return false;
        m_base = result;
        // If the edits were undone, also drop the adjustments that they caused.
        const bool isUndone = stage == stageCount() - 1 && recorded == m_now;
        QList<Patch> adjustments = known.adjustments;
        adjustments.removeIf([&](const Patch& patch) { return isUndone && !isPassage(patch); });
        for (const Patch& patch : std::as_const(adjustments))
            patch.applyTo(m_base);
        note(stage, recorded, known.result, adjustments);
        return true;
    }

    Base resultOf(int stage, const HandWork& handWork)
    {
        const QList<Step>& steps = m_level.recipe.steps;
        RunCache::Input input{{}, handWork, m_base.content()};
        if (stage < steps.size()) {
            input.stage = steps[stage];
            const GeneratorRegistry::Entry* entry = m_generators.find(steps[stage]);
            if (entry && entry->info.kind == GeneratorInfo::Kind::Shaping &&
                !handWork.isTerrainLayerLocked)
                input.handWork.paint = {};
        } else {
            input.stage = m_retouches[stage - steps.size()];
        }
        if (const std::optional<Base> known =
                m_options.cache ? m_options.cache->find(stage, input) : std::nullopt)
            return *known;
        // The stage may just have been tried with the same hand work.
        if (m_lastTry && m_lastTry->first == input)
            return m_lastTry->second;

        Base result = m_base;
        if (const auto* step = std::get_if<Step>(&input.stage))
            m_runner.runStep(*step, handWork, result);
        else
            m_runner.runRetouch(std::get<Retouch>(input.stage), handWork, result);
        if (m_options.cache)
            m_options.cache->put(stage, input, result);
        m_lastTry = {input, result};
        return result;
    }

    void note(int stage, const HandWork& handWork, quint64 result, const QList<Patch>& adjustments)
    {
        m_lastTry.reset();
        if (!m_record.handWork.contains(handWork))
            m_record.handWork.append(handWork);
        m_record.stages.append(
            {keyOf(stage), int(m_record.handWork.indexOf(handWork)), result, adjustments});
    }

    const Project& m_project;
    const Level& m_level;
    const GeneratorRegistry& m_generators;
    RunOptions m_options;
    Base m_base;
    StageRunner m_runner;
    QList<Retouch> m_retouches;
    HandWork m_now;
    /// Null after a stage has produced a result that differs from its record.
    const RunRecord* m_earlier;
    RunRecord m_record;
    QList<QPoint> m_fittedCells;
    std::optional<std::pair<RunCache::Input, Base>> m_lastTry;
};

/// Returns a record for a base that has none, if the recipe reproduces that base without any hand
/// work. Otherwise returns nullopt.
std::optional<RunRecord> recordWithoutHandWork(const Project& project, const Level& level,
                                               const GeneratorRegistry& generators,
                                               const RunOptions& options)
{
    const RunOptions quiet{
        .progress = [&](double) { return !options.progress || options.progress(0); }};
    RecipeRun run(project, level, generators, quiet, HandWork::none(level.size), nullptr);
    try {
        run.runStages();
    } catch (const GenerationError&) {
        return std::nullopt;
    }
    const Patch differences = Patch::between({run.base().cells}, {baseOf(level).cells});
    const auto isLocked = [&](const Patch::CellChange& change) {
        return level.locks.at(change.at) != 0;
    };
    return std::ranges::all_of(differences.cells, isLocked) ? std::optional(run.record())
                                                            : std::nullopt;
}

/// Returns the level's hand work, together with what its world means for the steps.
HandWork handWorkInWorld(const Project& project, const Level& level, const QList<Opening>& openings)
{
    HandWork handWork = handWorkOf(project, level);
    handWork.objects += surroundingsOf(project, level, openings).toObjects();
    return handWork;
}

/// A script's step is named after its file, so its seed does not depend on where that is.
QString stepIdFor(const GeneratorInfo& generator)
{
    if (!isScriptId(generator.id))
        return generator.id;
    QString id = generator.id.section(u'/', -1).chopped(4).normalized(QString::NormalizationForm_C);
    std::ranges::replace_if(
        id, [](QChar character) { return !character.isLetterOrNumber(); }, u'_');
    return id.isEmpty() ? QString("script") : id;
}

using RunFunction = decltype(&runRecipe);

/// Runs the recipe of a level that has a fill.
Base runInPlace(RunFunction run, const Project& project, Level level,
                const GeneratorRegistry& generators, const RunOptions& options)
{
    loadScripts(level.recipe);
    const InPlaceRun inPlace(project, level);
    Base base = run(project, inPlace.terrainLevel(), generators, options);
    QRegion shaped;
    for (const Step& step : level.recipe.steps) {
        if (step.enabled && generators.require(step).info.kind == GeneratorInfo::Kind::Shaping)
            shaped += step.area.value_or(level.bounds());
    }
    base.run->fill =
        std::make_shared<const FillResult>(inPlace.draw(inPlace.partToDraw(base.cells, shaped)));
    if (!base.run->fill->doWallsBlock && !shaped.isEmpty())
        base.notices.append(
            {Tr::tr("The tiles that draw the generated walls do not block in this game. Choose "
                    "other tiles, or make these block in their tileset.")});
    return base;
}

} // namespace

Base runRecipe(const Project& project, const Level& source, const GeneratorRegistry& generators,
               const RunOptions& options)
{
    requireTerrainSupport(source);
    if (source.fill)
        return runInPlace(runRecipe, project, source, generators, options);
    Level level = source;
    loadScripts(level.recipe);
    alignBaseLayers(level);
    level.rules.intended += linkedRoomMarks(project, level, generators);
    const QList<Opening> openings = openingsOf(project, level, generators);
    const HandWork now = handWorkInWorld(project, level, openings);
    const RunRecord* earlier =
        findBy(level.generation.history.runs, &RunRecord::seed, level.recipe.seed);
    std::optional<RunRecord> inferred;
    if (earlier && earlier->stages.isEmpty() && now != HandWork::none(level.size)) {
        inferred = recordWithoutHandWork(project, level, generators, options);
        earlier = inferred ? &*inferred : nullptr;
    }
    if (options.cache)
        options.cache->begin(project, level, options.wantsFrames);
    RecipeRun run(project, level, generators, options, now, earlier);
    run.runStages();
    if (earlier && run.ignoresLaterLocks())
        run.runStagesAfresh();
    run.adjust();
    run.join(openings);
    return run.finish(true);
}

Base runLastReroll(const Project& project, const Level& source, const GeneratorRegistry& generators,
                   const RunOptions& options)
{
    requireTerrainSupport(source);
    if (source.fill)
        return runInPlace(runLastReroll, project, source, generators, options);
    Level level = source;
    loadScripts(level.recipe);
    alignBaseLayers(level);
    level.rules.intended += linkedRoomMarks(project, level, generators);
    const QList<Opening> openings = openingsOf(project, level, generators);
    RecipeRun run(project, level, generators, {options.wantsFrames, options.progress},
                  handWorkInWorld(project, level, openings),
                  findBy(level.generation.history.runs, &RunRecord::seed, level.recipe.seed));
    run.runLastStage();
    run.join(openings);
    return run.finish(false);
}

void adoptBase(Level& level, const Base& base)
{
    if (base.run) {
        alignBaseLayers(level);
        transferEdits(level, base.objects, base.run->followingTypes);
        level.generation.history = base.run->history;
        level.generation.recipePlacesExit = base.promises.exit;
        for (Step& step : level.recipe.steps)
            step.version = base.run->versions.value(step.id, step.version);
    }
    const FillResult* fill = base.run ? base.run->fill.get() : nullptr;
    if (fill) {
        setBaseObjects(level, base.objects);
        applyFill(level, *fill);
    } else {
        setBase(level, base);
    }
    if (base.run)
        alignBaseLayers(level); // The layers may be new.
    level.generation.notices = base.notices;
}

Level levelAtFrame(const Level& level, const Frame& frame)
{
    Level shown = level;
    forEachLayer(shown.layers, [&](Layer& layer) {
        if (!level.fill || layer.as<ObjectLayer>())
            layer.content = blankContent(layer.kind(), level.size);
    });
    // A recipe that draws in place shows its frames as terrain over the map.
    if (level.fill)
        shown.baseLayers.terrain =
            shown.layers.emplace_back(shown.makeLayer(Layer::Kind::Terrain, {})).id;
    adoptBase(shown, {{frame.cells, frame.objects.toList()}});
    return shown;
}

void appendStep(Recipe& recipe, const GeneratorInfo& generator)
{
    Step step{.generator = generator.id, .version = generator.version};
    if (isScriptId(generator.id))
        setScript(step, generator);
    step.id = firstFreeName(stepIdFor(generator), "", [&](const QString& id) {
        return findBy(recipe.steps, &Step::id, id) != nullptr;
    });
    // Saving the defaults keeps the level the same if a later version changes them.
    for (const Parameter& parameter : generator.parameters)
        step.parameters[parameter.key] = parameter.defaultValue;
    recipe.steps.append(step);
}

Level levelFor(const Project& project, const GeneratorInfo& generator)
{
    const Theme* theme = project.theme(generator.theme);
    Level level = Level::blank(generator.name, generator.defaultSize,
                               theme ? theme->id : project.themes.value(0).id);
    appendStep(level.recipe, generator);
    if (generator.needsSideView)
        level.rules.movement.view = View::Side;
    return level;
}

} // namespace mapwright
