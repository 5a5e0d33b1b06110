#include "core/generate/step_run.h"

#include "core/analysis/check.h"
#include "core/base/guarded.h"
#include "core/edit/hand_work.h"
#include "core/generate/adjustment.h"
#include "core/generate/stand_ins.h"
#include "core/grid/bands.h"
#include "core/grid/mask.h"
#include "core/model/checksums.h"
#include "core/model/shown_objects.h"
#include "core/prefabs/prefab_set.h"

namespace mapwright {

namespace {

/// Checks that the ground and feature of cells are in the legend. The id 0 (none) is valid for
/// both.
class CellValidator {
public:
    explicit CellValidator(const Legend& legend)
    {
        for (const Terrain& terrain : legend.terrains)
            (terrain.isFeature() ? m_isFeature : m_isGround)[terrain.id] = true;
    }

    bool areAllValid(std::span<const Cell> cells) const
    {
        // Fast path: most steps use a few consecutive ids, and this min/max loop is vectorised.
        // Each lane keeps to one member, and the cells that fill no whole group are looked up.
        static_assert(offsetof(Cell, ground) == 0 && offsetof(Cell, feature) == 1);
        constexpr std::size_t lanes = 32;
        std::array<TerrainId, lanes> lowest;
        lowest.fill(lastTerrainId);
        std::array<TerrainId, lanes> highest{};
        const auto* ids = reinterpret_cast<const TerrainId*>(cells.data());
        const std::size_t grouped = cells.size_bytes() / lanes * lanes;
        for (std::size_t first = 0; first < grouped; first += lanes) {
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                const TerrainId id = ids[first + lane];
                lowest[lane] = id < lowest[lane] ? id : lowest[lane];
                highest[lane] = id > highest[lane] ? id : highest[lane];
            }
        }
        bool areRangesValid = true;
        for (std::size_t lane = 0; lane < lanes; ++lane)
            areRangesValid = areRangesValid && holdsFor(lane % 2 == 0 ? m_isGround : m_isFeature,
                                                        lowest[lane], highest[lane]);
        return std::ranges::all_of(
            cells.subspan(areRangesValid ? grouped / sizeof(Cell) : 0),
            [this](Cell cell) { return m_isGround[cell.ground] && m_isFeature[cell.feature]; });
    }

private:
    using Table = std::array<bool, 256>;

    static bool holdsFor(const Table& table, int first, int last)
    {
        return first > last || std::all_of(&table[first], &table[last] + 1, std::identity());
    }

    Table m_isGround{true};
    Table m_isFeature{true};
};

} // namespace

StepRun::StepRun(const Project& project, const Level& level, const HandWork& handWork, Task task,
                 const RunOptions& options, Base& base)
    : m_project(project), m_level(level), m_handWork(handWork), m_options(options), m_base(base),
      m_task(std::move(task)), m_random(m_task.seed),
      m_prefabs(PrefabSet::of(m_task.parameters).from(project.prefabs))
{
    constexpr int margin = 4;
    const bool isShaping = m_task.kind == GeneratorInfo::Kind::Shaping;
    const QRegion free = m_task.freeCells();
    m_fullBounds = isShaping ? m_task.area.boundingRect() : level.bounds();
    const QRect box =
        isShaping ? free.boundingRect().adjusted(-margin, -margin, margin, margin) & m_fullBounds
                  : m_fullBounds;
    m_origin = box.topLeft();
    m_cells = Raster<Cell>(box);
    m_fixed = handWork.locks.read(box);
    const auto hold = quint8(m_task.selection ? Locked | Outside : Outside);
    for (const QRect& outside : QRegion(box) - free)
        forEachCell(outside, [&](QPoint cell) { m_fixed[cell] |= hold; });

    if (isShaping)
        prepareShaping();
    else
        prepareFinishing();
    m_cells.moveTo({});
    m_fixed.moveTo({});
}

