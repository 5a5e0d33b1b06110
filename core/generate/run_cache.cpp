#include "core/generate/run_cache.h"

namespace mapwright {

namespace {

bool startsWith(const QList<MapObject>& objects, const QList<MapObject>& start)
{
    return start.size() <= objects.size() &&
           (start.constData() == objects.constData() ||
            std::equal(start.begin(), start.end(), objects.begin()));
}

} // namespace

void RunCache::begin(const Project& project, const Level& level, bool wantsFrames)
{
    const Settings settings{project.legend,       project.prefabs,  level.recipe.seed,
                            level.rules.movement, level.rules.goal, wantsFrames,
                            project.tilesets,     level.tileSize};
    // A reroll depends on all steps, and so does a shaping step in a locked terrain layer.
    const bool isTerrainLocked = level.placedLayer(level.baseLayers.terrain).locked;
    if (settings != m_settings || (isTerrainLocked && level.recipe.steps != m_steps))
        m_results.clear();
    else if (level.recipe.steps != m_steps)
        m_results = m_results.mid(0, std::min(m_steps.size(), level.recipe.steps.size()));
    m_settings = settings;
    m_steps = level.recipe.steps;
}

std::optional<Base> RunCache::find(qsizetype stage, const Input& input) const
{
    if (stage >= m_results.size())
        return std::nullopt;
    const Entry& entry = m_results[stage];
    if (entry.input != Input{input.stage, input.handWork} || !entry.before.equals(input.base))
        return std::nullopt;
    Base result = entry.result;
    static_cast<MapContent&>(result) = entry.after.restored();
    return result;
}

void RunCache::put(qsizetype stage, const Input& input, const Base& result)
{
    m_results = m_results.mid(0, stage);
    const bool follows = !m_results.isEmpty() && m_results.constLast().after.equals(input.base);
    Entry entry{{input.stage, input.handWork},
                result,
                follows ? m_results.constLast().after : StoredContent::of(input.base),
                StoredContent::of(result)};
    static_cast<MapContent&>(entry.result) = {};
    // The last frame has the same cells, and they may be packed.
    entry.result.framedCells =
        result.frames.isEmpty() ? Grid<Cell>() : result.frames.constLast().cells;
    m_results.append(entry);
    shrinkBeside(result);
}

void RunCache::shrinkBeside(const MapContent& latest)
{
    // Below this, packing the cells and unpacking them again is not worth the time.
    constexpr qint64 maxUnpackedBytes = qint64{1} << 20;
    const auto shrink = [&](StoredContent& content) {
        if (!content.isPacked &&
            content.cells.bytesNotSharedWith(latest.cells) > maxUnpackedBytes) {
            content.cells.pack();
            content.isPacked = true;
        }
        if (startsWith(latest.objects, content.objects))
            content.objects = latest.objects;
    };
    // Neighbours mostly hold the same cells or the same list, which are then looked at only once.
    StoredContent previous;
    StoredContent shrunk;
    for (Entry& entry : m_results) {
        for (StoredContent* content : {&entry.before, &entry.after}) {
            const StoredContent original = *content;
            if (content->objects.constData() == previous.objects.constData())
                content->objects = shrunk.objects;
            if (shrunk.isPacked && !content->isPacked && content->cells == previous.cells) {
                content->cells = shrunk.cells;
                content->isPacked = true;
            }
            shrink(*content);
            previous = original;
            shrunk = *content;
        }
    }
}

RunCache::StoredContent RunCache::StoredContent::of(const MapContent& content)
{
    return {content.cells, false, content.objects, content.objects.size()};
}

bool RunCache::StoredContent::equals(const MapContent& content) const
{
    return content.objects.size() == objectCount && startsWith(objects, content.objects) &&
           content.cells == cells;
}

MapContent RunCache::StoredContent::restored() const
{
    MapContent content{cells, objectCount == objects.size() ? objects : objects.first(objectCount)};
    if (isPacked) {
        content.cells = Grid<Cell>(cells.size());
        forEachBand(cells.bounds(),
                    [&](const QRect& band) { content.cells.write(cells.read(band)); });
    }
    return content;
}

} // namespace mapwright
