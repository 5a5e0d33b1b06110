#include "core/generate/stage_runner.h"

#include "core/analysis/check.h"
#include "core/analysis/world_check.h"
#include "core/base/guarded.h"
#include "core/base/lookup.h"
#include "core/edit/displacement.h"
#include "core/edit/hand_work.h"
#include "core/generate/adjustment.h"
#include "core/generate/script_steps.h"
#include "core/generate/seam.h"
#include "core/generate/stand_ins.h"
#include "core/generate/toolkit/room_graph_problems.h"
#include "core/model/checksums.h"
#include "core/repair/repair.h"

#include <QScopeGuard>

namespace mapwright {

namespace {

MapContent patchedContent(MapContent content, const Patch& patch)
{
    patch.applyTo(content);
    return content;
}

/// Returns true if `objects` has one that does the same as `object`. A key that doors use up has no
/// such double, because each one counts.
bool hasDoubleOf(const Legend& legend, const QList<MapObject>& objects, const MapObject& object)
{
    const auto rulesOf = [&](const MapObject& each) {
        const EntityType* type = legend.entityType(each.type);
        return type ? type->itemRules(each.properties) : ItemRules();
    };
    QStringList usedUp;
    for (const EntityType& type : legend.entityTypes)
        usedUp += type.itemRules().usesUp;
    const ItemRules rules = rulesOf(object);
    return std::ranges::none_of(rules.gives,
                                [&](const QString& item) { return usedUp.contains(item); }) &&
           std::ranges::any_of(objects, [&](const MapObject& other) {
               return other.type == object.type && rulesOf(other) == rules;
           });
}

} // namespace

QVariantMap checkedParameters(const Step& step, const GeneratorInfo& info, const Legend& legend)
{
    QVariantMap values;
    for (const Parameter& parameter : info.parameters) {
        try {
            const QVariant value = step.parameters.value(parameter.key, parameter.defaultValue);
            values[parameter.key] = parameter.checked(
                value == parameter.defaultValue ? parameter.defaultIn(legend) : value, legend);
        } catch (const Error& error) {
            throw Error(Tr::tr("Step %1: %2").arg(step.id, error.message()));
        }
    }
    return values;
}

StageRunner::StageRunner(const Project& project, const Level& level, const MapContent& start,
                         const GeneratorRegistry& generators, RunOptions options)
    : m_project(project), m_level(level), m_generators(generators), m_options(std::move(options))
{
    for (const MapObject& object : start.objects)
        m_imported.insert(object.origin);
}

void StageRunner::beginStage(int stage, double progressFrom, double progressTo)
{
    m_stage = stage;
    m_progressFrom = progressFrom;
    m_progressTo = progressTo;
}

StopToken StageRunner::stop() const
{
    return {[this] { return m_options.progress && !m_options.progress(m_progress); }};
}

void StageRunner::runStep(const Step& step, const HandWork& handWork, Base& base)
{
    if (!step.enabled)
        return;
    const GeneratorInfo& info = m_generators.require(step).info;
    if (info.needsSideView && !m_level.rules.movement.isSideView())
        throw Error(
            Tr::tr("Step %1 makes a platformer, so the level must be in side view.").arg(step.id));
    if (info.kind == GeneratorInfo::Kind::Shaping && handWork.isTerrainLayerLocked)
        keepLockedTerrain(handWork, base);
    else
        runGenerator(step, m_level.recipe.seed, std::nullopt, handWork, base);
    if (info.kind == GeneratorInfo::Kind::Shaping)
        base.layout = checksum({base.cells});
}

quint64 StageRunner::checksum(const MapContent& content)
{
    if (content.cells != m_summedCells)
        m_sumOfCells = checksumOfCells(content.cells);
    m_summedCells = content.cells;
    return m_sumOfCells + checksumOfObjects(content.objects);
}

void StageRunner::runRetouch(const Retouch& retouch, const HandWork& handWork, Base& base)
{
    if (retouch.repair)
        applyRepair(retouch, handWork, base);
    else
        reroll(retouch, handWork, base);
}

QSet<QString> StageRunner::runGenerator(const Step& step, quint64 levelSeed,
                                        const std::optional<QRegion>& selection,
                                        const HandWork& handWork, Base& base)
{
    const GeneratorRegistry::Entry& entry = m_generators.require(step);
    const quint64 seed = Random::hash(levelSeed, step.id);
    return runTask({entry.info.kind, checkedParameters(step, entry.info, m_project.legend),
                    step.variation == 0 ? seed : Random::hash(seed, step.variation),
                    step.area.value_or(QRegion(m_level.bounds())) & m_level.bounds(), selection,
                    m_stage, m_imported, step.id},
                   entry.info, handWork, base,
                   [&](Generation& generation) { entry.generator->generate(generation); });
}

QSet<QString> StageRunner::runTask(const StepRun::Task& task, const GeneratorInfo& info,
                                   const HandWork& handWork, Base& base,
                                   const std::function<void(Generation&)>& work)
{
    const RunOptions options{m_options.wantsFrames, [this](double done) {
                                 m_progress = std::max(
                                     m_progress, std::lerp(m_progressFrom, m_progressTo, done));
                                 return !m_options.progress || m_options.progress(m_progress);
                             }};
    applyLocks(m_project.legend, handWork, base);
    if (task.kind == GeneratorInfo::Kind::Finishing) {
        removeTwins(handWork, base);
        moveDisplacedEntities(m_project.legend, m_level.rules.movement, handWork, base);
    }
    if (task.freeCells().isEmpty())
        return {};
    StepRun run(m_project, m_level, handWork, task, options, base);
    const auto reportPrinted = qScopeGuard([&] {
        if (m_options.printed && !task.step.isEmpty())
            m_options.printed(task.step, run.printed());
    });
    const QString name = isScriptId(info.id) ? info.name : info.id;
    try {
        guarded([&] {
            work(run);
            run.finish(Tr::tr("%1 is done").arg(info.name));
        });
    } catch (const RoomGraphError& error) {
        throw RoomGraphError(run.placed(error, name).message(), error.rooms());
    } catch (const GenerationError& error) {
        throw run.placed(error, name);
    } catch (const Error& error) {
        throw run.placed(GenerationError(error.message()), name);
    }
    if (const std::optional<quint64> sum = run.checksumOfCells()) {
        m_summedCells = base.cells;
        m_sumOfCells = *sum;
    }
    return run.addedTypes();
}

/// Replaces a shaping step when the terrain layer is locked. Keeps the objects that were generated
/// with the terrain, except for the types that the finishing steps place again. A trial run of
/// those steps finds these types.
void StageRunner::keepLockedTerrain(const HandWork& handWork, Base& base)
{
    Base trial{handWork.locked};
    trial.objects.removeIf([&](const MapObject& object) {
        const EntityType::Role role = m_project.legend.roleOf(object.type);
        return role != EntityType::Role::Start && role != EntityType::Role::Exit;
    });
    QSet<QString> placedAgain;
    for (const Step& step : m_level.recipe.steps) {
        if (step.enabled && m_generators.require(step).info.kind == GeneratorInfo::Kind::Finishing)
            placedAgain += runGenerator(step, m_level.recipe.seed, std::nullopt, handWork, trial);
    }
    base.cells = handWork.locked.cells;
    base.objects = handWork.locked.objects;
    base.objects.removeIf([&](const MapObject& object) {
        return placedAgain.contains(object.type) && !handWork.holds(object) &&
               !m_imported.contains(object.origin);
    });
}

bool StageRunner::laysOutGraphIn(const QRegion& area) const
{
    return std::ranges::any_of(m_level.recipe.steps, [&](const Step& step) {
        return step.enabled && step.area.value_or(area).intersects(area) &&
               findBy(m_generators.require(step).info.parameters, &Parameter::type,
                      Parameter::Type::Graph);
    });
}

/// Tries several seeds until one does not make the level worse.
void StageRunner::reroll(const Retouch& retouch, const HandWork& handWork, Base& base)
{
    constexpr int attempts = 6;
    const Legend& legend = m_project.legend;
    applyLocks(legend, handWork, base);
    const Level shown = composeLevel(m_level, base, handWork);
    const QRegion area = rerolledCells(legend, shown, retouch.area);
    if (area.isEmpty())
        return;
    if (!handWork.isTerrainLayerLocked && laysOutGraphIn(area)) {
        base.notices.append(
            {Tr::tr("The selection is left as it was, because a graph is laid out as a whole. Lock "
                    "the rooms that you want to keep, and take a new seed."),
             area.begin()->topLeft()});
        return;
    }
    base.notices.removeIf(
        [&](const Notice& notice) { return notice.cell && area.contains(*notice.cell); });

    const Report before = findProblems(legend, withStandIns(legend, shown), stop());
    // If no repair could help the level before, none may be left to do afterwards. The next run
    // would do it, and so change the level although nothing was edited.
    const auto needsRepair = [&](const MapContent& content) {
        return hasFixableError(
            legend, withStandIns(legend, composeLevel(m_level, content, handWork)), stop());
    };
    const bool hasOnlyLastingErrors = !before.isOk() && !needsRepair(base);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Retouch tried = retouch;
        tried.seed = attempt == 0 ? retouch.seed : Random::hash(retouch.seed, attempt);
        Base rerolled = base;
        rerollOnce(tried, area, handWork, rerolled);
        if (!repairNewProblems(legend, composeLevel(m_level, rerolled, handWork), before, area,
                               stop(), rerolled))
            continue;
        if (hasOnlyLastingErrors)
            repairWithin(legend, composeLevel(m_level, rerolled, handWork), area, stop(), rerolled);
        if (!hasOnlyLastingErrors || !needsRepair(rerolled)) {
            base = rerolled;
            return;
        }
    }
    base.notices.append({Tr::tr("The selection is left as it was, because nothing generated in it "
                                "could be reached. Include a path in the selection."),
                         area.begin()->topLeft()});
}

