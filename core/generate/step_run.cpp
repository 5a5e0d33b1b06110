#include "core/generate/step_run.h"

#include "core/generate/guarded.h"
#include "core/model/shown_objects.h"

namespace mapwright {

namespace {

/// Why a cell is fixed. Paint holds a cell's terrain, but entities may still land on it.
constexpr quint8 closed = 1;
constexpr quint8 painted = 2;

} // namespace

StepRun::StepRun(const Project& project, const Level& level, const Step& step,
                 GeneratorInfo::Kind kind, QVariantMap parameters, const RunOptions& options,
                 Base& base)
    : m_project(project), m_level(level), m_options(options), m_base(base),
      m_parameters(std::move(parameters)), m_random(Random::hash(level.recipe.seed, step.id))
{
    const QRegion area = step.area.value_or(QRegion(level.bounds())) & level.bounds();
    const QRect box = area.boundingRect();
    m_origin = box.topLeft();
    m_cells = base.cells.read(box);
    m_fixed = level.locks.read(box);
    for (const QRect& outside : QRegion(box) - area)
        forEachCell(outside, [this](QPoint cell) { m_fixed[cell] = closed; });

    if (kind == GeneratorInfo::Kind::Shaping)
        prepareShaping();
    else
        prepareFinishing();
    m_cells.moveTo({});
    m_fixed.moveTo({});
}

void StepRun::prepareShaping()
{
    std::ranges::transform(m_cells.values(), m_fixed.values(), m_cells.values().begin(),
                           [](Cell cell, quint8 isFixed) { return isFixed ? cell : Cell(); });
    m_base.objects.removeIf(
        [this](const MapObject& object) { return m_fixed.valueOr(object.cell(), closed) == 0; });
    for (const MapObject& object : std::as_const(m_base.objects))
        see(object);
}

void StepRun::prepareFinishing()
{
    Level shown = m_level;
    adoptBase(shown, m_base);
    const Raster<Cell> paint = shown.baseTerrain().paint.read(m_cells.bounds());
    const Raster<Cell> cells = shown.terrain(m_cells.bounds());
    forEachCell(cells.bounds(), [&](QPoint cell) {
        if (m_fixed[cell] == 0 &&
            (paint[cell] != Cell::untouched() || cells[cell] != m_cells[cell]))
            m_fixed[cell] = painted;
    });
    m_cells = cells;
    forEachLayer(std::as_const(shown.layers), [&](const Layer& layer) {
        if (const auto* objects = layer.as<ObjectLayer>()) {
            for (const MapObject* object : ShownObjects(legend(), shown, *objects).all())
                see(*object);
        }
    });
}

void StepRun::see(MapObject object)
{
    if (!m_cells.contains(object.cell()))
        return;
    object.position -= m_origin;
    m_seenObjects.append(object);
}

QVariant StepRun::parameter(const QString& key) const
{
    if (!m_parameters.contains(key))
        throw Error(Tr::tr("it reads the parameter \"%1\", which it does not declare").arg(key));
    return m_parameters.value(key);
}

void StepRun::addObject(const MapObject& object)
{
    if (m_fixed.valueOr(object.cell(), closed) == closed)
        return;
    if (object.isEntity()) {
        // A project need not keep every type that a generator knows.
        const EntityType* type = legend().entityType(object.type);
        if (!type)
            return;
        if (type->isUnique()) {
            m_base.objects.removeIf([&](const MapObject& other) {
                return other.type == object.type && m_level.locks.at(other.cell()) == 0;
            });
            if (findBy(std::as_const(m_base.objects), &MapObject::type, object.type))
                return;
        }
    }
    MapObject& added = m_base.objects.emplace_back(object);
    added.id = 0;
    added.origin.clear();
    added.position += m_origin;
}

void StepRun::warn(const QString& message, std::optional<QPoint> cell)
{
    m_base.notices.append({message, cell ? std::optional(*cell + m_origin) : std::nullopt});
}

void StepRun::progress(double done)
{
    if (!m_options.progress(done))
        throw Cancelled();
}

void StepRun::addFrame(const QString& caption, const FrameMarks& marks,
                       std::optional<QRect> changed)
{
    if (!wantsFrames())
        return;
    takeCells(changed.value_or(m_fixed.bounds()) & m_fixed.bounds());
    Frame frame{caption, m_base.cells, m_base.objects, marks};
    for (FrameMarks::Arrow& arrow : frame.marks.arrows)
        arrow.cells.translate(m_origin);
    frame.marks.kept.translate(m_origin);
    frame.marks.discarded.translate(m_origin);
    m_base.frames.append(frame);
}

void StepRun::finish()
{
    takeCells(m_fixed.bounds());
    assignOrigins(m_base.objects);
}

void StepRun::takeCells(const QRect& part)
{
    if (m_cells.bounds() != m_fixed.bounds())
        throw Error(Tr::tr("it changed the size of its cells"));

    // By terrain id. Having none is sound for both.
    std::array<bool, 256> isGround{true};
    std::array<bool, 256> isFeature{true};
    for (const Terrain& terrain : legend().terrains)
        (terrain.isFeature() ? isFeature : isGround)[terrain.id] = true;

    Raster<Cell> taken = m_base.cells.read(part.translated(m_origin));
    taken.moveTo(part.topLeft());
    forEachCell(part, [&](QPoint at) {
        if (m_fixed[at] != 0)
            return;
        const Cell cell = m_cells[at];
        if (!isGround[cell.ground] || !isFeature[cell.feature])
            throw Error(Tr::tr("it made a cell that the project's terrains do not allow"));
        taken[at] = cell;
    });
    taken.moveTo(part.topLeft() + m_origin);
    m_base.cells.write(taken);
}

} // namespace mapwright
