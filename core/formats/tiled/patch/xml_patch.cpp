#include "core/formats/tiled/patch/text_patch.h"

#include <QSet>

#include "core/formats/tiled/patch/alignment.h"

#include <algorithm>
#include <vector>

namespace mapwright::tiled {

namespace {

struct XmlAttribute {
    /// The whole attribute with the space before it, and its name and value.
    QByteArrayView text;
    QByteArrayView name;
    QByteArrayView value;
};

/// An element as ranges of the text. Qt's XML reader does not report where its parts are.
struct XmlNode {
    /// What stands between the previous sibling, or the parent's tag, and this element.
    QByteArrayView lead;
    QByteArrayView text;
    QByteArrayView name;
    std::vector<XmlAttribute> attributes;
    /// The end of the opening tag, such as `>` or ` />`.
    QByteArrayView tagEnd;
    std::vector<XmlNode> children;
    /// What stands before the closing tag. In an element without children, this is all its content.
    QByteArrayView tail;

    bool isSelfClosing() const { return tagEnd.endsWith("/>"); }
};

class XmlScanner {
public:
    explicit XmlScanner(QByteArrayView text) : m_text(text) {}

    /// Returns the document as a node whose only child is the root.
    std::optional<XmlNode> scan()
    {
        XmlNode document;
        const bool isRead = !m_text.contains('\0') && scanContent(document) &&
                            m_at == m_text.size() && document.children.size() == 1;
        return isRead ? std::optional(std::move(document)) : std::nullopt;
    }

private:
    QByteArrayView rest() const { return m_text.sliced(m_at); }
    QByteArrayView since(qsizetype start) const { return m_text.sliced(start, m_at - start); }

    bool skipPast(QByteArrayView end)
    {
        const qsizetype found = m_text.indexOf(end, m_at);
        m_at = found < 0 ? m_text.size() : found + end.size();
        return found >= 0;
    }

    void skipWhile(QByteArrayView characters, bool isAmongThem)
    {
        while (m_at < m_text.size() && characters.contains(m_text[m_at]) == isAmongThem)
            ++m_at;
    }

    /// Reads up to the parent's closing tag, or the end of the text.
    bool scanContent(XmlNode& parent)
    {
        qsizetype start = m_at;
        while (skipPast("<")) {
            --m_at;
            if (rest().startsWith("</"))
                break;
            if (rest().startsWith("<!--")) {
                skipPast("-->");
            } else if (rest().startsWith("<![CDATA[")) {
                skipPast("]]>");
            } else if (rest().startsWith("<?") || rest().startsWith("<!")) {
                skipPast(rest().startsWith("<?") ? QByteArrayView("?>") : QByteArrayView(">"));
            } else {
                if (!scanElement(parent.children.emplace_back(XmlNode{since(start)})))
                    return false;
                start = m_at;
            }
        }
        parent.tail = since(start);
        return true;
    }

    bool scanElement(XmlNode& node)
    {
        const qsizetype start = m_at++;
        skipWhile(" \t\r\n/>", false);
        node.name = since(start + 1);
        qsizetype partStart = m_at;
        for (skipWhile(" \t\r\n", true); !rest().startsWith('>') && !rest().startsWith("/>");
             skipWhile(" \t\r\n", true)) {
            const qsizetype nameStart = m_at;
            skipWhile(" \t\r\n=", false);
            const QByteArrayView name = since(nameStart);
            skipWhile("\"'", false);
            const qsizetype quote = m_at++;
            if (quote == m_text.size() || !skipPast(m_text.sliced(quote, 1)))
                return false;
            node.attributes.push_back({since(partStart), name, since(quote + 1).chopped(1)});
            partStart = m_at;
        }
        skipPast(">");
        node.tagEnd = since(partStart);
        if (!node.isSelfClosing() && !(scanContent(node) && skipPast(">")))
            return false;
        node.text = since(start);
        return true;
    }

    QByteArrayView m_text;
    qsizetype m_at = 0;
};

QByteArray attributeOf(const XmlNode& node, QByteArrayView name)
{
    const auto found = std::ranges::find(node.attributes, name, &XmlAttribute::name);
    return found == node.attributes.end() ? QByteArray() : found->value.toByteArray();
}

QByteArray matchKeyOf(const XmlNode& node)
{
    if (node.name == "chunk")
        return attributeOf(node, "x") + ',' + attributeOf(node, "y");
    if (node.name == "image" || node.name == "frame")
        return {};
    for (const QByteArrayView name : {"id", "source", "tileid", "name"}) {
        if (QByteArray key = attributeOf(node, name); !key.isEmpty())
            return key;
    }
    return {};
}

QList<PartName> childNames(const XmlNode& node)
{
    QList<PartName> names;
    for (const XmlNode& child : node.children)
        names.append({child.name.toByteArray(), matchKeyOf(child)});
    return names;
}

QList<PartName> attributeNames(const XmlNode& node)
{
    QList<PartName> names;
    for (const XmlAttribute& attribute : node.attributes)
        names.append({attribute.name.toByteArray()});
    return names;
}

bool holdsIds(const XmlNode& node)
{
    return QByteArrayList{"map", "group", "layer", "imagelayer", "objectgroup", "object"}.contains(
        node.name);
}

/// Returns true if the original cuts a layer into other chunks than the writer does.
bool hasOtherChunks(const XmlNode& original, const XmlNode& before)
{
    const auto chunksOf = [](const XmlNode& data) {
        QSet<QByteArray> chunks;
        for (const XmlNode& child : data.children) {
            if (child.name == "chunk")
                chunks.insert(matchKeyOf(child) + ',' + attributeOf(child, "width") + ',' +
                              attributeOf(child, "height"));
        }
        return chunks;
    };
    return original.name == "data" && chunksOf(original) != chunksOf(before);
}

class XmlPatcher {
public:
    XmlPatcher(const XmlNode& root, MissingIds ids)
        : m_newline(root.text.contains("\r\n") ? "\r\n" : "\n"),
          m_addsIds(ids == MissingIds::AreAdded)
    {
        if (!root.children.empty())
            m_indent = indentIn(root.children.front().lead).toByteArray();
    }

