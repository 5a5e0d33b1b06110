#include "core/edit/clip_links.h"

#include "core/edit/clip_edits.h"
#include "core/edit/link_edits.h"
#include "core/edit/references.h"
#include "core/model/world_geometry.h"

namespace mapwright {

namespace {

/// Identifies a clip's object whatever its layer is, since ids and origins are unique in a level.
ObjectRef keyOf(const MapObject& object)
{
    return ObjectRef::to(0, object);
}

QList<ObjectRef> objectsOf(const Clip& clip)
{
    QList<ObjectRef> refs;
    for (const Layer& part : clip.layers) {
        const auto* layer = part.as<ObjectLayer>();
        for (const MapObject& object : layer ? layer->paint : QList<MapObject>())
            refs.append(ObjectRef::to(part.id, object));
    }
    return refs;
}

/// Returns the keys of the clip's objects that `source` no longer has.
QSet<ObjectRef> goneFrom(const Level& source, const Clip& clip)
{
    QList<ObjectRef> missing = objectsOf(clip);
    const auto lookIn = [&](int layerId) {
        for (ObjectRef& ref : missing)
            ref.layer = layerId;
        QList<ObjectRef> rest;
        for (auto ref = missing.cbegin(); const MapObject* object : findObjects(source, missing)) {
            if (!object)
                rest.append({0, ref->id, ref->origin});
            ++ref;
        }
        missing = rest;
    };
    // An object may have been moved to another layer since.
    forEachLayer(source.layers, [&](const Layer& layer) {
        if (layer.as<ObjectLayer>())
            lookIn(layer.id);
    });
    return {missing.cbegin(), missing.cend()};
}

} // namespace

QList<Clip::Link> linksOfClip(const Project& project, const Clip& clip)
{
    const Level* level = project.level(clip.levelId);
    if (!level || project.world.links.isEmpty())
        return {};
    const QList<ObjectRef> copied = objectsOf(clip);
    const auto keyAt = [&](const LinkEnd& end) -> std::optional<ObjectRef> {
        const std::optional<ObjectRef> ref =
            end.level == level->id ? findLinked(project.legend, *level, end) : std::nullopt;
        if (!ref || !copied.contains(*ref))
            return std::nullopt;
        return keyOf(*findObject(*level, *ref));
    };
    QList<Clip::Link> links;
    for (const WorldLink& link : project.world.links) {
        if (const Clip::Link found{link, keyAt(link.from), keyAt(link.to)}; found.from || found.to)
            links.append(found);
    }
    return links;
}

QList<ObjectRef> pasteWithLinks(Project& project, int levelId, int layerId, const Clip& clip,
                                QPoint at)
{

    const Level* source = std::as_const(project).level(clip.levelId);
    const QSet<ObjectRef> gone = source ? goneFrom(*source, clip) : QSet<ObjectRef>();
    QList<const MapObject*> originals;
    QList<ObjectRef> pasted =
        pasteClip(project.legend, *project.level(levelId), layerId, clip, at, &originals);
    if (!source)
        return pasted;

    QHash<ObjectRef, int> newIds;
    QHash<int, int> movedIds;
    for (qsizetype index = 0; index < pasted.size(); ++index) {
        const MapObject& original = *originals.at(index);
        newIds.insert(keyOf(original), pasted.at(index).id);
        if (original.id != 0 && gone.contains(keyOf(original)))
            movedIds.insert(original.id, pasted.at(index).id);
    }
    redirectReferences(project, clip.levelId, levelId, movedIds);
    for (const Clip::Link& copied : clip.links) {
        const auto follow = [&](const std::optional<ObjectRef>& key, LinkEnd& end) {
            if (key)
                end = {.level = levelId, .object = newIds.value(*key)};
            return !key || (end.object != 0 && (gone.contains(*key) || (copied.from && copied.to)));
        };
        if (WorldLink link = copied.link;
            follow(copied.from, link.from) && follow(copied.to, link.to))
            restoreLink(project, link);
    }
    return pasted;
}

} // namespace mapwright
