#pragma once

#include "core/formats/godot/values.h"

#include <QDir>
#include <QHash>
#include <QSet>
#include <QTransform>
#include <vector>

namespace mapwright::godot {

struct Node {
    QString name;
    /// A class, or a reference to the scene that this is an instance of.
    QString type;
    Entries properties;
    QStringList groups;
    std::vector<Node> children;

    Node& set(const QString& property, const QString& value);
    Node& setMeta(const QString& key, const QString& value)
    {
        return set("metadata/" + key, value);
    }
    /// Sets the position, the rotation and the scale, where they are not the defaults.
    Node& place(const QTransform& transform);
    Node& place(QPointF position)
    {
        return place(QTransform::fromTranslate(position.x(), position.y()));
    }
};

/// The names of one node's children.
class SiblingNames {
public:
    /// Returns a name that Godot accepts and no sibling has. `number` tells it from an equal one.
    QString take(const QString& wanted, int number);

private:
    QSet<QString> m_taken;
};

/// A `.tscn` file that is being put together.
class SceneText {
public:
    explicit SceneText(const QDir& folder) : m_folder(folder) {}

    /// Returns a reference to another file. `path` is absolute or begins with `res://`.
    QString external(const QString& type, const QString& path);
    /// Returns a reference to a resource inside this file. Equal resources are shared.
    QString internal(const QString& type, const Entries& properties);

    QByteArray bytes(const Node& root) const;

private:
    QString newId(const QString& type, const QString& content);

    QDir m_folder;
    SiblingNames m_ids;
    QString m_externals;
    QString m_internals;
    QHash<QString, QString> m_references;
};

} // namespace mapwright::godot