void StepRun::prepareShaping()
{
    forEachMarked(m_fixed, m_fixed.bounds(),
                  [this](QPoint cell) { m_cells[cell] = m_base.cells.at(cell); });
    m_base.objects.removeIf([this](const MapObject& object) {
        return m_fixed.valueOr(object.cell(), Outside) == 0 && !m_handWork.holds(object);
    });
    for (const MapObject& object : std::as_const(m_base.objects))
        see(object);
    // A room that the locks only cut into is not kept, but a step may want to make it again.
    for (const MapObject& room : m_handWork.locked.objects) {
        if (room.type == roomObjectType && !m_handWork.holds(room))
            see(room);
    }
    // Include edited entities of earlier runs, so that a renamed castle is not duplicated.
    for (const MapObject& object : m_handWork.objects) {
        if (!object.origin.isEmpty() &&
            !findBy(std::as_const(m_seenObjects), &MapObject::origin, object.origin))
            see(object);
    }
}

void StepRun::prepareFinishing()
{
    const Level shown = composeLevel(m_level, m_base, m_handWork);
    forEachBand(m_cells.bounds(), [&](const QRect& band) {
        const Raster<Cell> paint = m_handWork.paint.read(band);
        const Raster<Cell> base = m_base.cells.read(band);
        const Raster<Cell> cells = shown.terrain(band);
        forEachCell(band, [&](QPoint cell) {
            if (paint[cell] != Cell::untouched() || cells[cell] != base[cell] ||
                m_handWork.isTerrainLayerLocked)
                m_fixed[cell] |= Painted;
        });
        std::ranges::copy(cells.values(), &m_cells[band.topLeft()]);
    });
    sealIntendedAreas(shown);
    m_seenMover.release();
    m_seenObjects = {};
    QList<const MapObject*> objects;
    forEachLayer(shown.layers, [&](const Layer& layer) {
        if (const auto* content = layer.as<ObjectLayer>())
            objects += ShownObjects(legend(), shown, *content).all();
    });
    // Without hand work the step sees the base's own list, which is too large to copy lightly.
    const auto isSeenAsItIs = [this](const MapObject* object, const MapObject& own) {
        return object == &own && m_fullBounds.contains(own.cell()) && !isSeenAsKept(own);
    };
    if (std::equal(objects.cbegin(), objects.cend(), m_base.objects.cbegin(), m_base.objects.cend(),
                   isSeenAsItIs)) {
        m_seenObjects = m_base.objects;
        return;
    }
    m_seenObjects.reserve(objects.size());
    for (const MapObject* object : std::as_const(objects))
        see(*object);
}

void StepRun::sealIntendedAreas(const Level& shown)
{
    if (m_handWork.intended.isEmpty())
        return;
    const Report report = findProblems(legend(), withStandIns(legend(), shown));
    for (const Problem& problem : report.intended) {
        const int region =
            problem.kind == ProblemKind::CutOffRegion ? report.regions.at(*problem.cell) : -1;
        if (region < 0 || region == report.mainRegion)
            continue;
        report.regions.forEachCellOf(region, [&](QPoint cell) {
            forEachCell(QRect(cell, cell).adjusted(-1, -1, 1, 1) & m_fixed.bounds(),
                        [&](QPoint beside) { m_fixed[beside] |= Sealed; });
        });
    }
}

bool StepRun::isSeenAsKept(const MapObject& object) const
{
    return object.id == 0 && (m_handWork.holds(object) || m_task.imported.contains(object.origin));
}

void StepRun::see(MapObject object)
{
    if (!m_fullBounds.contains(object.cell()))
        return;
    // Generation::isKept() tests for a non-zero id.
    if (isSeenAsKept(object))
        object.id = -1;
    object.position -= m_origin;
    m_seenObjects.append(object);
}

QVariant StepRun::parameter(const QString& key) const
{
    if (!m_task.parameters.contains(key))
        throw Error(Tr::tr("it reads the parameter \"%1\", which it does not declare").arg(key));
    return m_task.parameters.value(key);
}

const QList<MapObject>& StepRun::objects() const
{
    m_seenMover.flush();
    return m_seenObjects;
}

bool StepRun::isHeld(const MapObject& object) const
{
    return !takesObject(object.cell() - m_origin) || m_task.imported.contains(object.origin);
}