void StageRunner::rerollOnce(const Retouch& retouch, const QRegion& area, const HandWork& handWork,
                             Base& base)
{
    const Raster<Cell> before =
        composeLevel(m_level, base, handWork)
            .terrain(area.boundingRect().adjusted(-1, -1, 1, 1) & m_level.bounds());
    if (handWork.isTerrainLayerLocked) {
        base.objects.removeIf([&](const MapObject& object) {
            return object.isSprite() && area.contains(object.cell()) && !handWork.holds(object);
        });
    }
    for (const Step& step : m_level.recipe.steps) {
        if (step.enabled &&
            (!handWork.isTerrainLayerLocked ||
             m_generators.require(step).info.kind == GeneratorInfo::Kind::Finishing))
            runGenerator(step, retouch.seed, area, handWork, base);
    }
    runTask({GeneratorInfo::Kind::Finishing, {}, retouch.seed, m_level.bounds(), area, m_stage}, {},
            handWork, base, [&](Generation& generation) { repairSeam(generation, area, before); });
    if (!handWork.isTerrainLayerLocked)
        clearIsolatedWalls(m_project.legend, composeLevel(m_level, base, handWork),
                           (retouch.area & m_level.bounds()) - area, area, base.cells);
}

bool StageRunner::helps(const MapContent& changed, const MapContent& base,
                        const HandWork& handWork) const
{
    const Legend& legend = m_project.legend;
    const auto errorsInLevel = [&](const MapContent& content) {
        return findProblems(m_project,
                            withStandIns(legend, composeLevel(m_level, content, handWork)), stop())
            .errorCount();
    };
    if (errorsInLevel(changed) < errorsInLevel(base))
        return true;
    if (!m_project.world.contains(m_level.id) || !m_project.level(m_level.id))
        return false;
    // The stand-ins include the keys that generated doors lack, so they can hide an error.
    WorldChecker checker;
    const auto errorsInWorld = [&](const MapContent& content) {
        Level level = composeLevel(m_level, content, handWork);
        level.id = m_level.id;
        level.tileSize = m_level.tileSize;
        return checker.check(m_project, &level, stop()).errorCount();
    };
    return errorsInWorld(changed) < errorsInWorld(base);
}

