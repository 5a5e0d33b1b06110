#include "core/formats/godot/user_scene.h"

#include "core/base/lookup.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace mapwright::godot {

namespace {

/// A heading of a scene, with the lines up to the next one.
struct Section {
    QString tag;
    QHash<QString, QString> attributes;
    QString body;

    /// Returns a node's path from the root, which is `.` itself.
    QString path() const
    {
        const QString parent = attributes.value("parent");
        if (parent.isEmpty())
            return ".";
        return (parent == u"." ? QString() : parent + u'/') + attributes.value("name");
    }
};

QList<Section> sectionsOf(const QString& text)
{
    static const QRegularExpression heading(R"(^\[(node|ext_resource) .*\]$)");
    static const QRegularExpression attribute(
        R"re((\w+)=(?:ExtResource\(\s*)?"((?:[^"\\]|\\.)*+)")re");
    static const QRegularExpression escape(R"(\\(.))");
    QList<Section> sections;
    for (const QString& line : text.split(u'\n')) {
        if (const QRegularExpressionMatch match = heading.match(line.trimmed()); match.hasMatch()) {
            Section& section = sections.emplace_back(Section{match.captured(1)});
            for (const QRegularExpressionMatch& each : attribute.globalMatch(line))
                section.attributes[each.captured(1)] = each.captured(2).replace(escape, "\\1");
        } else if (!sections.isEmpty()) {
            sections.last().body += u'\n' + line;
        }
    }
    return sections;
}

/// Returns the path of the node that is an instance of the generated scene, or nothing.
std::optional<QString> instancePathOf(const QString& generated, const QList<Section>& sections,
                                      const ScenePathResolver& resolve)
{
    QStringList ids;
    for (const Section& section : sections) {
        const QString path = section.attributes.value("path");
        if (section.tag == u"node" && ids.contains(section.attributes.value("instance")))
            return section.path();
        if (path.isEmpty())
            continue;
        const std::optional<QString> file = resolve(path);
        if (file ? realPathOf(*file) == realPathOf(generated)
                 : path.endsWith(u'/' + QFileInfo(generated).fileName()))
            ids << section.attributes.value("id");
    }
    return std::nullopt;
}

/// Returns true unless the path certainly leads nowhere. A scene of the user's may have any nodes.
bool mayHave(const Node& root, const QString& path)
{
    const Node* node = &root;
    for (const QString& name : path.split(u'/')) {
        if (node->type.startsWith("ExtResource"))
            return true;
        node = findBy(node->children, &Node::name, name);
        if (!node)
            return false;
    }
    return true;
}

} // namespace

QByteArray newUserScene(const QString& name, const QString& generated, const QDir& folder)
{
    SceneText file(folder);
    Node root{SiblingNames().take(name, 1), "Node2D"};
    root.children.push_back({"Level", file.external("PackedScene", generated)});
    return file.bytes(root);
}

QStringList userSceneWarnings(const QString& path, const QString& generated, const Node& level,
                              const ScenePathResolver& resolve)
{
    const QList<Section> sections = sectionsOf(QString::fromUtf8(readFile(path)));
    const QString name = QFileInfo(path).fileName();
    const std::optional<QString> instance = instancePathOf(generated, sections, resolve);
    if (!instance)
        return {Tr::tr("%1 is your own scene, so it is kept, but it does not show this level. In "
                       "Godot, drag %2 into it")
                    .arg(name, QFileInfo(path).absoluteDir().relativeFilePath(generated))};

    const QString prefix = *instance == u"." ? QString() : *instance + u'/';
    QStringList warnings;
    QSet<QString> own;
    for (const Section& section : sections) {
        const QString full = section.path();
        if (section.tag != u"node" || full == *instance || !full.startsWith(prefix))
            continue;
        const QString parent = section.attributes.value("parent");
        const bool isAdded =
            section.attributes.contains("type") || section.attributes.contains("instance");
        if (isAdded || own.contains(parent))
            own.insert(full);
        const QString needed = isAdded ? parent : full;
        if (own.contains(parent) || needed == *instance)
            continue;
        if (!mayHave(level, needed.mid(prefix.size())))
            warnings << Tr::tr("%1 has changes to the node %2, which the level no longer has. Move "
                               "them before you save that scene in Godot")
                            .arg(name, needed);
        else if (!isAdded && section.body.contains("\ntile_map_data"))
            warnings
                << Tr::tr("%1 has its own tiles for the layer %2, which hide those of this export. "
                          "In Godot, copy them to a layer of your own, and revert %2")
                       .arg(name, needed);
    }
    return warnings;
}

} // namespace mapwright::godot