bool StepRun::makeRoomFor(const EntityType& type)
{
    const bool isExit = type.role == EntityType::Role::Exit;
    if (!isExit && !type.isUnique())
        return true;
    takeAddedObjects();
    m_baseMover.release();
    // Only the objects of this step have no origin yet.
    m_base.objects.removeIf([&](const MapObject& other) {
        return other.type == type.key && !isHeld(other) && !(isExit && other.origin.isEmpty());
    });
    const auto stays = [&](const MapObject& other) {
        return other.type == type.key && isHeld(other);
    };
    return std::ranges::none_of(std::as_const(m_base.objects), stays) &&
           !(isExit && findBy(m_handWork.objects, &MapObject::type, type.key));
}

void StepRun::addObject(const MapObject& object)
{
    const EntityType* type = object.isEntity() ? legend().standardEntityType(object.type) : nullptr;
    if (type && type->role == EntityType::Role::Exit)
        promise(Promise::Exit);
    if (!takesObject(object.cell()) || (object.isEntity() && !type) ||
        (object.isSprite() && m_handWork.isEntityLayerLocked))
        return;
    if (type && type->role != EntityType::Role::None && (m_task.selection || !makeRoomFor(*type)))
        return;
    const MapObject sized =
        type && type->size != QSizeF(1, 1) ? legend().withTypeSize(object) : object;
    bool fits = true;
    forEachCell(type && type->isProp ? sized.cells() : QRect(),
                [&](QPoint cell) { fits = fits && takesObject(cell); });
    if (!fits)
        return;
    m_addedTypes.insert(type ? type->key : object.type);
    MapObject& added = m_addedObjects.emplace_back(sized);
    if (type)
        added.type = type->key;
    added.id = 0;
    added.origin.clear();
    added.position += m_origin;
}

void StepRun::takeAddedObjects()
{
    m_base.objects.append(std::exchange(m_addedObjects, {}));
}

void StepRun::moveObject(const MapObject& object, std::optional<QPoint> cell)
{
    if (m_task.kind != GeneratorInfo::Kind::Finishing)
        throw Error(Tr::tr("only a finishing generator can move an object"));
    if (isKept(object) || (cell && !takesObject(*cell)) || m_handWork.isEntityLayerLocked)
        return;
    const QString origin = object.origin;
    m_baseMover.move(origin, cell);
    m_seenMover.move(origin, cell);
}

void StepRun::promise(Promise promise)
{
    Promises& promises = m_base.promises;
    if (promise == Promise::Exit)
        promises.exit = true;
    // A promise for only a part of the level cannot be enforced for the whole level.
    else if (m_task.freeCells() == QRegion(m_level.bounds()))
        promises.passage = std::max(promises.passage, Promises::Passage::Connected);
}

int StepRun::repair()
{
    if (m_task.kind != GeneratorInfo::Kind::Finishing)
        throw Error(Tr::tr("only a finishing generator can repair a level"));
    // The runner repairs a rerolled selection itself, after repairing the seam.
    if (m_task.selection)
        return 0;
    takeCells(m_fixed.bounds());
    takeAddedObjects();
    m_baseMover.release();
    assignOrigins(m_base.objects, m_level.recipe.seed);
    Level level = composeLevel(m_level, m_base, m_handWork);
    level.generation.recipePlacesExit = m_base.promises.exit;
    const int fixes = repairWithin(legend(), level, m_task.area,
                                   {[this] { return !m_options.progress(m_done); }}, m_base);
    if (m_task.area == QRegion(m_level.bounds())) {
        m_base.promises.passage = Promises::Passage::Playable;
        m_base.repaired = checksumOf(m_base);
    }
    if (fixes > 0)
        prepareFinishing();
    return fixes;
}

void StepRun::warn(const QString& message, std::optional<QPoint> cell)
{
    const Notice notice{message, cell ? std::optional(*cell + m_origin) : std::nullopt};
    // A step's targets apply to its whole area. When a selection is rerolled, keep only warnings
    // about a cell in that selection.
    const bool isRelevant =
        !m_task.selection || (m_task.kind == GeneratorInfo::Kind::Finishing && notice.cell &&
                              m_task.selection->contains(*notice.cell));
    if (isRelevant)
        m_base.notices.append(notice);
}