/// Returns the repair without the objects that a newer step has made unnecessary.
Patch StageRunner::withoutSpareObjects(const Patch& repair, const HandWork& handWork,
                                       const MapContent& base) const
{
    const Legend& legend = m_project.legend;
    Patch reduced = repair;
    reduced.added.removeIf(
        [&](const MapObject& object) { return hasDoubleOf(legend, base.objects, object); });
    if (reduced == repair)
        return repair;
    // If the whole repair gives the recorded result, no step has changed since it was accepted.
    const MapContent repaired = patchedContent(base, repair);
    const RunRecord* run =
        findBy(m_level.generation.history.runs, &RunRecord::seed, m_level.recipe.seed);
    const bool isAsAccepted =
        run && findBy(run->stages, &StageRecord::result, checksumOf(repaired));
    return isAsAccepted || helps(repaired, patchedContent(base, reduced), handWork) ? repair
                                                                                    : reduced;
}

void StageRunner::applyRepair(const Retouch& retouch, const HandWork& handWork, Base& base) const
{
    if (retouch.isMove && retouch.layout != base.layout)
        return;
    const Patch patch = withoutSpareObjects(retouch.repair.value_or(Patch()), handWork, base);
    if (retouch.layout != base.layout &&
        !helps(patchedContent(base.content(), patch), base, handWork)) {
        base.notices.append(
            {Tr::tr("A repair of yours is set aside, because the steps or the movement rules now "
                    "give another layout. It returns if you change them back."),
             retouch.area.boundingRect().topLeft()});
        return;
    }
    patch.applyTo(base);
    if (m_options.wantsFrames)
        base.addFrame(retouch.isMove ? Tr::tr("The old place of what you moved is filled")
                                     : Tr::tr("Your repair is applied again"),
                      {.kept = patch.area()}, m_stage);
}

} // namespace mapwright
