#pragma once

#include <QJsonArray>
#include <QJsonObject>

/// Helpers that change a project file's JSON in place before it is read. Values of an unexpected
/// type are left unchanged, so that the reader can report them.
namespace mapwright {

/// Calls `change(QJsonObject&)` for each object in the list `parent[key]`.
template <typename Change>
void changeEach(QJsonObject& parent, const QString& key, const Change& change)
{
    if (!parent.value(key).isArray())
        return;
    QJsonArray list;
    for (const QJsonValue item : parent.value(key).toArray()) {
        QJsonObject object = item.toObject();
        if (item.isObject())
            change(object);
        list.append(item.isObject() ? object : item);
    }
    parent[key] = list;
}

/// Calls `change(QJsonObject&)` for each layer of a level or a group, at any depth.
template <typename Change>
void changeEachLayer(QJsonObject& parent, const Change& change)
{
    changeEach(parent, "layers", [&](QJsonObject& layer) {
        change(layer);
        changeEachLayer(layer, change);
    });
}

} // namespace mapwright
