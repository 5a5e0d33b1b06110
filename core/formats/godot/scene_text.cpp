#include "core/formats/godot/scene_text.h"
#include "core/base/stable_hash.h"

#include <QRegularExpression>
#include <cmath>

namespace mapwright::godot {

namespace {

QString propertyLines(const Entries& properties)
{
    QString lines;
    for (const auto& [name, value] : properties)
        // Godot reads a name without quotes byte by byte.
        lines +=
            (name.toUtf8().size() == name.size() ? name : string(name)) + " = " + value + u'\n';
    return lines;
}

/// `parent` is empty for the root.
void appendNode(QByteArray& text, const Node& node, const QString& parent)
{
    const bool isInstance = node.type.startsWith("ExtResource");
    QString heading = "\n[node name=" + string(node.name);
    if (!isInstance)
        heading += " type=" + string(node.type);
    if (!parent.isEmpty())
        heading += " parent=" + string(parent);
    if (!node.groups.isEmpty())
        heading += " groups=" + strings(node.groups);
    if (isInstance)
        heading += " instance=" + node.type;
    text += QString(heading + "]\n" + propertyLines(node.properties)).toUtf8();

    QString path = ".";
    if (!parent.isEmpty())
        path = parent == u"." ? node.name : parent + u'/' + node.name;
    for (const Node& child : node.children)
        appendNode(text, child, path);
}

} // namespace

Node& Node::set(const QString& property, const QString& value)
{
    properties.emplace_back(property, value);
    return *this;
}

Node& Node::place(const QTransform& transform)
{
    // A mirror image reads best as a negative scale with no rotation.
    const double sign = transform.determinant() < 0 && transform.m11() < 0 ? -1 : 1;
    const double width = sign * std::hypot(transform.m11(), transform.m12());
    const QPointF scale(width, width == 0 ? 0 : transform.determinant() / width);
    const double rotation = std::atan2(sign * transform.m12(), sign * transform.m11());
    if (const QPointF position(transform.dx(), transform.dy()); !position.isNull())
        set("position", vector2(position));
    if (!qFuzzyIsNull(rotation))
        set("rotation", real(rotation));
    return scale == QPointF(1, 1) ? *this : set("scale", vector2(scale));
}

QString SiblingNames::take(const QString& wanted, int number)
{
    static const QRegularExpression forbidden(R"([.:@/"%\\\x00-\x1f])");
    QString name = QString(wanted).replace(forbidden, "_").trimmed();
    while (name.isEmpty() || m_taken.contains(name))
        name += u'_' + whole(number);
    m_taken.insert(name);
    return name;
}

/// Godot reloads a resource into the one that had its id, so an id must not pass to other content.
QString SceneText::newId(const QString& type, const QString& content)
{
    return string(m_ids.take(type + u'_' + QString::number(stableHash(content), 16), 2));
}

QString SceneText::external(const QString& type, const QString& path)
{
    QString& reference = m_references[path];
    if (reference.isEmpty()) {

        const QString written = path.startsWith("res://") ? path : m_folder.relativeFilePath(path);
        const QString id = newId(type, written);
        m_externals +=
            "[ext_resource type=" + string(type) + " path=" + string(written) + " id=" + id + "]\n";
        reference = "ExtResource(" + id + u')';
    }
    return reference;
}

QString SceneText::internal(const QString& type, const Entries& properties)
{
    const QString lines = propertyLines(properties);
    QString& reference = m_references[type + u'\n' + lines];
    if (reference.isEmpty()) {
        const QString id = newId(type, lines);
        m_internals += "\n[sub_resource type=" + string(type) + " id=" + id + "]\n" + lines;
        reference = "SubResource(" + id + u')';
    }
    return reference;
}

QByteArray SceneText::bytes(const Node& root) const
{
    QByteArray text = QString("[gd_scene format=4]\n\n" + m_externals + m_internals).toUtf8();
    appendNode(text, root, {});
    return text;
}

} // namespace mapwright::godot