void StepRun::print(const QString& line)
{
    constexpr int maxLines = 1000;
    m_printed.append(line);
    if (m_printed.size() > maxLines) {
        m_printed.removeFirst();
        m_printed.first() = QStringLiteral("…");
    }
}

void StepRun::progress(double done)
{
    m_done = std::max(m_done, std::min(done, 1.0));
    if (!m_options.progress(m_done))
        throw Cancelled();
}

void StepRun::addFrame(const QString& caption, const FrameMarks& marks,
                       std::optional<QRect> changed)
{
    if (!wantsFrames())
        return;
    takeCells(changed.value_or(m_fixed.bounds()) & m_fixed.bounds());
    takeAddedObjects();
    m_baseMover.flush();
    FrameMarks moved = marks;
    for (FrameMarks::Arrow& arrow : moved.arrows)
        arrow.cells.translate(m_origin);
    moved.kept.translate(m_origin);
    moved.discarded.translate(m_origin);
    m_base.addFrame(caption, moved, m_task.stage);
}

void StepRun::finish(const QString& caption)
{
    if (takeCells(m_fixed.bounds()) && m_task.kind == GeneratorInfo::Kind::Shaping &&
        m_cells.size() == m_level.size)
        m_checksumOfCells = mapwright::checksumOfCells(m_cells);
    // The list of objects is about to be copied, so first free what only the generator needed.
    m_cells = {};
    m_fixed = {};
    m_seenMover.release();
    m_seenObjects = {};
    takeAddedObjects();
    m_baseMover.release();
    if (const Frame* last = m_base.frames.isEmpty() ? nullptr : &m_base.frames.constLast();
        wantsFrames() &&
        (!last || last->stage != m_task.stage || m_base.framedCells != m_base.cells ||
         !last->objects.equals(m_base.objects)))
        m_base.addFrame(caption, {}, m_task.stage);
    assignOrigins(m_base.objects, m_level.recipe.seed);
}

GenerationError StepRun::placed(const GenerationError& error, const QString& generator) const
{
    const std::optional<QPoint> own = error.cell();
    if (!own)
        return GenerationError(
            Tr::tr("The generator \"%1\" failed: %2").arg(generator, error.message()));
    const QPoint cell = *own + m_origin;
    return GenerationError(
        Tr::tr("The generator \"%1\" failed at %2,%3: %4")
            .arg(generator, QString::number(cell.x()), QString::number(cell.y()), error.message()),
        cell);
}

bool StepRun::takeCells(const QRect& part)
{
    if (m_cells.bounds() != m_fixed.bounds())
        throw Error(Tr::tr("it changed the size of its cells"));

    const auto requireValid = [validator = CellValidator(legend())](std::span<const Cell> cells) {
        if (!validator.areAllValid(cells))
            throw Error(Tr::tr("it made a cell that the project's terrains do not allow"));
    };
    bool areAllFree = true;
    forEachBand(part, [&](const QRect& rows) {
        const bool isWholeAndFree = m_origin.isNull() && rows.width() == m_cells.width() &&
                                    !isAnyMarked(m_fixed.rows(rows.top(), rows.height()));
        if (isWholeAndFree) {
            requireValid(m_cells.rows(rows.top(), rows.height()));
            m_base.cells.write(m_cells, rows);
            return;
        }
        areAllFree = false;
        Raster<Cell> band(rows);
        for (int y = rows.top(); y <= rows.bottom(); ++y)
            std::copy_n(&m_cells[{rows.left(), y}], rows.width(), band.row(y).begin());
        forEachMarked(m_fixed, rows, [&](QPoint cell) { band[cell] = {}; });
        requireValid(band.values());
        forEachMarked(m_fixed, rows,
                      [&](QPoint cell) { band[cell] = m_base.cells.at(cell + m_origin); });
        band.moveTo(rows.topLeft() + m_origin);
        m_base.cells.write(band);
    });
    return areAllFree;
}

} // namespace mapwright
