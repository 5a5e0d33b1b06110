#include "tests/plugins/trial.h"

#include "core/formats/project/built_in.h"
#include "core/formats/text_map.h"
#include "core/generate/preset.h"

namespace mapwright::test {

const GeneratorRegistry& shippedGenerators()
{
    static const auto registry = GeneratorRegistry::load(GeneratorRegistry::standardFolders());
    return registry;
}

Trial::Trial(const QString& generator, QSize size, GeneratorRegistry registry)
    : generators(std::move(registry)), project(standardProject())
{
    GeneratorInfo info = generators.require(generator).info;
    if (size.isValid())
        info.defaultSize = size;
    level = levelFor(project, info);
    prepareForRecipe();
}

void Trial::prepareForRecipe()
{
    takeViewOfRecipe(level, generators);
    if (level.rules.movement.isSideView())
        addStandardContent(project, level.recipe, generators);
}

Trial& Trial::set(const QVariantMap& parameters)
{
    level.recipe.steps.last().parameters.insert(parameters);
    return *this;
}

Trial& Trial::lock(QPoint at, const Rows& rows)
{
    TextMap map = parseTextMap(project.legend, rows);
    map.cells.moveTo(at);
    level.baseTerrain().base.write(map.cells);
    level.locks.write(Raster<quint8>(map.cells.bounds(), 1));
    for (const MapObject& entity : std::as_const(map.entities))
        level.baseEntities().base.edit().append(MapObject::entity(entity.type, entity.cell() + at));
    return *this;
}

Base Trial::run(quint64 seed)
{
    level.recipe.seed = seed;
    return runRecipe(project, level, generators);
}

Base Trial::runWithFrames(quint64 seed)
{
    level.recipe.seed = seed;
    return runRecipe(project, level, generators, {.wantsFrames = true});
}

Level Trial::levelWith(const Base& base) const
{
    Level result = level;
    adoptBase(result, base);
    return result;
}

Cell Trial::cell(const QString& terrain) const
{
    return project.legend.placed(project.legend.terrain(terrain)->id, {});
}

Rows rowsOf(const Grid<Cell>& cells, const QList<MapObject>& objects)
{
    static const Legend legend = Legend::standard();
    QList<const MapObject*> entities;
    for (const MapObject& object : objects) {
        if (object.isEntity())
            entities.append(&object);
    }
    return formatTextMap(legend, cells.read(cells.bounds()), entities);
}

Rows partOf(const Rows& rows, const QRect& rect)
{
    Rows part = rows.mid(rect.top(), rect.height());
    for (QString& row : part)
        row = row.mid(rect.left(), rect.width());
    return part;
}

QChar charAt(const Rows& rows, QPoint cell)
{
    const bool isInside = QRect(0, 0, int(rows[0].size()), int(rows.size())).contains(cell);
    return isInside ? rows[cell.y()][cell.x()] : QChar();
}

QList<QPoint> cellsWith(const Rows& rows, const QString& characters)
{
    QList<QPoint> cells;
    forEachCell(QRect(0, 0, int(rows[0].size()), int(rows.size())), [&](QPoint cell) {
        if (characters.contains(rows[cell.y()][cell.x()]))
            cells.append(cell);
    });
    return cells;
}

QList<MapObject> ofType(QList<MapObject> objects, const QString& type)
{
    objects.removeIf([&](const MapObject& object) { return object.type != type; });
    return objects;
}

} // namespace mapwright::test
