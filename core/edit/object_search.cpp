#include "core/edit/object_search.h"

#include "core/model/shown_objects.h"
#include "core/movement/placement.h"

#include <QFileInfo>

namespace mapwright {

QList<ObjectRef> searchObjects(const Definitions& definitions, const Level& level,
                               const QString& text)
{
    const QStringList words = text.simplified().split(u' ', Qt::SkipEmptyParts);
    const Placement placement(definitions, level);
    const auto matches = [&](const Layer& layer, const MapObject& object) {
        const EntityType* type =
            object.isEntity() ? definitions.legend.entityType(object.type) : nullptr;
        QStringList parts{object.name,
                          placement.classOf(object),
                          object.text,
                          layer.name,
                          type ? displayName(type->name) : QString(),
                          QFileInfo(object.link->path).fileName()};
        forEachProperty(object.properties, [&](const Property& property) {
            parts << property.name << property.value.toString();
        });
        const QString all = parts.join(u'\n');
        return std::ranges::all_of(words, [&](const QString& word) {
            return all.contains(word, Qt::CaseInsensitive) ||
                   word == u'#' + QString::number(object.id);
        });
    };
    QList<ObjectRef> found;
    forEachLayer(level.layers, [&](const Layer& layer) {
        const auto* objects = layer.as<ObjectLayer>();
        for (const MapObject* object : objects
                                           ? ShownObjects(definitions.legend, level, *objects).all()
                                           : QList<const MapObject*>()) {
            if (words.isEmpty() || matches(layer, *object))
                found.append(ObjectRef::to(layer.id, *object));
        }
    });
    std::ranges::reverse(found);
    return found;
}

} // namespace mapwright