    /// `lineStart` is the line break and the indent before the element.
    QByteArray patch(const XmlNode& original, const XmlNode& before, const XmlNode& after,
                     const QByteArray& lineStart) const
    {
        if (before.text == after.text && !(m_addsIds && holdsIds(after)))
            return original.text.toByteArray();
        if (hasOtherChunks(original, before))
            return print(after, lineStart);
        const QByteArray tag =
            '<' + original.name.toByteArray() + patchAttributes(original, before, after);
        const QByteArray content = patchContent(original, before, after, lineStart);
        if (content.trimmed().isEmpty() && after.isSelfClosing())
            return tag + (original.isSelfClosing() ? original.tagEnd.toByteArray() : "/>");
        return tag + (original.isSelfClosing() ? ">" : original.tagEnd.toByteArray()) + content +
               "</" + original.name.toByteArray() + '>';
    }

    QByteArray newline() const { return m_newline; }

private:
    QByteArray patchAttributes(const XmlNode& original, const XmlNode& before,
                               const XmlNode& after) const
    {
        // An old image layer has x and y, and neither counts once it has an offset.
        const bool isMoved = attributeOf(before, "offsetx") != attributeOf(after, "offsetx") ||
                             attributeOf(before, "offsety") != attributeOf(after, "offsety");
        const auto isStated = [&](QByteArrayView name) {
            return (m_addsIds && isIdName(name)) || (isMoved && name.startsWith("offset"));
        };
        QByteArray text;
        for (const AlignedPart& part :
             alignParts(attributeNames(original), attributeNames(before), attributeNames(after))) {
            const QByteArrayView was =
                part.before < 0 ? QByteArrayView() : before.attributes[part.before].text;
            const QByteArrayView now =
                part.after < 0 ? QByteArrayView() : after.attributes[part.after].text;
            if (was != now || (part.after >= 0 && isStated(after.attributes[part.after].name)))
                text += now;
            else if (part.original >= 0)
                text += original.attributes[part.original].text;
        }
        return text;
    }

    QByteArray patchContent(const XmlNode& original, const XmlNode& before, const XmlNode& after,
                            const QByteArray& lineStart) const
    {
        const QByteArray inner = lineStart + m_indent;
        QByteArray text;
        for (const AlignedPart& part :
             alignParts(childNames(original), childNames(before), childNames(after))) {
            const XmlNode none;
            const XmlNode& was = part.before < 0 ? none : before.children[part.before];
            const XmlNode& now = part.after < 0 ? none : after.children[part.after];
            if (part.original < 0) {
                text += was.text == now.text ? QByteArray() : inner + print(now, inner);
                continue;
            }
            const XmlNode& own = original.children[part.original];
            // Properties that the writer does not know keep their wrapper.
            if (part.after >= 0 || part.before < 0 ||
                (own.name == "properties" && own.children.size() > was.children.size()))
                text += own.lead.toByteArray() + patch(own, was, now, inner);
        }
        if (before.children.empty() && after.children.empty() && before.tail != after.tail)
            return text + patchText(original, after);
        return text + (original.children.empty() && !text.isEmpty() ? lineStart
                                                                    : original.tail.toByteArray());
    }

    QByteArray patchText(const XmlNode& original, const XmlNode& after) const
    {
        const QByteArrayView old = original.tail.trimmed();
        if ((after.name != "data" && after.name != "chunk") || old.isEmpty())
            return withOwnNewlines(after.tail);
        const QByteArray data = withOwnNewlines(after.tail.trimmed());
        const qsizetype start = old.begin() - original.tail.begin();
        return original.tail.toByteArray().replace(
            start, old.size(), data.contains(',') ? withNumbersOf(old, data) : data);
    }

    /// Prints a new element with the original's indents.
    QByteArray print(const XmlNode& node, const QByteArray& lineStart) const
    {
        if (node.children.empty())
            return withOwnNewlines(node.text);
        QByteArray text(node.text.begin(), node.tagEnd.end() - node.text.begin());
        for (const XmlNode& child : node.children)
            text += lineStart + m_indent + print(child, lineStart + m_indent);
        return text + lineStart + "</" + node.name.toByteArray() + '>';
    }

    QByteArray withOwnNewlines(QByteArrayView text) const
    {
        return text.toByteArray().replace("\n", m_newline);
    }

    QByteArray m_newline;
    bool m_addsIds;
    QByteArray m_indent = " ";
};

} // namespace

std::optional<QByteArray> patchXml(const QByteArray& original, const QByteArray& before,
                                   const QByteArray& after, MissingIds ids)
{
    const std::optional<XmlNode> file = XmlScanner(original).scan();
    const std::optional<XmlNode> was = XmlScanner(before).scan();
    const std::optional<XmlNode> now = XmlScanner(after).scan();
    if (!file || !was || !now)
        return std::nullopt;
    const XmlNode& root = file->children.front();
    const XmlPatcher patcher(root, ids);
    return root.lead.toByteArray() +
           patcher.patch(root, was->children.front(), now->children.front(), patcher.newline()) +
           file->tail.toByteArray();
}

} // namespace mapwright::tiled
